// Opens every prepared file of a folder in one Node.js process, and finds a route in each. From the folder above:
//
//   go run -C .. ./cmd/walkmap prepare ZONES READY --radius 4.5 && npx tsx node/zones.ts READY [RADIUS]
//
// The work is done in a process of its own, so that tsx does not count toward the memory.
import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";

const [folder, radius = "4.5"] = process.argv.slice(2);
if (!folder) {
  console.error("usage: npx tsx node/zones.ts FOLDER [RADIUS]");
  process.exit(2);
}
const files = readdirSync(folder).filter((name) => name.endsWith(".walkmap"));

const program = `
  import { readFileSync } from "node:fs";
  const [entry, radius, ...files] = process.argv.slice(1);
  const { open } = await import(entry);
  const unit = { radius: Number(radius) };
  const report = (step) => {
    const { userCPUTime, systemCPUTime, maxRSS } = process.resourceUsage();
    const cells = [performance.now() / 1e3, (userCPUTime + systemCPUTime) / 1e6].map((s) => s.toFixed(2));
    console.log("|", [step, ...cells, Math.round(maxRSS * 1024 / 1e6)].join(" | "), "|");
  };
  const worlds = files.map((file) => open(readFileSync(file)));
  for (const world of worlds) {
    for (const note of world.prepare({ unit }).notes) console.error("note:", note);
  }
  report(worlds.length + " zones open and ready for the unit");
  for (const world of worlds) {
    const { points } = world.random({ count: 1001, unit, largest_piece: true });
    for (let i = 1; i < points.length; i++) {
      if (world.path({ from: points[i - 1], to: points[i], unit }).status !== "ok") throw new Error("no route");
    }
  }
  report("After 1,000 routes in each");
`;
const entry = new URL("../../node/dist/index.js", import.meta.url).href;
console.log("| From the start of the process | Time, s | Processor time, s | Peak resident, MB |\n|---|---|---|---|");
const args = ["--input-type=module", "--eval", program, entry, radius, ...files.map((name) => join(folder, name))];
execFileSync(process.execPath, args, { stdio: "inherit" });
