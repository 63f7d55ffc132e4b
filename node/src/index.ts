import { compile, compileNow } from "#module";
import { Crowd } from "./crowd.js";
import { download } from "./download.js";
import { Engine } from "./engine.js";
import { hotQueries } from "./hot.js";
import { type Changes, type CrowdOptions, type Options, Queries, type Where } from "./queries.js";

export { WalkmapError } from "./engine.js";
export type * from "./queries.js";

let current: Engine | undefined;

/** A loaded map. It never changes, and every call on it is synchronous. */
class World extends Queries {
  readonly #engine: Engine;
  readonly #handle: number;

  /** @internal */
  constructor(engine: Engine, handle: number) {
    super();
    this.#engine = engine;
    this.#handle = handle;
    engine.closeWhenAbandoned(this, handle);
  }

  /** Returns the height of the ground as {@link at} does, but many times as fast, or undefined if there is none. */
  height(point: Where): number | undefined {
    if (typeof point === "string") {
      return this.at({ point }).ground_height;
    }
    const height = this.#engine.height(this.#handle, point);
    if (height === Infinity) {
      this.at({ point }); // throws, with the cause
    }
    return Number.isFinite(height) ? height : undefined;
  }

  /** Returns a new world with obstacles, links, costs or buildings added or removed. This one stays as it is. */
  with(changes: Changes<Where>): World {
    return new World(this.#engine, this.#engine.change(this.#handle, changes));
  }

  /** Returns a crowd without agents. It stays usable when this world is closed. */
  crowd(options: CrowdOptions = {}): Crowd {
    return new Crowd(this.#engine, this.#engine.newCrowd(this.#handle, options));
  }

  /** Frees the world now, and not when it is garbage collected. Worlds that were made from it stay usable. */
  close(): void {
    this.#engine.close(this.#handle, this);
  }

  /** @internal This is how a request names a second world. */
  toJSON(): string {
    return this.#engine.stopped ? "" : String(this.#handle);
  }

  protected ask(name: string, position: number, request: object): unknown {
    const hot = hotQueries.get(name);
    const answer = hot && this.#engine.askHot(this.#handle, hot, request);
    return answer ?? this.#engine.ask(this.#handle, position, false, request);
  }

  protected askBatch(name: string, position: number, queries: readonly object[], changes?: Changes<Where>): unknown {
    const hot = hotQueries.get(name);
    if (hot && !changes && Array.isArray(queries) && queries.length > 0) {
      const answers: unknown[] = [];
      for (const query of queries) {
        const answer = this.#engine.askHot(this.#handle, hot, query);
        if (answer === undefined) {
          break; // JSON does the whole batch, so that an error names its place
        }
        answers.push(answer);
      }
      if (answers.length === queries.length) {
        return answers;
      }
    }
    return (this.#engine.ask(this.#handle, position, true, { ...changes, queries }) as { answers: unknown }).answers;
  }
}

export type { Crowd, World };

/**
 * Starts the engine. A browser must await this before {@link open}; Node.js need not.
 * The source is the URL of walkmap.wasm, if the bundler does not find that file by itself, or the compiled module.
 */
export async function init(source?: string | URL | WebAssembly.Module): Promise<void> {
  if (current && !current.stopped) {
    return;
  }
  const isURL = typeof source === "string" || source instanceof URL;
  const engine = await Engine.start(isURL ? await download(source) : (source ?? (await compile())));
  if (!current || current.stopped) {
    current = engine; // unless another call was quicker: worlds can only be compared within one engine
  }
}

/** Loads a map from the content of its file, whose format is recognised. The bytes are not kept. */
export function open(file: ArrayBufferView | ArrayBufferLike, options: Options = {}): World {
  const bytes = bytesOf(file);
  if (!current || current.stopped) {
    const module = compileNow();
    if (!module) {
      throw new Error("the walkmap engine is not running: await init() before open");
    }
    current = Engine.startNow(module);
  }
  return new World(current, current.open(bytes, options));
}

/** This does without instanceof, which is false for bytes from another context, such as a vm's or a frame's. */
function bytesOf(file: ArrayBufferView | ArrayBufferLike): Uint8Array {
  if (ArrayBuffer.isView(file)) {
    return new Uint8Array(file.buffer, file.byteOffset, file.byteLength);
  }
  if (/^\[object (Shared)?ArrayBuffer]$/.test(Object.prototype.toString.call(file))) {
    return new Uint8Array(file);
  }
  throw new TypeError("open takes the bytes of a file, such as readFileSync(name) returns");
}
