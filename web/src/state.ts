import type { Camera } from "./camera";
import { type CrowdState, crowdFields } from "./crowd/state";
import { type Field, type Fields, flag, number, placed, point, word } from "./field";
import { type FindingState, findingFields } from "./findings/state";
import type { Point } from "./geometry";
import { parseNumbers, round, toPoint } from "./text";
import { type WarcraftState, warcraftFields } from "./warcraft/state";

export interface Obstacle {
  centre: Point;
  radius: number;
}

/** All that the user has chosen. It is kept in the URL; null means whatever suits the map. */
export interface State extends FindingState, CrowdState, WarcraftState {
  map: string;
  from: Point | null;
  to: Point | null;
  /** The names of the places that the ends stand for, such as "mine:2", or else empty. */
  fromPlace: string;
  toPlace: string;
  /** What shapes the ground of a mesh. */
  height: number | null;
  step: number | null;
  maxSlope: number | null;
  gap: number | null;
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
  /** The height above which a mesh is not drawn. */
  cut: number | null;
  camera: Camera | null;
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

const fields: Fields<State> = {
  map: word(""),
  from: placed(point),
  to: placed(point),
  fromPlace: placed(word("")),
  toPlace: placed(word("")),
  height: number(null),
  step: number(null),
  maxSlope: number(null),
  gap: number(null),
  move: word("walk"),
  size: number(1),
  radius: number(0),
  include: number(0),
  exclude: number(0),
  speed: number(null),
  anyAngle: flag,
  game: flag,
  obstacles: placed(obstacles),
  obstacleRadius: number(null),
  tool: word("route"),
  shading: word(""),
  flipped: { initial: [], read: (text) => text.split(","), write: (names) => names.join() },
  top: flag,
  cut: number(null),
  ...findingFields,
  ...crowdFields,
  ...warcraftFields,
  camera,
};

export const stateKeys = Object.keys(fields) as (keyof State)[];
export const placedKeys = stateKeys.filter((key) => fields[key].undoable);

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
      : [`${key}=${encodeURIComponent(text).replace(/%2C|%3A|%3B/g, decodeURIComponent)}`];
  };
  return `#${stateKeys.flatMap(pair).join("&")}`;
}
