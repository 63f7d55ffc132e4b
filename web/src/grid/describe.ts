import type { Obstruction, Spot } from "../api";
import type { Point } from "../geometry";
import type { GridScene } from "../scene";
import type { Row } from "../stage";
import { brief, pointText } from "../text";

const hex = (byte: number) => `0x${byte.toString(16).toUpperCase().padStart(2, "0")}`;

function obstructionText({ what, object, forbids }: Obstruction, { walkable, floatable }: Spot): string {
  const shallow = walkable && floatable && what === "terrain or doodad";
  const name = [shallow ? "shallow water" : what, object?.type, object?.name && `“${object.name}”`]
    .filter(Boolean)
    .join(" ");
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
  // What only forbids building or flying does not block.
  const texts = (blocks: boolean) =>
    (spot.obstructions ?? []).filter((o) => o.forbids.includes("walk") === blocks).map((o) => obstructionText(o, spot));
  const blockers = texts(true);
  if (blockers.length === 0 && !walk) blockers.push("the stored pathing");
  const labelled = (label: string, all: string[]) => all.map((text, i): Row => [i === 0 ? label : "", text]);
  return [...rows, ...labelled("Blocked by", blockers), ...labelled("Limited by", texts(false))];
}
