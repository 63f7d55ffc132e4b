import { Crowd } from "./crowd.js";
import { Engine } from "./engine.js";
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

  /** Returns a new world with obstacles, links or costs added or removed. This one stays as it is. */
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

  protected ask(position: number, request: object): unknown {
    return this.#engine.ask(this.#handle, position, false, request);
  }

  protected askBatch(position: number, queries: readonly object[], changes?: Changes<Where>): unknown {
    return (this.#engine.ask(this.#handle, position, true, { ...changes, queries }) as { answers: unknown }).answers;
  }
}

export type { Crowd, World };

/** Loads a map from the content of its file, whose format is recognised. The bytes are not kept. */
export function open(file: Uint8Array | ArrayBuffer, options: Options = {}): World {
  if (!(file instanceof Uint8Array || file instanceof ArrayBuffer)) {
    throw new TypeError("open takes the bytes of a file, such as readFileSync(name) returns");
  }
  if (!current || current.stopped) {
    current = new Engine();
  }
  return new World(current, current.open(file instanceof ArrayBuffer ? new Uint8Array(file) : file, options));
}
