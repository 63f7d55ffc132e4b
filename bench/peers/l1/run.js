// Times l1-path-finder on the grid and queries that come as JSON on stdin. Needs node --expose-gc.
const createPlanner = require("l1-path-finder");
const ndarray = require("ndarray");

const { width, height, blocked, queries, seconds } = JSON.parse(require("node:fs").readFileSync(0, "utf8"));
const grid = ndarray(new Uint8Array(Buffer.from(blocked, "base64")), [width, height], [1, width]);

function timed(work) {
  const start = performance.now();
  work();
  return (performance.now() - start) / 1000;
}

function liveBytes() {
  gc();
  gc(); // buffers are freed a collection late
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

// A first round is thrown away, so that compiling the JavaScript is not counted.
timed(() => createPlanner(grid));
const before = liveBytes();
let planner;
const prepare = timed(() => (planner = createPlanner(grid)));
const bytes = liveBytes() - before;

const lengths = [];
const route = [];
function pass() {
  queries.forEach(({ from, to }, i) => {
    route.length = 0;
    const length = planner.search(from[0], from[1], to[0], to[1], route);
    lengths[i] = Number.isFinite(length) ? length : -1;
  });
}

pass();
const times = [];
for (let spent = 0; times.length === 0 || spent < seconds; spent += times.at(-1)) times.push(timed(pass));
const query = times.sort((a, b) => a - b)[times.length >> 1] / queries.length;
console.log(JSON.stringify({ prepare, query, bytes, lengths }));
