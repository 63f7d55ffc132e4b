import { open, type Point, type Route, type World } from "walkmap";

const world: World = open(new Uint8Array(), { gap: 0.5, index: "on" });
const home: Point = [0, 0];
const route: Route = world.path({
  from: home,
  to: [1, 2, 3],
  obstacles: [{ circle: home, radius: 2, moves: ["fly"] }],
});
export const heights: (number | undefined)[] = world
  .atBatch(route.points.map((point) => ({ point })))
  .map((s) => s.height);
world.diff({ before: world.with({ remove: ["gate"] }) });

export const warnings: string[] | undefined = world.reach({ from: "start:1", to: home }).warnings;
const linked = world.with({ links: [{ from: "start:1", to: "mine:2" }] });
export const exits: Point[] = linked.links().links.map((link) => link.to);

world.slide({ from: new Float32Array(3), to: { x: 1, y: 2, z: 3 } });
world.height({ x: 1, z: 3 });
open(new ArrayBuffer(0));

// @ts-expect-error A vector has two or three members.
world.height({ x: 1 });
// @ts-expect-error A point has two or three numbers.
world.at({ point: [1] });
// @ts-expect-error There is no such movement.
world.nearest({ point: home, unit: { move: "swim" } });
// @ts-expect-error There is no such status.
export const arrived = route.status === "found";
