import type { Point } from "./geometry";

const numbers = new Intl.NumberFormat("en", { maximumFractionDigits: 2, signDisplay: "negative" });

/** Writes a number for people. */
export const brief = (value: number) => numbers.format(value);

export const plural = (count: number, noun: string) => `${brief(count)} ${noun}${count === 1 ? "" : "s"}`;

export const round = (value: number) => Number(value.toFixed(3));

export const pointText = (point: Point) => point.map((value) => Number(value.toFixed(2))).join(", ");

/** Reads finite numbers between commas. Any other text gives none. */
export function parseNumbers(text: string): number[] {
  const values = text.split(",").map((field) => (field.trim() === "" ? Number.NaN : Number(field)));
  return values.every(Number.isFinite) ? values : [];
}

export function toPoint([x, y, z, ...rest]: readonly number[]): Point | null {
  if (x === undefined || y === undefined || rest.length > 0) return null;
  return z === undefined ? [x, y] : [x, y, z];
}

export function duration(seconds: number): string {
  if (seconds < 99.95) return `${seconds.toFixed(1)} s`;
  const whole = Math.round(seconds);
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")} min`;
}

export const messageOf = (error: unknown) => (error instanceof Error ? error.message : String(error));
