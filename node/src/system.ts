/**
 * The little of WASI that Go's runtime needs: a clock, random bytes and a place for its last words.
 * Unlike node:wasi it prints no warning, and gives the engine no files and no environment.
 */

const success = 0;
const badDescriptor = 8;
const notSupported = 52;
const realTimeClock = 0;
const randomBytesAtOnce = 65536;

type Call = (...args: never[]) => number;

export interface System {
  imports: WebAssembly.Imports;
  /** Gives it the memory of the instance, before that runs. */
  attach(memory: WebAssembly.Memory): void;
}

export function systemFor(module: WebAssembly.Module): System {
  let attached: WebAssembly.Memory;
  const memory = () => attached.buffer;
  const view = () => new DataView(memory());
  const bytes = (address: number, size: number) => new Uint8Array(memory(), address >>> 0, size);
  const nothingListed = (count: number, size: number) => {
    view().setUint32(count >>> 0, 0, true);
    view().setUint32(size >>> 0, 0, true);
    return success;
  };
  let written = "";

  const calls: Record<string, Call> = {
    args_sizes_get: nothingListed,
    environ_sizes_get: nothingListed,
    args_get: () => success,
    environ_get: () => success,
    sched_yield: () => success,
    fd_prestat_get: () => badDescriptor,
    clock_time_get(clock: number, _precision: bigint, result: number) {
      const milliseconds = clock === realTimeClock ? Date.now() : performance.now() + 1; // Go refuses a time of 0
      view().setBigUint64(result >>> 0, BigInt(Math.round(milliseconds * 1e6)), true);
      return success;
    },
    // The runtime looks at its timers again after each poll, so returning at once is right.
    poll_oneoff(_subscriptions: number, _events: number, _count: number, result: number) {
      view().setUint32(result >>> 0, 0, true);
      return success;
    },
    random_get(address: number, size: number) {
      for (let done = 0; done < size; done += randomBytesAtOnce) {
        crypto.getRandomValues(bytes(address + done, Math.min(size - done, randomBytesAtOnce)));
      }
      return success;
    },
    fd_write(_descriptor: number, parts: number, count: number, result: number) {
      let total = 0;
      for (let part = parts >>> 0; part < (parts >>> 0) + 8 * count; part += 8) {
        const size = view().getUint32(part + 4, true);
        written += new TextDecoder().decode(bytes(view().getUint32(part, true), size));
        total += size;
      }
      view().setUint32(result >>> 0, total, true);
      return success;
    },
    proc_exit(): never {
      throw new Error(written.split("\n\n")[0]);
    },
  };
  for (const { name } of WebAssembly.Module.imports(module)) {
    calls[name] ??= () => notSupported;
  }
  return {
    imports: { wasi_snapshot_preview1: calls },
    attach(memory) {
      attached = memory;
    },
  };
}
