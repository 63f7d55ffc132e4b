// Times the Node.js package beside npm's recast-navigation, on the same random routes. From the folder above:
//
//   (cd ../node && npm ci && npm run build) && npm ci && npx tsx node/compare.ts ZONE.WM [ROUTES] [RADIUS]
//
// Both are timed from coordinates to a list of points, as the mean of the best of several passes.
// walkmap opens a prepared file. With CLOCK=cpu, processor time is measured, for a machine that is not quiet.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { init, NavMeshQuery } from "recast-navigation";
import { generateSoloNavMesh } from "recast-navigation/generators";
import { open, type Point } from "../../node/dist/index.js";

type Position = readonly number[];

interface Timing<T> {
  value: T;
  seconds: number;
}

const file = process.argv[2];
const [count = 2000, radius = 4.5] = process.argv.slice(3).map(Number);
if (!file || !(count >= 1 && radius >= 0)) {
  console.error("usage: npx tsx node/compare.ts ZONE.WM [ROUTES] [RADIUS]");
  process.exit(2);
}
const cell = radius || 4; // Recast is at its fastest with cells as wide as the radius
const unit = { radius };
const passes = 6;

function now(): number {
  const { user, system } = process.cpuUsage();
  return process.env.CLOCK === "cpu" ? (user + system) / 1e6 : performance.now() / 1e3;
}

function timed<T>(work: () => T): Timing<T> {
  const start = now();
  return { value: work(), seconds: now() - start };
}

function best<T>(work: () => T): Timing<T> {
  return Array.from({ length: passes }, () => timed(work)).reduce((a, b) => (a.seconds < b.seconds ? a : b));
}

/** Returns the file that a command of the program writes. */
function written(command: string, name: string, ...flags: string[]): Buffer {
  const folder = mkdtempSync(join(tmpdir(), "walkmap-"));
  try {
    const output = join(folder, name);
    execFileSync("go", ["run", "-C", "..", "./cmd/walkmap", command, resolve(file), output, ...flags]);
    return readFileSync(output);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

function triangles(): [positions: number[], indices: number[]] {
  const rows = written("convert", "zone.obj", "--plain")
    .toString()
    .split("\n")
    .map((line) => line.split(" "));
  const numbers = (tag: string): number[] =>
    rows.filter((row) => row[0] === tag).flatMap((row) => row.slice(1).map(Number));
  return [numbers("v"), numbers("f").map((index) => index - 1)];
}

const bytes = written("prepare", "zone.walkmap", "--radius", String(radius));
const { value: world, seconds: opening } = timed(() => {
  const world = open(bytes);
  for (const note of world.prepare({ unit }).notes) {
    console.error(`note: ${note}`);
  }
  return world;
});
const places = world.random({ count: 2 * count, unit, largest_piece: true }).points;
const queries = Array.from({ length: count }, (_, i) => ({ from: places[2 * i], to: places[2 * i + 1], unit }));
// A slide is a tick's move: 10 units, in any direction.
const steps = queries.map(({ from }, i) => {
  const [x, y, z = 0] = from;
  return { from, to: [x + 10 * Math.cos(i), y, z + 10 * Math.sin(i)] as Point, unit };
});
const apart = (a: Position, b: Position): number => Math.hypot(a[0] - b[0], a[2] - b[2]);
const lengthOf = (points: Position[]): number =>
  points.slice(1).reduce((sum, point, i) => sum + apart(points[i], point), 0);
let shortest: number[] | undefined;

// A route arrives if it ends within two of Recast's cells of the goal. Lengths are compared on those that do.
function report(name: string, prepareSeconds: number, routes: Timing<Position[][]>, others: Timing<unknown>[]): void {
  const lengths = routes.value.map((points, i) =>
    points.length && apart(points[points.length - 1], queries[i].to) <= 2 * cell ? lengthOf(points) : NaN,
  );
  shortest ??= lengths;
  const arrived = [...lengths.keys()].filter((i) => !Number.isNaN(lengths[i]));
  const total = (list: number[]): number => arrived.reduce((sum, i) => sum + list[i], 0);
  const each = (pass: Timing<unknown>): string => ((pass.seconds / count) * 1e6).toFixed(1);
  const share = (part: number, whole: number): string => `${((100 * part) / whole).toFixed(1)}%`;
  const cells = [name, prepareSeconds.toFixed(2), each(routes), share(arrived.length, count)];
  console.log(`| ${[...cells, share(total(lengths), total(shortest)), ...others.map(each)].join(" | ")} |`);
}

console.log("| Package | Ready in, s | Route, µs | Arrive | Length | Slide, µs | Height, µs |");
console.log("|---|---|---|---|---|---|---|");
report(
  "walkmap",
  opening,
  best(() => queries.map((query) => world.path(query).points)),
  [best(() => steps.map((step) => world.slide(step).point)), best(() => queries.map(({ from }) => world.height(from)))],
);

await init();
const mesh = triangles();
// As near as Recast comes to walkmap's ground: any slope, the same radius, and steps of 5 or whatever a slope needs.
const settings = {
  cs: cell,
  ch: 1,
  walkableSlopeAngle: 89,
  walkableRadius: radius / cell,
  walkableHeight: 10,
  walkableClimb: Math.max(5, 2 * cell),
  maxEdgeLen: 0,
};
const { value: baked, seconds: baking } = timed(() => generateSoloNavMesh(...mesh, settings));
if (!baked.success) {
  throw new Error(baked.error);
}
const detour = new NavMeshQuery(baked.navMesh, { maxNodes: 65535 });
const options = { halfExtents: { x: 2 * cell, y: 30, z: 2 * cell }, maxPathPolys: 2048, maxStraightPathPoints: 256 };
const vector = ([x, y, z]: Position) => ({ x, y, z });
const ends = queries.map(({ from, to }) => [vector(from), vector(to)]);
const routes = best(() => ends.map(([from, to]) => detour.computePath(from, to, options).path));
const points = routes.value.map((path) => path.map(({ x, y, z }) => [x, y, z]));
const heights = best(() => ends.map(([from]) => detour.findNearestPoly(from, options).nearestPoint.y));
// Detour starts a slide from a polygon, which its caller keeps from the last one. So finding that is not timed.
const moves = steps.map(({ from, to }) => {
  const { nearestRef } = detour.findNearestPoly(vector(from), options);
  return { nearestRef, from: vector(from), to: vector(to) };
});
const slides = best(() => moves.map((m) => detour.moveAlongSurface(m.nearestRef, m.from, m.to).resultPosition));
report(`recast-navigation, cell ${cell}`, baking, { ...routes, value: points }, [slides, heights]);
