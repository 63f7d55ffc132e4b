import { count, type Fields, flag, listOf, placed, word } from "../field";
import type { Point } from "../geometry";
import { parseNumbers, toPoint } from "../text";

export const maxWalkerSize = 64;

export interface Building {
  type: string;
  position: Point;
}

/** A point, or the name of a place. */
export type Checkpoint = Point | string;

export interface WarcraftState {
  buildings: readonly Building[];
  /** The type of the next building, which the heat map tries too. */
  building: string;
  via: readonly Checkpoint[];
  spots: boolean;
  camps: boolean;
  review: boolean;
  /** The size of the review's unit. */
  walker: number;
  /** The review's table that is open, and the cell of it that the map shows. */
  table: string;
  cell: string;
}

/** Ids and names come from the map, and so may hold the semicolon that parts a list. */
const escaped = (text: string) => text.replaceAll("%", "%25").replaceAll(";", "%3b");
const unescaped = (text: string) => text.replaceAll("%3b", ";").replaceAll("%25", "%");

const buildings = listOf<Building>({
  read(text) {
    const [, type, numbers = ""] = /^(.+),([^,]+,[^,]+)$/.exec(text) ?? [];
    const position = toPoint(parseNumbers(numbers));
    return type && position ? { type: unescaped(type), position } : null;
  },
  write: ({ type, position }) => [escaped(type), ...position].join(),
});

const via = listOf<Checkpoint>({
  read: (text) => toPoint(parseNumbers(text)) ?? (unescaped(text) || null),
  write: (checkpoint) => escaped(String(checkpoint)),
});

export const warcraftFields: Fields<WarcraftState> = {
  buildings: placed(buildings),
  building: word("hwtw"),
  via: placed(via),
  spots: flag,
  camps: flag,
  review: flag,
  walker: count(2, maxWalkerSize),
  table: word(""),
  cell: word(""),
};
