import { ask } from "../api";
import { between, type Point } from "../geometry";
import { messageOf } from "../text";

export interface Frame {
  tick: number;
  positions: Point[];
  /** For each group, how many of its agents are in each state. */
  states: Record<string, number>[];
}

export interface Frames {
  frames: Frame[];
  warnings?: string[];
}

export const ticksPerSecond = 20;
/** The members of the first request, which is short so that something moves at once. */
export const opening = { ticks: 100, every: 2 };
/** A run is cut off after ten minutes, or once so many ticks of single agents have been worked out. */
const [maxTicks, maxSteps] = [12_000, 3_000_000];
/** The most positions in one answer. */
const maxPositions = 250_000;
/** Frames that are kept after the last agent has arrived, in which it brakes. */
const settling = 5;

const restingStates = ["idle", "arrived", "unreachable", "stranded"];
const rests = ({ states }: Frame) => states.flatMap(Object.keys).every((state) => restingStates.includes(state));

/**
 * The frames of a crowd, as far as they have been fetched. The server keeps nothing, so it works out each further
 * stretch from the beginning. Each is up to as long as all before it, so that few are needed.
 */
export class Run {
  error = "";
  /** Whether all have come to rest by the last frame. */
  rested = false;
  readonly agents: number;
  private frames: Frame[] = [];
  private fetching = false;
  private readonly aborter = new AbortController();

  constructor(
    private readonly map: string,
    private readonly request: object,
    first: Frame[],
  ) {
    this.agents = first[0]?.positions.length ?? 0;
    this.append(first);
  }

  /** The last tick that is known. */
  get end(): number {
    return this.frames.at(-1)?.tick ?? 0;
  }

  private get limit(): number {
    return Math.min(maxTicks, opening.every * Math.floor(maxSteps / this.agents / opening.every));
  }

  get cutOff(): boolean {
    return !this.rested && this.end >= this.limit;
  }

  /** Whether there will be no more frames. */
  get complete(): boolean {
    return this.rested || this.cutOff || this.error !== "";
  }

  private append(frames: Frame[]) {
    this.frames = this.frames.concat(frames);
    const moving = this.frames.findLastIndex((frame) => !rests(frame));
    this.rested = moving < this.frames.length - 1;
    if (this.rested) this.frames = this.frames.slice(0, moving < 0 ? 1 : moving + 2 + settling);
  }

  /** Fetches the next stretch if the frames end before a tick, and reports whether anything has changed. */
  async reach(tick: number): Promise<boolean> {
    if (this.complete || this.fetching || this.end > tick) return false;
    this.fetching = true;
    const longest = opening.every * Math.floor(maxPositions / this.agents);
    const stretch = { since: this.end + 1, ticks: Math.min(2 * this.end, this.end + longest, this.limit) };
    try {
      this.append(
        (await ask<Frames>(this.map, "simulate", { ...this.request, ...stretch }, this.aborter.signal)).frames,
      );
    } catch (error) {
      this.error = messageOf(error);
    }
    this.fetching = false;
    return !this.aborter.signal.aborted;
  }

  abandon() {
    this.aborter.abort();
  }

  statesAt(tick: number): Frame["states"] {
    return this.frames[Math.floor(tick / opening.every)]?.states ?? [];
  }

  positionsAt(tick: number): Point[] {
    const at = tick / opening.every;
    const [before, after] = [this.frames[Math.floor(at)], this.frames[Math.ceil(at)]];
    return before?.positions.map((point, i) => between(point, after?.positions[i] ?? point, at % 1)) ?? [];
  }
}
