// Times the Node.js package beside npm's recast-navigation, on the same random routes. From the folder above:
//
//   (cd ../node && npm ci && npm run build) && npm ci && npx tsx node/compare.ts ZONE.WM [ROUTES] [RECAST'S CELL SIZE]
//
// Both are timed from coordinates to a list of points, as the mean of the best of several passes.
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
const [count = 2000, cell = 4] = process.argv.slice(3).map(Number);
if (!file || !(count >= 1 && cell > 0)) {
  console.error("usage: npx tsx node/compare.ts ZONE.WM [ROUTES] [CELL]");
  process.exit(2);
}
const passes = 4;
const bytes = readFileSync(file);

function timed<T>(work: () => T): Timing<T> {
  const start = performance.now();
  return { value: work(), seconds: (performance.now() - start) / 1e3 };
}

function best<T>(work: () => T): Timing<T> {
  return Array.from({ length: passes }, () => timed(work)).reduce((a, b) => (a.seconds < b.seconds ? a : b));
}

function randomQueries(): { from: Point; to: Point }[] {
  const world = open(bytes);
  const { points } = world.random({ count: 2 * count, largest_piece: true });
  world.close();
  return Array.from({ length: count }, (_, i) => ({ from: points[2 * i], to: points[2 * i + 1] }));
}

function triangles(): [positions: number[], indices: number[]] {
  const folder = mkdtempSync(join(tmpdir(), "walkmap-"));
  const obj = join(folder, "zone.obj");
  execFileSync("go", ["run", "-C", "..", "./cmd/walkmap", "convert", resolve(file), obj, "--plain"]);
  const rows = readFileSync(obj, "utf8")
    .split("\n")
    .map((line) => line.split(" "));
  rmSync(folder, { recursive: true });
  const numbers = (tag: string): number[] =>
    rows.filter((row) => row[0] === tag).flatMap((row) => row.slice(1).map(Number));
  return [numbers("v"), numbers("f").map((index) => index - 1)];
}

const queries = randomQueries();
const apart = (a: Position, b: Position): number => Math.hypot(a[0] - b[0], a[2] - b[2]);
const lengthOf = (points: Position[]): number =>
  points.slice(1).reduce((sum, point, i) => sum + apart(points[i], point), 0);
let shortest: number[] | undefined;

// A route arrives if it ends within two of Recast's cells of the goal. Lengths are compared on those that do.
function report(name: string, prepareSeconds: number, routes: Timing<Position[][]>, heights: Timing<unknown>): void {
  const lengths = routes.value.map((points, i) =>
    points.length && apart(points[points.length - 1], queries[i].to) <= 2 * cell ? lengthOf(points) : NaN,
  );
  shortest ??= lengths;
  const arrived = [...lengths.keys()].filter((i) => !Number.isNaN(lengths[i]));
  const total = (list: number[]): number => arrived.reduce((sum, i) => sum + list[i], 0);
  const each = (pass: Timing<unknown>): string => ((pass.seconds / count) * 1e6).toFixed(1);
  const share = (part: number, whole: number): string => `${((100 * part) / whole).toFixed(1)}%`;
  const cells = [name, prepareSeconds.toFixed(2), each(routes), share(arrived.length, count)];
  console.log(`| ${[...cells, share(total(lengths), total(shortest)), each(heights)].join(" | ")} |`);
}

console.log("| Package | Preparing, s | Route, µs | Arrive | Length | Height, µs |\n|---|---|---|---|---|---|");
for (const index of ["off", "on"] as const) {
  const { value: world, seconds: loading } = timed(() => open(bytes, { index, index_time: 120 }));
  const { value: ready, seconds: preparing } = timed(() => world.prepare());
  for (const note of ready.notes) {
    console.error(`note: ${note}`);
  }
  const routes = best(() => queries.map((query) => world.path(query).points));
  const heights = best(() => queries.map(({ from }) => world.height(from)));
  report(`walkmap, index ${index}`, loading + preparing, routes, heights);
  world.close();
}

await init();
const mesh = triangles();
// As near as Recast comes to walkmap's ground: any slope, no radius, and steps of 5 or whatever a slope needs.
const settings = {
  cs: cell,
  ch: 1,
  walkableSlopeAngle: 89,
  walkableRadius: 0,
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
report(`recast-navigation, cell ${cell}`, baking, { ...routes, value: points }, heights);
