import { download } from "./download.js";

/** A page can neither read a file nor compile this much without waiting. */
export const compileNow = (): WebAssembly.Module | undefined => undefined;

/** Bundlers know this form of URL, and copy the file. */
export const compile = (): Promise<WebAssembly.Module> => download(new URL("./walkmap.wasm", import.meta.url));
