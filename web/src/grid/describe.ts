import type { Obstruction, Spot } from "../api";
import type { Point } from "../geometry";
import type { GridScene } from "../scene";
import type { Row } from "../stage";
import { brief, pointText } from "../text";

const hex = (byte: number) => `0x${byte.toString(16).toUpperCase().padStart(2, "0")}`;

function obstructionText({ what, object, forbids }: Obstruction): string {
  const name = [what, object?.type, object?.name && `“${object.name}”`].filter(Boolean).join(" ");
  return `${name} (no ${forbids.join(", ")})`;
}

export function describeCell(scene: GridScene, point: Point, spot: Spot): Row[] {
  if (!spot.cell || !spot.inside) return [];
  const index = spot.cell[1] * scene.width + spot.cell[0];
  const stored = scene.stored[index] ?? 0;
  const rows: Row[] = [["Cell", pointText(spot.cell)]];
  if (!scene.warcraft) return [...rows, ["Ground", spot.walkable ? "passable" : "blocked"]];

  const { walkable: walk, flyable: fly, buildable: build, floatable: float, amphibious } = spot;
  const allowed = Object.entries({ walk, fly, build, float, amphibious }).flatMap(([name, on]) => (on ? [name] : []));
  rows.unshift(["Position", pointText(point)]);
  if (spot.ground_height !== undefined) rows.push(["Height", brief(spot.ground_height)]);
  rows.push(["Flags", hex(scene.stamped[index] ?? stored) + (spot.blight ? ", blighted" : "")]);
  rows.push(["Allows", allowed.join(", ") || "nothing"]);
  const blockers = (spot.obstructions ?? []).map(obstructionText);
  if (blockers.length === 0 && !walk) blockers.push("the stored pathing");
  return [...rows, ...blockers.map((text, i): Row => [i === 0 ? "Blocked by" : "", text])];
}
