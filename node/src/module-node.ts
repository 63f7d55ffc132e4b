import { readFileSync } from "node:fs";

const file = new URL("walkmap.wasm", import.meta.url);

/** Returns the engine's code, wherever that needs no waiting. */
export const compileNow = (): WebAssembly.Module | undefined => new WebAssembly.Module(readFileSync(file));

export const compile = async (): Promise<WebAssembly.Module> => WebAssembly.compile(readFileSync(file));
