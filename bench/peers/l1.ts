// Times l1-path-finder on the grid and queries that come as JSON on stdin. Needs node --expose-gc.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

interface Job {
  width: number;
  height: number;
  blocked: string;
  queries: { from: number[]; to: number[] }[];
  seconds: number;
}

interface Planner {
  search(fromX: number, fromY: number, toX: number, toY: number, route: number[]): number;
}

// Neither package has types of its own.
const require = createRequire(import.meta.url);
const createPlanner: (grid: unknown) => Planner = require("l1-path-finder");
const ndarray: (data: Uint8Array, shape: number[], stride: number[]) => unknown = require("ndarray");

const { width, height, blocked, queries, seconds }: Job = JSON.parse(readFileSync(0, "utf8"));
const grid = ndarray(new Uint8Array(Buffer.from(blocked, "base64")), [width, height], [1, width]);

function timed(work: () => void): number {
  const start = performance.now();
  work();
  return (performance.now() - start) / 1000;
}

function liveBytes(): number {
  gc?.();
  gc?.(); // buffers are freed a collection late
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

// A first round is thrown away, so that compiling the JavaScript is not counted.
timed(() => createPlanner(grid));
const before = liveBytes();
let planner: Planner;
const prepare = timed(() => {
  planner = createPlanner(grid);
});
const bytes = liveBytes() - before;

const lengths: number[] = [];
const route: number[] = [];
function pass(): void {
  queries.forEach(({ from, to }, i) => {
    route.length = 0;
    const length = planner.search(from[0], from[1], to[0], to[1], route);
    lengths[i] = Number.isFinite(length) ? length : -1;
  });
}

pass();
const times: number[] = [];
for (let spent = 0; times.length === 0 || spent < seconds; spent += times[times.length - 1]) times.push(timed(pass));
const query = times.sort((a, b) => a - b)[times.length >> 1] / queries.length;
console.log(JSON.stringify({ prepare, query, bytes, lengths }));
