import { readFileSync } from "node:fs";
import type { Point } from "./queries.js";
import { systemFor } from "./system.js";

/** A file that cannot be read, or a query that makes no sense. That there is no route is a status, not an error. */
export class WalkmapError extends Error {
  override name = "WalkmapError";
}

/** See ../engine/main.go. */
interface Exports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  input(size: number): number;
  output(): number;
  open(optionBytes: number): number;
  change(handle: number): number;
  ask(handle: number, position: number, batch: number): number;
  height(handle: number, count: number, a: number, b: number, c: number): number;
  newCrowd(world: number): number;
  crowdCall(handle: number): number;
  crowdWorld(handle: number, world: number): number;
  crowdStep(handle: number, seconds: number): number;
  crowdMotion(handle: number): number;
  close(handle: number): void;
}

const maxFileSize = 2 ** 30;

/** JSON has no NaN, and the null that would stand for it would pass for a member that was left out. */
function toJSON(value: object | undefined): string {
  const text = JSON.stringify(value ?? null);
  if (text.includes("null")) {
    JSON.stringify(value, (key, member) => {
      if (typeof member === "number" && !Number.isFinite(member)) {
        throw new WalkmapError(`${/^\d/.test(key) ? "a coordinate" : key} must be a finite number, not ${member}`);
      }
      return member;
    });
  }
  return text;
}

/** The one instance of the WebAssembly module that the worlds of a thread share. */
export class Engine {
  readonly #exports: Exports;
  readonly #abandoned = new FinalizationRegistry<number>((handle) => this.close(handle));
  #memory = Buffer.alloc(0);
  #stopped: Error | undefined;

  constructor() {
    const module = new WebAssembly.Module(readFileSync(new URL("walkmap.wasm", import.meta.url)));
    const system = systemFor(module, () => this.#exports.memory.buffer);
    this.#exports = new WebAssembly.Instance(module, { wasi_snapshot_preview1: system }).exports as unknown as Exports;
    this.#exports._initialize();
  }

  /** Whether the engine has failed for good, as when its memory runs out. */
  get stopped(): boolean {
    return this.#stopped !== undefined;
  }

  open(file: Uint8Array, options: object): number {
    if (file.length > maxFileSize) {
      throw new WalkmapError(`the file is larger than ${maxFileSize} bytes`);
    }
    return this.#call(options, (optionBytes) => this.#exports.open(optionBytes), file) as number;
  }

  change(handle: number, changes: object): number {
    return this.#call(changes, () => this.#exports.change(handle)) as number;
  }

  ask(handle: number, position: number, batch: boolean, request: object): unknown {
    return this.#call(request, () => this.#exports.ask(handle, position, Number(batch)));
  }

  /** NaN stands for no height, and infinity for a request that the query `at` would refuse. */
  height(handle: number, point: Point): number {
    if (this.#stopped || !Array.isArray(point) || !point.every(Number.isFinite)) {
      return Infinity;
    }
    try {
      return this.#exports.height(handle, point.length, point[0], point[1], point[2] ?? 0);
    } catch (cause) {
      throw this.#stop(cause);
    }
  }

  newCrowd(world: number, options: object): number {
    return this.#call(options, () => this.#exports.newCrowd(world)) as number;
  }

  crowdCall(handle: number, request: object): unknown {
    return this.#call(request, () => this.#exports.crowdCall(handle));
  }

  crowdWorld(handle: number, world: number): void {
    this.#call({}, () => this.#exports.crowdWorld(handle, world));
  }

  crowdStep(handle: number, seconds: number): unknown {
    return this.#call({}, () => this.#exports.crowdStep(handle, seconds));
  }

  crowdMotion(handle: number): Float64Array {
    return new Float64Array(new Uint8Array(this.#exchange({}, () => this.#exports.crowdMotion(handle))).buffer);
  }

  /** Frees a world or a crowd once the object that stands for it is garbage collected. */
  closeWhenAbandoned(owner: object, handle: number): void {
    this.#abandoned.register(owner, handle, owner);
  }

  close(handle: number, owner?: object): void {
    if (owner) {
      this.#abandoned.unregister(owner);
    }
    if (!this.#stopped) {
      this.#exports.close(handle);
    }
  }

  #call(request: object, run: (textBytes: number) => number, file?: Uint8Array): unknown {
    return JSON.parse(this.#exchange(request, run, file).toString());
  }

  /** Returns the answer in the engine's own memory, where it is valid until the next call. */
  #exchange(request: object, run: (textBytes: number) => number, file?: Uint8Array): Buffer {
    if (this.#stopped) {
      throw this.#stopped;
    }
    const text = toJSON(request);
    let size: number;
    let answer: Buffer;
    try {
      const textBytes = Buffer.byteLength(text);
      const input = this.#exports.input(textBytes + (file?.length ?? 0)) >>> 0;
      this.#bytes().write(text, input, textBytes);
      if (file) {
        this.#bytes().set(file, input + textBytes);
      }
      size = run(textBytes);
      const output = this.#exports.output() >>> 0;
      answer = this.#bytes().subarray(output, output + Math.abs(size));
    } catch (cause) {
      throw this.#stop(cause);
    }
    if (size < 0) {
      throw new WalkmapError(answer.toString());
    }
    return answer;
  }

  #stop(cause: unknown): Error {
    this.#stopped = new Error(`the walkmap engine has stopped, so its worlds must be opened again: ${cause}`, {
      cause,
    });
    return this.#stopped;
  }

  /** When the memory grows, the old view of it becomes empty. */
  #bytes(): Buffer {
    if (this.#memory.length === 0) {
      this.#memory = Buffer.from(this.#exports.memory.buffer);
    }
    return this.#memory;
  }
}
