import type { Camera } from "./camera";
import type { Point } from "./geometry";
import { parseNumbers, round, toPoint } from "./text";

export interface Obstacle {
  centre: Point;
  radius: number;
}

/** All that the user has chosen. It is kept in the URL; null means whatever suits the map. */
export interface State {
  map: string;
  from: Point | null;
  to: Point | null;
  move: string;
  size: number;
  radius: number;
  /** The filter on a Detour mesh. */
  include: number;
  exclude: number;
  anyAngle: boolean;
  speed: number | null;
  game: boolean;
  obstacles: readonly Obstacle[];
  obstacleRadius: number | null;
  tool: string;
  shading: string;
  /** The layers that are not as they start out. */
  flipped: readonly string[];
  top: boolean;
  /** The number of the chosen finding, or 0. */
  finding: number;
  showFindings: boolean;
  camera: Camera | null;
}

/** How one field is written in the URL. Text that cannot be read gives the initial value. */
interface Field<T> {
  initial: T;
  read(text: string): T | null;
  write(value: T): string;
}

const word = (initial: string): Field<string> => ({ initial, read: (text) => text, write: (value) => value });
const flag: Field<boolean> = { initial: false, read: (text) => text === "1", write: (on) => (on ? "1" : "0") };
const point: Field<Point | null> = { initial: null, read: (text) => toPoint(parseNumbers(text)), write: String };

function number<T extends number | null>(initial: T): Field<number | T> {
  return { initial, read: (text) => parseNumbers(text)[0] ?? null, write: String };
}

const obstacles: Field<readonly Obstacle[]> = {
  initial: [],
  read: (text) =>
    text.split(";").flatMap((item) => {
      const values = parseNumbers(item);
      const [radius, centre] = [values.pop(), toPoint(values)];
      return centre && radius && radius > 0 ? [{ centre, radius }] : [];
    }),
  write: (list) => list.map(({ centre, radius }) => [...centre, radius].join()).join(";"),
};

const camera: Field<Camera | null> = {
  initial: null,
  read(text) {
    const [span = 0, yaw = 0, pitch = 0, ...rest] = parseNumbers(text);
    const centre = toPoint(rest);
    return centre && span > 0 ? { centre, span, yaw, pitch } : null;
  },
  write: (value) => (value ? [value.span, value.yaw, value.pitch, ...value.centre].map(round).join() : ""),
};

const fields: { [K in keyof State]: Field<State[K]> } = {
  map: word(""),
  from: point,
  to: point,
  move: word("walk"),
  size: number(1),
  radius: number(0),
  include: number(0),
  exclude: number(0),
  speed: number(null),
  anyAngle: flag,
  game: flag,
  obstacles,
  obstacleRadius: number(null),
  tool: word("route"),
  shading: word(""),
  flipped: { initial: [], read: (text) => text.split(","), write: (names) => names.join() },
  top: flag,
  finding: number(0),
  showFindings: { ...flag, initial: true },
  camera,
};

export const stateKeys = Object.keys(fields) as (keyof State)[];

export function parseState(hash: string): State {
  const given = new URLSearchParams(hash.replace(/^#/, ""));
  const read = (key: keyof State) => {
    const text = given.get(key);
    return (text === null ? null : fields[key].read(text)) ?? fields[key].initial;
  };
  return Object.fromEntries(stateKeys.map((key) => [key, read(key)])) as unknown as State;
}

export function formatState(state: State): string {
  const pair = <K extends keyof State>(key: K) => {
    const { write, initial } = fields[key];
    const text = write(state[key]);
    return text === write(initial)
      ? []
      : [`${key}=${encodeURIComponent(text).replace(/%2C|%3B/g, decodeURIComponent)}`];
  };
  return `#${stateKeys.flatMap(pair).join("&")}`;
}
