// Runs the Khronos validator on the files named, and fails on any error or warning.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename } from "node:path";

interface Issues {
  numErrors: number;
  numWarnings: number;
  messages: { code: string; pointer: string; message: string; severity: number }[];
}

// The package has no types of its own.
const validator: {
  validateBytes(file: Uint8Array, options: { maxIssues: number }): Promise<{ issues: Issues }>;
} = createRequire(import.meta.url)("gltf-validator");

for (const file of process.argv.slice(2)) {
  const { issues } = await validator.validateBytes(new Uint8Array(readFileSync(file)), { maxIssues: 0 });
  console.log(`${basename(file)}: ${issues.numErrors} errors, ${issues.numWarnings} warnings`);
  for (const { code, pointer, message } of issues.messages.filter((m) => m.severity <= 1).slice(0, 10)) {
    console.log(`  ${code} at ${pointer}: ${message}`);
    process.exitCode = 1;
  }
}
