import { mix } from "../geometry";
import type { MeshScene } from "../scene";
import type { KeyEntry, Legend } from "../stage";
import { brief, plural } from "../text";
import { rampColor } from "../tint";
import { distinctColor, heightColors, slopeColors } from "./material";
import type { Heights } from "./model";

/** How many pieces, or kinds of polygon, the key names. */
const listed = 8;

function keyOf(labels: readonly string[], count: number, noun: string): KeyEntry[] {
  const key = labels.slice(0, listed).map((label, i) => ({ label, color: distinctColor(i) }));
  const rest = count - key.length;
  const others = [0, 1, 2].map((i) => distinctColor(listed + i));
  return rest > 0 ? [...key, { label: `and ${plural(rest, noun)}`, color: `linear-gradient(${others})` }] : key;
}

const percent = (share: number) => (share < 0.001 ? "<0.1%" : `${Number((100 * share).toPrecision(3))}%`);

/** The heights count from a middle. */
export function legendOf(
  scene: MeshScene,
  shading: string,
  { usual: [low, high], ramp }: Heights,
  middle: number,
): Legend {
  if (shading === "slope") return { ramp: { low: "0°", high: "90°", colors: slopeColors }, key: [] };
  if (shading === "piece") {
    const labels = scene.piece_shares.map((share, i) => `Piece ${i}: ${percent(share)}`);
    return { key: keyOf(labels, scene.piece_count, "smaller piece") };
  }
  if (shading === "flags") {
    const labels = scene.kind_names.map(({ flags, area }) => `Flags ${flags}, area ${area}`);
    return { key: keyOf(labels, labels.length, "other") };
  }
  const text = (height: number) => brief(high - low < 20 ? height + middle : Math.round(height + middle));
  const colors = Array.from({ length: 9 }, (_, i) =>
    rampColor(heightColors, (mix(low, high, i / 8) - ramp[0]) / (ramp[1] - ramp[0])),
  );
  if (text(low) === text(high)) return { key: [{ label: `Flat, at ${text(low)}`, color: colors[4] ?? "" }] };
  return { ramp: { low: text(low), high: text(high), colors }, key: [] };
}
