/** The queries that a game asks every tick, as numbers and not JSON. See ../engine/hot.go. */
import { numbersOf } from "./points.js";
import type { Find, Hit, Move, Point, Reach, Reason, Route, Sight, Status, Stop, Verdict } from "./queries.js";

/** Puts a member of a request into the frame. It returns false for a value that only JSON can take, or refuse. */
type Writer = (frame: Float64Array, value: unknown) => boolean;
type Members = ReadonlyMap<string, Writer>;

export interface HotQuery {
  kind: number;
  members: Members;
  /** Reads an answer that starts at a place of the engine's memory. */
  read(memory: Float64Array, at: number): unknown;
}

const moves: Move[] = ["walk", "fly", "float", "amphibious"];
const statuses: Status[] = [
  "ok",
  "partial",
  "unreachable",
  "start-blocked",
  "goal-blocked",
  "too-long",
  "cut-short",
  "not-found",
];
const reasons: Reason[] = ["start-off-ground", "off-ground", "wrong-height", "too-far", "wall", "no-way"];

/** The slots are given out in the order of the frame's fields. */
let slots = 0;

function point(): Writer {
  const slot = slots;
  slots += 4;
  return (frame, value) => {
    const numbers = numbersOf(value);
    if (numbers === undefined || numbers.length > 3) {
      return false;
    }
    frame[slot] = numbers.length;
    for (let i = 0; i < numbers.length; i++) {
      const number = numbers[i];
      if (typeof number !== "number") {
        return false;
      }
      frame[slot + 1 + i] = number + 0; // JSON has no -0 either
    }
    return true;
  };
}

/** Takes a slot for the values that convert gives a number for. */
function scalar(convert: (value: unknown) => number | undefined): Writer {
  const slot = slots++;
  return (frame, value) => {
    const number = convert(value);
    frame[slot] = number ?? 0;
    return number !== undefined;
  };
}

const number = () => scalar((value) => (Number.isFinite(value) ? (value as number) + 0 : undefined));
const flag = () => scalar((value) => (typeof value === "boolean" ? Number(value) : undefined));
const whole = (most: number) =>
  scalar((value) => (typeof value === "number" && value === value >>> 0 && value <= most ? value : undefined));
const word = (words: readonly unknown[]) =>
  scalar((value) => (words.includes(value) ? words.indexOf(value) : undefined));
const members = (writers: Record<string, Writer>): Members => new Map(Object.entries(writers));

const ends = { from: point(), to: point() };
const ofUnit = {
  radius: number(),
  size: whole(0xffff),
  move: word(moves),
  any_angle: flag(),
  include: whole(0xffff),
  exclude: whole(0xffff),
};
const ofPath = {
  snap: number(),
  partial: flag(),
  speed: number(),
  stop_within: number(),
  must_reach: flag(),
  max_length: number(),
  budget: whole(0xffffffff),
  follow: flag(),
  distance_only: flag(),
  no_links: flag(),
};
const within = number();
const eye = number();
const distanceSlot = slots;
const ofMove = { distance: number(), tolerance: number(), jump: number(), links_allowed: flag() };

/** The slot in which the engine leaves the address of its answer. */
export const answerSlot = slots;

const unitMembers = members(ofUnit);
const unit: Writer = (frame, value) => writeObject(frame, value, unitMembers);

function writeObject(frame: Float64Array, object: unknown, known: Members): boolean {
  if (typeof object !== "object" || object === null || Array.isArray(object) || "toJSON" in object) {
    return false;
  }
  for (const name in object) {
    const value = (object as Record<string, unknown>)[name];
    if (value !== undefined && !(Object.hasOwn(object, name) && known.get(name)?.(frame, value))) {
      return false;
    }
  }
  return true;
}

/** Returns false if the request needs JSON. */
export function writeRequest(frame: Float64Array, query: HotQuery, request: unknown): boolean {
  for (let slot = 0; slot < answerSlot; slot++) {
    frame[slot] = 0;
  }
  frame[distanceSlot] = -1; // it is required, so without it the engine must decline
  return writeObject(frame, request, query.members);
}

function readPoint(memory: Float64Array, at: number): Point {
  const a = (memory[at + 1] as number) + 0;
  const b = (memory[at + 2] as number) + 0;
  return memory[at] === 2 ? [a, b] : [a, b, (memory[at + 3] as number) + 0];
}

const readStatus = (memory: Float64Array, at: number) => statuses[memory[at] as number] as Status;

function readRoute(memory: Float64Array, at: number): Route {
  const points: Point[] = [];
  const count = memory[at + 4] as number;
  for (let next = at + 5; points.length < count; next += 1 + (memory[next] as number)) {
    points.push(readPoint(memory, next));
  }
  const route: Route = { status: readStatus(memory, at), length: memory[at + 1] as number, points };
  if (memory[at + 2]) {
    route.seconds = memory[at + 2];
  }
  if (memory[at + 3]) {
    route.cost = memory[at + 3];
  }
  return route;
}

function readStop(memory: Float64Array, at: number): Stop {
  const stop: Stop = { status: readStatus(memory, at), point: readPoint(memory, at + 4), hit: memory[at + 1] === 1 };
  if (memory[at + 2] || memory[at + 3]) {
    stop.normal = [memory[at + 2] as number, memory[at + 3] as number];
  }
  return stop;
}

function readReach(memory: Float64Array, at: number): Reach {
  return { status: readStatus(memory, at), reachable: memory[at + 1] === 1 };
}

function readFind(memory: Float64Array, at: number): Find {
  const distance = memory[at + 1] as number;
  const find: Find = { status: readStatus(memory, at), point: readPoint(memory, at + 3), distance };
  if (memory[at + 2]) {
    find.other_storey = true;
  }
  return find;
}

function readVerdict(memory: Float64Array, at: number): Verdict {
  const length = memory[at + 2] as number;
  const verdict: Verdict = { allowed: memory[at] === 1, point: readPoint(memory, at + 3), length };
  if (memory[at + 1]) {
    verdict.reason = reasons[(memory[at + 1] as number) - 1];
  }
  return verdict;
}

function readSight(memory: Float64Array, at: number): Sight {
  const distance = memory[at + 1] as number;
  const sight: Sight = { clear: memory[at] === 1, point: readPoint(memory, at + 6), distance };
  if (memory[at + 2] !== -1) {
    sight.triangle = memory[at + 2];
  }
  if (memory[at + 3]) {
    sight.cell = [memory[at + 4] as number, memory[at + 5] as number];
  }
  return sight;
}

function readHit(memory: Float64Array, at: number): Hit {
  const hit: Hit = {
    hit: memory[at] === 1,
    point: readPoint(memory, at + 4),
    distance: memory[at + 1] as number,
    triangle: memory[at + 2] as number,
  };
  if (memory[at + 3]) {
    hit.front = true;
  }
  return hit;
}

const segment = members({ ...ends, unit });
const probe = members({ point: ends.from, unit, within });

export const hotQueries: ReadonlyMap<string, HotQuery> = new Map([
  ["path", { kind: 0, members: members({ ...ends, unit, ...ofPath }), read: readRoute }],
  ["walk", { kind: 1, members: segment, read: readStop }],
  ["slide", { kind: 2, members: segment, read: readStop }],
  ["reach", { kind: 3, members: segment, read: readReach }],
  ["nearest", { kind: 4, members: probe, read: readFind }],
  ["wall", { kind: 5, members: probe, read: readFind }],
  ["move", { kind: 6, members: members({ ...ends, unit, ...ofMove }), read: readVerdict }],
  ["sight", { kind: 7, members: members({ ...ends, eye, move: ofUnit.move }), read: readSight }],
  ["ray", { kind: 8, members: members(ends), read: readHit }],
] as [string, HotQuery][]);
