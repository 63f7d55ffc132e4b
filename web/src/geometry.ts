/** A place in the game's coordinates: [x, y] on a grid, [x, y, z] on a mesh. */
export type Point = readonly [number, number] | readonly [number, number, number];

/** A place on the map's canvas, in CSS pixels from its top left corner. */
export type Pixel = readonly [number, number];

export interface Size {
  width: number;
  height: number;
}

export const clamp = (value: number, low: number, high: number) => Math.min(high, Math.max(low, value));

export const mix = (a: number, b: number, share: number) => a + (b - a) * share;

/** A point as seen from above. */
export const ground = (p: Point): [number, number] => [p[0], p[2] ?? p[1]];

/** Moves a point level with the ground. */
export const shift = (p: Point, east: number, north: number): Point =>
  p.length === 3 ? [p[0] + east, p[1], p[2] + north] : [p[0] + east, p[1] + north];

export function between(a: Point, b: Point, share: number): Point {
  const [x, y] = [mix(a[0], b[0], share), mix(a[1], b[1], share)];
  return a.length === 3 && b.length === 3 ? [x, y, mix(a[2], b[2], share)] : [x, y];
}

export const apart = (a: Point, b: Point) => Math.hypot(a[0] - b[0], a[1] - b[1], (a[2] ?? 0) - (b[2] ?? 0));

export function circle(centre: Point, radius: number): Point[] {
  const sides = 48;
  return Array.from({ length: sides + 1 }, (_, i) => {
    const angle = (2 * Math.PI * i) / sides;
    return shift(centre, radius * Math.cos(angle), radius * Math.sin(angle));
  });
}

/** The largest of 1, 2, 5, 10, 20 and so on that is not above a value. */
export function roundDown(value: number): number {
  const power = 10 ** Math.floor(Math.log10(value));
  return power * ([5, 2].find((step) => step * power <= value) ?? 1);
}
