import type { GridScene } from "../scene";
import type { Layer } from "../stage";

interface FlagLayer extends Layer {
  has(flags: number): boolean;
  /** How much of the colour below it covers. */
  cover: number;
}

const [noWalk, noFly, noBuild, blight, noFloat, noAmphibious] = [0x02, 0x04, 0x08, 0x20, 0x40, 0x80];
const any = (bits: number) => (flags: number) => (flags & bits) !== 0;
const stranded = (flags: number) => any(noAmphibious)(flags) || (any(noWalk)(flags) && any(noFloat)(flags));

/** In the order in which they are painted. */
export const flagLayers: readonly FlagLayer[] = [
  { id: "build", label: "No building", color: "#a89f7c", on: true, cover: 0.75, has: any(noBuild) },
  { id: "blight", label: "Blight", color: "#8d62a8", on: true, cover: 0.6, has: any(blight) },
  { id: "walk", label: "No walking", color: "#39414f", on: true, cover: 0.95, has: any(noWalk) },
  { id: "float", label: "Water", color: "#2f86cf", on: true, cover: 0.5, has: (flags) => !any(noFloat)(flags) },
  { id: "fly", label: "No flying", color: "#171b24", on: true, cover: 0.7, has: any(noFly) },
  { id: "amphibious", label: "No amphibious", color: "#e0566b", on: false, cover: 0.55, has: stranded },
];

const objectColors: Readonly<Record<string, string>> = {
  tree: "#3f7f4f",
  blocker: "#8c8c3c",
  gate: "#c8642f",
  destructible: "#8c694b",
  building: "#a5604f",
  mine: "#e8b923",
};

const openGround = "#d5d6bd";

const channels = (color: string) => [1, 3, 5].map((at) => Number.parseInt(color.slice(at, at + 2), 16));

function terrainColor(layers: readonly FlagLayer[]): number[] {
  const paint = (below: number[], { color, cover }: FlagLayer) =>
    channels(color).map((level, i) => level * cover + (below[i] ?? 0) * (1 - cover));
  return layers.reduce(paint, channels(openGround));
}

/** The World Editor adds red for no walking, green for no flying and blue for no building. */
function editorColor(layers: readonly FlagLayer[]): number[] {
  return ["walk", "fly", "build"].map((id) => (layers.some((layer) => layer.id === id) ? 208 : 36));
}

/** Makes whole pixels, so that a cell takes one write. */
const pixels = (colors: number[][]) =>
  new Uint32Array(new Uint8ClampedArray(colors.flatMap((c) => [...c, 255])).buffer);

/** Paints a pixel for each cell, row 0 first. */
export function paintCells(scene: GridScene, shading: string, shown: ReadonlySet<string>): ImageData {
  const colorOf = shading === "editor" ? editorColor : terrainColor;
  const layersOf = (flags: number) => flagLayers.filter((layer) => shown.has(layer.id) && layer.has(flags));
  const byFlags = pixels(Array.from({ length: 256 }, (_, flags) => colorOf(layersOf(flags))));
  const byOwner = pixels(scene.object_kinds.map((kind) => channels(objectColors[kind] ?? openGround)));
  const objects = shown.has("objects");
  const cells = objects ? scene.stamped : scene.stored;
  const image = new ImageData(scene.width, scene.height);
  const out = new Uint32Array(image.data.buffer);
  for (let i = 0; i < out.length; i++) {
    const owner = objects ? scene.owners[i] : 0;
    out[i] = (owner ? byOwner[owner - 1] : byFlags[cells[i] ?? 0]) ?? 0;
  }
  return image;
}
