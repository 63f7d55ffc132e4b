// Finds out why a route does not arrive, by asking again with one thing taken away at a time.
import { ask, changesOf, type Obstruction, type Route, type Routes, type Spot, unitOf, type Where } from "../api";
import type { App, OpenMap, Values } from "../app";
import { apart, ground, type Point } from "../geometry";
import { brief } from "../text";
import { pointOf } from "./ends";

export interface Cause {
  /** What a query for reach answers: an end is blocked, or the ends are not joined. */
  status: string;
  text: string;
}

const terrain: Readonly<Record<string, string>> = {
  boundary: "the map's boundary",
  "deep water": "deep water",
  "terrain or doodad": "the terrain or a doodad",
};

function obstructionName({ what, object }: Obstruction): string {
  return terrain[what] ?? `a ${what}${object ? ` (${object.name ?? object.type})` : ""}`;
}

class Diagnosis {
  private readonly unit: object;
  private readonly changes: object;
  private readonly othersChanges: object;

  constructor(
    private readonly values: Values,
    private readonly open: OpenMap,
    { features }: App,
  ) {
    this.unit = unitOf(values);
    this.changes = changesOf({ values, features });
    this.othersChanges = changesOf({ values: { ...values, obstacles: [] }, features });
  }

  async reach(from: Where, to: Where, unit = this.unit, changes = this.changes): Promise<string> {
    return (await ask<{ status: string }>(this.open.name, "reach", { from, to, unit, ...changes })).status;
  }

  /** What the user has added to the map or the unit, and without which there would be a way. */
  private async added(from: Where, to: Where): Promise<"obstacle" | "building" | "filter" | null> {
    const { values, unit } = this;
    const joined = async (unit: object, changes: object) => (await this.reach(from, to, unit, changes)) === "ok";
    if (values.obstacles.length > 0 && (await joined(unit, this.othersChanges))) return "obstacle";
    if (Object.keys(this.othersChanges).length > 0 && (await joined(unit, {}))) return "building";
    const unfiltered = unitOf({ ...values, include: 0, exclude: 0 });
    return (values.include || values.exclude) && (await joined(unfiltered, {})) ? "filter" : null;
  }

  /** How the unit is wider than the smallest, if it is. */
  private get width(): string | null {
    const { radius, size } = this.values;
    if (radius > 0) return `a radius of ${brief(radius)}`;
    if (this.open.ground?.person) return "a person's radius";
    return this.open.scene.kind === "grid" && size > 1 ? `a size of ${size}` : null;
  }

  async blocked(end: Where): Promise<string> {
    const point = pointOf(this.values, end);
    const added = await this.added(end, end);
    if (added === "obstacle") {
      const inside = this.values.obstacles.some((o) => point && apart(ground(o.centre), ground(point)) <= o.radius);
      return inside ? "it is inside your obstacle" : "it is too near your obstacle";
    }
    if (added === "building") return "a building that you placed is in the way";
    if (added === "filter") return "the flags leave out the ground there";
    if (typeof end === "string") return `${end} has no room for this unit`;
    const spot = await ask<Spot>(this.open.name, "at", { point: end });
    return this.open.scene.kind === "grid" ? this.onGrid(spot) : this.onMesh(spot, end);
  }

  private onGrid(spot: Spot): string {
    const { move } = this.values;
    const allowed = { fly: spot.flyable, float: spot.floatable, amphibious: spot.amphibious }[move] ?? spot.walkable;
    if (!spot.inside) return "it is outside the map";
    if (allowed) return this.width ? `it is too near a wall for ${this.width}` : "it is on the edge of a wall";
    const layer = move === "fly" ? "fly" : "walk";
    const inTheWay = (spot.obstructions ?? []).filter(({ forbids }) => forbids.includes(layer));
    if (move === "float" && !inTheWay.some(({ object }) => object)) return "it is not on water that ships can use";
    const last = inTheWay.at(-1); // objects come after the terrain
    return last ? `it is blocked by ${obstructionName(last)}` : "the map marks that cell as blocked";
  }

  private async onMesh(spot: Spot, point: Point): Promise<string> {
    if (spot.walkable && this.width) return `it is too near a wall or an edge for ${this.width}`;
    if (spot.walkable) return spot.flags === 0 ? "the polygon there has no flags" : "the floor there is a sliver";
    const { height = 0, max_slope = 0 } = this.open.ground ?? {};
    if (!height || point.length === 2) return `there is no floor there${max_slope ? " that is flat enough" : ""}`;
    const [x, y, z] = point;
    const ray = (rise: number) => {
      const from = [x, y + height / 100, z];
      return ask<{ hit: boolean; point: Point }>(this.open.name, "ray", { from, to: [x, y + rise, z] });
    };
    const [above, below] = await Promise.all([ray(height), ray(-height)]);
    if (above.hit) return `there is ${brief(above.point[1] - y)} of headroom, for a height of ${brief(height)}`;
    if (below.hit) return "the floor there is too steep, or inside a solid";
    if (spot.height === undefined) return "there is no floor there";
    return `the ground there is on another floor, at a height of ${brief(spot.height)}`;
  }

  async cutOff(from: Where, to: Where, { nearest }: Route): Promise<string> {
    const added = await this.added(from, to);
    if (added === "filter") return "every way crosses ground that the flags leave out";
    if (added) return `your ${added}s shut every way`;
    const smallest = unitOf({ ...this.values, radius: 0, size: 1, anyAngle: false });
    if (this.width && (await this.reach(from, to, smallest)) === "ok") {
      return `every way is too narrow for ${this.width}`;
    }
    const rise = nearest && typeof to !== "string" ? riseTo(nearest.point, to) : 0;
    return rise ? "it is on another floor, to which no way leads" : "its ground is not joined to the start's";
  }
}

/** How far a point lies above another, if that is more than it lies beside it; or else 0. */
export function riseTo(from: Point, to: Point): number {
  const rise = from.length === 3 && to.length === 3 ? to[1] - from[1] : 0;
  return Math.abs(rise) > apart(ground(from), ground(to)) ? rise : 0;
}

/** The values are those for which the route was found. */
export async function causeOf(app: App, values: Values, { shortest, stopped }: Routes): Promise<Cause | null> {
  if (!stopped || !values.open) return null;
  const { from, to } = stopped;
  const diagnosis = new Diagnosis(values, values.open, app);
  const status = await diagnosis.reach(from, to);
  if (status === "start-blocked") return { status, text: await diagnosis.blocked(from) };
  if (status === "goal-blocked") return { status, text: await diagnosis.blocked(to) };
  return status === "unreachable" ? { status, text: await diagnosis.cutOff(from, to, shortest) } : null;
}
