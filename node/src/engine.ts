import { answerSlot, type HotQuery, writeRequest } from "./hot.js";
import { numbersOf } from "./points.js";
import { type System, systemFor } from "./system.js";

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
  open(fileBytes: number): number;
  change(handle: number): number;
  ask(handle: number, position: number, batch: number): number;
  frame(): number;
  hot(handle: number, kind: number): number;
  height(handle: number, count: number, a: number, b: number, c: number): number;
  newCrowd(world: number): number;
  crowdCall(handle: number): number;
  crowdWorld(handle: number, world: number): number;
  crowdStep(handle: number, seconds: number): number;
  crowdMotion(handle: number): number;
  close(handle: number): void;
}

const maxFileSize = 2 ** 30;

const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** Writes every form of point as an array. */
function replacer(this: Record<string, unknown>, key: string, member: unknown): unknown {
  // JSON has no NaN, and the null that would stand for it would pass for a member that was left out.
  if (typeof member === "number" && !Number.isFinite(member)) {
    throw new WalkmapError(`${/^\d/.test(key) ? "a coordinate" : key} must be a finite number, not ${member}`);
  }
  const numbers = key === "" ? undefined : numbersOf(this[key]); // as it was before any toJSON of its own
  return numbers === undefined || Array.isArray(numbers) ? (numbers ?? member) : Array.from(numbers);
}

/** The one instance of the WebAssembly module that the worlds of a thread share. */
export class Engine {
  readonly #exports: Exports;
  readonly #abandoned = new FinalizationRegistry<number>((handle) => this.close(handle));
  readonly #frameAddress: number;
  // Views of the memory. When that grows they become empty, and #look makes new ones.
  #bytes = new Uint8Array();
  #numbers = new Float64Array();
  #frame = new Float64Array();
  #stopped: Error | undefined;

  static startNow(module: WebAssembly.Module): Engine {
    const system = systemFor(module);
    return new Engine(new WebAssembly.Instance(module, system.imports), system);
  }

  static async start(module: WebAssembly.Module): Promise<Engine> {
    const system = systemFor(module);
    return new Engine(await WebAssembly.instantiate(module, system.imports), system);
  }

  private constructor(instance: WebAssembly.Instance, system: System) {
    this.#exports = instance.exports as unknown as Exports;
    system.attach(this.#exports.memory);
    this.#exports._initialize();
    this.#frameAddress = this.#exports.frame() >>> 0;
  }

  /** Whether the engine has failed for good, as when its memory runs out. */
  get stopped(): boolean {
    return this.#stopped !== undefined;
  }

  open(file: Uint8Array, options: object): number {
    if (file.length > maxFileSize) {
      throw new WalkmapError(`the file is larger than ${maxFileSize} bytes`);
    }
    return this.#call(options, () => this.#exports.open(file.length), file) as number;
  }

  change(handle: number, changes: object): number {
    return this.#call(changes, () => this.#exports.change(handle)) as number;
  }

  ask(handle: number, position: number, batch: boolean, request: object): unknown {
    return this.#call(request, () => this.#exports.ask(handle, position, Number(batch)));
  }

  /** Returns undefined if the request has to be asked in JSON, as any is that has an error. */
  askHot(handle: number, query: HotQuery, request: unknown): unknown {
    this.#look();
    if (this.#stopped || !writeRequest(this.#frame, query, request)) {
      return undefined;
    }
    let size: number;
    try {
      size = this.#exports.hot(handle, query.kind);
    } catch (cause) {
      throw this.#stop(cause);
    }
    this.#look();
    if (size > 0) {
      return query.read(this.#numbers, ((this.#frame[answerSlot] as number) / 8) | 0);
    }
    return size < 0 ? JSON.parse(decoder.decode(this.#output(-size))) : undefined;
  }

  /** NaN stands for no height, and infinity for a request that the query `at` would refuse. */
  height(handle: number, point: unknown): number {
    const numbers = numbersOf(point) ?? [];
    const a = numbers[0];
    const b = numbers[1];
    const c = numbers.length > 2 ? numbers[2] : 0;
    if (this.#stopped || typeof a !== "number" || typeof b !== "number" || typeof c !== "number") {
      return Infinity;
    }
    try {
      return this.#exports.height(handle, numbers.length, a, b, c);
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
    return new Float64Array(this.#exchange({}, () => this.#exports.crowdMotion(handle)).slice().buffer);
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

  #call(request: object, run: () => number, file?: Uint8Array): unknown {
    return JSON.parse(decoder.decode(this.#exchange(request, run, file)));
  }

  /** Returns the answer in the engine's own memory, where it is valid until the next call. */
  #exchange(request: object, run: () => number, file?: Uint8Array): Uint8Array {
    if (this.#stopped) {
      throw this.#stopped;
    }
    const text = encoder.encode(JSON.stringify(request ?? null, replacer));
    const fileBytes = file?.length ?? 0;
    let size: number;
    let answer: Uint8Array;
    try {
      const input = this.#exports.input(fileBytes + text.length) >>> 0;
      this.#look();
      if (file) {
        this.#bytes.set(file, input);
      }
      this.#bytes.set(text, input + fileBytes);
      size = run();
      answer = this.#output(Math.abs(size));
    } catch (cause) {
      throw this.#stop(cause);
    }
    if (size < 0) {
      throw new WalkmapError(decoder.decode(answer));
    }
    return answer;
  }

  #output(size: number): Uint8Array {
    const start = this.#exports.output() >>> 0;
    this.#look();
    return this.#bytes.subarray(start, start + size);
  }

  #stop(cause: unknown): Error {
    this.#stopped = new Error(`the walkmap engine has stopped, so its worlds must be opened again: ${cause}`, {
      cause,
    });
    return this.#stopped;
  }

  #look(): void {
    if (this.#frame.length === 0) {
      const { buffer } = this.#exports.memory;
      this.#bytes = new Uint8Array(buffer);
      this.#numbers = new Float64Array(buffer);
      this.#frame = new Float64Array(buffer, this.#frameAddress, answerSlot + 1);
    }
  }
}
