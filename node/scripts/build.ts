// Builds dist/ from the Go and TypeScript sources. Only packing needs this, and Go; installing needs neither.
import { execFileSync } from "node:child_process";
import { copyFileSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const go = (args: string[], env?: NodeJS.ProcessEnv): string =>
  execFileSync("go", args, { encoding: "utf8", stdio: ["ignore", "pipe", "inherit"], env: { ...process.env, ...env } });
const wasm = { GOOS: "wasip1", GOARCH: "wasm" };

rmSync("dist", { recursive: true, force: true });
writeFileSync("src/queries.ts", go(["run", "./generate"]));
go(["build", "-buildmode=c-shared", "-trimpath", "-ldflags=-s -w", "-o", "dist/walkmap.wasm", "./engine"], wasm);
copyFileSync("../LICENSE", "LICENSE");

// The module holds code of Go and of other Go modules, whose licences ask for their notices.
const listed = go(
  ["list", "-deps", "-f", "{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{end}}", "./engine"],
  wasm,
);
const sources = new Set([`Go ${go(["env", "GOROOT"]).trim()}`, ...listed.split("\n").filter(Boolean)]);
const notices = [...sources].map((line) => {
  const [name, folder = ""] = line.split(/ (.*)/);
  return `== ${name}\n\n${readFileSync(join(folder, "LICENSE"), "utf8")}`;
});
writeFileSync("dist/NOTICES", notices.join("\n"));
