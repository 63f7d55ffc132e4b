// Reads {positions, indices, error, flags} as JSON, and answers {indices, seconds} from meshoptimizer.
import { readFileSync } from "node:fs";
import { MeshoptSimplifier } from "meshoptimizer";

interface Job {
  positions: number[];
  indices: number[];
  error: number;
  flags: ("ErrorAbsolute" | "LockBorder")[];
}

await MeshoptSimplifier.ready;
const job: Job = JSON.parse(readFileSync(0, "utf8"));
const [positions, indices] = [new Float32Array(job.positions), new Uint32Array(job.indices)];
let kept: Uint32Array = indices;
let seconds = Infinity;
// The first pass warms up the WebAssembly compiler.
for (let pass = 0; pass < 3; pass++) {
  const start = performance.now();
  [kept] = MeshoptSimplifier.simplify(indices, positions, 3, 0, job.error, job.flags);
  seconds = Math.min(seconds, (performance.now() - start) / 1000);
}
console.log(JSON.stringify({ indices: Array.from(kept), seconds }));
