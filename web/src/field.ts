import type { Point } from "./geometry";
import { parseNumbers, toPoint } from "./text";

/** How one field is written in the URL. Text that cannot be read gives the initial value. */
export interface Field<T> {
  initial: T;
  read(text: string): T | null;
  write(value: T): string;
  undoable?: boolean;
}

/** Marks a field as something that the user places on the map, so that undo and redo take it in. */
export const placed = <T>(field: Field<T>): Field<T> => ({ ...field, undoable: true });

export const word = (initial: string): Field<string> => ({ initial, read: (text) => text, write: (value) => value });
export const flag: Field<boolean> = { initial: false, read: (text) => text === "1", write: (on) => (on ? "1" : "0") };
export const point: Field<Point | null> = { initial: null, read: (text) => toPoint(parseNumbers(text)), write: String };

export function number<T extends number | null>(initial: T): Field<number | T> {
  return { initial, read: (text) => parseNumbers(text)[0] ?? null, write: String };
}

export type Fields<T> = { [K in keyof T]: Field<T[K]> };

/** A whole number from 1 up. */
export function count(initial: number, most: number): Field<number> {
  const read = (text: string) => (/^[1-9]\d*$/.test(text) ? Math.min(most, Number(text)) : null);
  return { initial, read, write: String };
}

/** Items between semicolons. Those that cannot be read are left out. */
export function listOf<T>(item: Pick<Field<T>, "read" | "write">): Field<readonly T[]> {
  return {
    initial: [],
    read: (text) => text.split(";").flatMap((part) => [item.read(part)].filter((value) => value !== null)),
    write: (items) => items.map(item.write).join(";"),
  };
}
