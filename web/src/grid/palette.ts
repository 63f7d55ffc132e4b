import type { GridScene } from "../scene";
import type { KeyEntry, Layer } from "../stage";
import { blend, channels, fromChannels } from "../tint";

interface FlagLayer extends Layer {
  has(flags: number): boolean;
}

const [noWalk, noFly, noBuild, blight, noFloat, noAmphibious] = [0x02, 0x04, 0x08, 0x20, 0x40, 0x80];
const any = (bits: number) => (flags: number) => (flags & bits) !== 0;
const stranded = (flags: number) => any(noAmphibious)(flags) || (any(noWalk)(flags) && any(noFloat)(flags));

/** Where a unit can walk is light, and where it cannot is dark, whatever else holds there. */
const colors = {
  open: "#d5d6bd",
  noBuild: "#b3ad8c",
  shallow: "#9ccbe0",
  deep: "#2c5f96",
  noWalk: "#414854",
  noFly: "#b9a8f0",
  night: "#14171f",
  blight: "#b07a9a",
  stranded: "#e0566b",
};

export const flagLayers: readonly FlagLayer[] = [
  { id: "build", label: "No building", color: colors.noBuild, on: true, has: any(noBuild) },
  { id: "blight", label: "Blight", color: colors.blight, on: true, has: any(blight) },
  { id: "walk", label: "No walking", color: colors.noWalk, on: true, has: any(noWalk) },
  { id: "float", label: "Water", color: colors.deep, on: true, has: (flags) => !any(noFloat)(flags) },
  { id: "fly", label: "No flying", color: colors.noFly, on: true, has: any(noFly) },
  { id: "amphibious", label: "No amphibious", color: colors.stranded, on: false, has: stranded },
];

const objectLooks: Readonly<Record<string, KeyEntry>> = {
  tree: { label: "Tree", color: "#3f7f4f" },
  blocker: { label: "Pathing blocker", color: "#8c8c3c" },
  gate: { label: "Gate", color: "#c8642f" },
  destructible: { label: "Destructible", color: "#8c694b" },
  building: { label: "Building", color: "#a5604f" },
  mine: { label: "Gold mine", color: "#e8b923" },
};

function terrainBase(has: ReadonlySet<string>): KeyEntry {
  if (has.has("walk") && has.has("float")) return { label: "Deep water", color: colors.deep };
  if (has.has("walk")) return { label: "Blocked", color: colors.noWalk };
  if (has.has("float")) return { label: "Shallow water", color: colors.shallow };
  return has.has("build") ? { label: "No building", color: colors.noBuild } : { label: "Open", color: colors.open };
}

function terrainLook(has: ReadonlySet<string>): KeyEntry {
  const blocked = has.has("walk");
  const tints = [
    { id: "blight", label: "blight", color: colors.blight, share: blocked ? 0.2 : 0.55 },
    { id: "fly", label: "no flying", color: blocked ? colors.night : colors.noFly, share: 0.6 },
    { id: "amphibious", label: "no amphibious", color: colors.stranded, share: 0.4 },
  ];
  let look = terrainBase(has);
  for (const { id, label, color, share } of tints) {
    if (has.has(id)) look = { label: `${look.label}, ${label}`, color: blend(look.color, color, share) };
  }
  return look;
}

/** The World Editor adds red for no walking, green for no flying and blue for no building. */
function editorLook(has: ReadonlySet<string>): KeyEntry {
  const bans = ["walk", "fly", "build"];
  const banned = bans.filter((id) => has.has(id));
  const color = fromChannels(bans.map((id) => (has.has(id) ? 208 : 36)));
  return { label: banned.length > 0 ? `No ${banned.join(", ")}` : "Open", color };
}

/** The look of a cell with some flags, as far as their layers are shown. */
export function lookOf(flags: number, shading: string, shown: ReadonlySet<string>): KeyEntry {
  const has = new Set(flagLayers.filter((layer) => shown.has(layer.id) && layer.has(flags)).map(({ id }) => id));
  return shading === "editor" ? editorLook(has) : terrainLook(has);
}

/** Paints a pixel for each cell, row 0 first. The key has the colours that occur: the ground's, and then the objects'. */
export function paintCells(scene: GridScene, shading: string, shown: ReadonlySet<string>) {
  const looks = [
    ...Array.from({ length: 256 }, (_, flags) => lookOf(flags, shading, shown)),
    ...scene.object_kinds.map((kind) => objectLooks[kind] ?? { label: kind, color: colors.noWalk }),
  ];
  // Whole pixels, so that a cell takes one write.
  const pixels = new Uint32Array(new Uint8Array(looks.flatMap(({ color }) => [...channels(color), 255])).buffer);
  const used = new Uint8Array(looks.length);
  const objects = shown.has("objects");
  const cells = objects ? scene.stamped : scene.stored;
  const image = new ImageData(scene.width, scene.height);
  const out = new Uint32Array(image.data.buffer);
  for (let i = 0; i < out.length; i++) {
    const owner = objects ? scene.owners[i] : 0;
    const look = owner ? 255 + owner : (cells[i] ?? 0);
    out[i] = pixels[look] ?? 0;
    used[look] = 1;
  }
  const occurring = (from: number, to: number) => {
    const byLabel = new Map(looks.flatMap((look, i) => (used[i] && from <= i && i < to ? [[look.label, look]] : [])));
    return [...byLabel.values()].sort((a, b) => a.label.localeCompare(b.label));
  };
  return { image, key: [...occurring(0, 256), ...occurring(256, looks.length)] };
}
