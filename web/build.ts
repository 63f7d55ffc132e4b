// Bundles the page into the Go package that embeds it. With --check, fails if what is there is stale.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { buildSync, type OutputFile } from "esbuild";

const root = import.meta.dirname;
const outdir = join(root, "../internal/viewer/page");
const read = (file: string): string => readFileSync(join(root, file), "utf8");
const licences = Object.keys(JSON.parse(read("package.json")).dependencies).map(
  (name) => `It includes ${name}, under this licence:\n\n${read(`node_modules/${name}/LICENSE`)}`,
);
const { outputFiles } = buildSync({
  absWorkingDir: root,
  entryPoints: ["src/index.html", "src/icon.svg", "src/main.ts"],
  loader: { ".html": "copy", ".svg": "copy" },
  banner: { js: `/*! Built from web/; do not edit.\n\n${licences.join("\n")}*/` },
  legalComments: "none",
  bundle: true,
  minify: true,
  lineLimit: 500,
  format: "esm",
  target: "es2022",
  outdir,
  write: false,
});

if (process.argv.includes("--check")) {
  const stored = readdirSync(outdir);
  const isStored = (file: OutputFile): boolean =>
    stored.includes(basename(file.path)) && readFileSync(file.path).equals(file.contents);
  if (stored.length !== outputFiles.length || !outputFiles.every(isStored)) {
    console.error("internal/viewer/page is stale: run `npm run build` in web/ and commit the result");
    process.exit(1);
  }
} else {
  rmSync(outdir, { recursive: true, force: true });
  mkdirSync(outdir, { recursive: true });
  for (const file of outputFiles) writeFileSync(file.path, file.contents);
}
