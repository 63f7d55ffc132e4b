// Colours, and squares that are tinted with them.
import { context2d, make } from "./dom";
import { clamp, ground, mix, type Point } from "./geometry";

/** The ramp of walkmap's pictures. */
export const heatColors = ["#fcf0a0", "#f6a03c", "#d24650", "#782878", "#281e6e"];

/** Red, green and blue, and the alpha if the colour has one, from 0 to 255. */
export const channels = (color: string) => (color.match(/\w\w/g) ?? []).map((pair) => Number.parseInt(pair, 16));

export const fromChannels = (levels: readonly number[]) =>
  `#${levels.map((level) => Math.round(level).toString(16).padStart(2, "0")).join("")}`;

export function blend(below: string, above: string, share: number): string {
  const top = channels(above);
  return fromChannels(channels(below).map((level, i) => mix(level, top[i] ?? level, share)));
}

/** The colour at a share from 0 to 1 of a ramp. */
export function rampColor(colors: readonly string[], share: number): string {
  const at = clamp(share, 0, 1) * (colors.length - 1);
  return blend(colors[Math.floor(at)] ?? "", colors[Math.ceil(at)] ?? "", at % 1);
}

export interface Cell {
  centre: Point;
  color: string;
}

/** Squares of one lattice, with a colour each. Keep one from frame to frame, since it remembers its picture. */
export class Tint {
  /** The least and the greatest centre, seen from above. */
  readonly low: [number, number] = [Infinity, Infinity];
  readonly high: [number, number] = [-Infinity, -Infinity];
  private painted?: HTMLCanvasElement;

  constructor(
    readonly side: number,
    readonly cells: readonly Cell[],
  ) {
    for (const { centre } of cells) {
      const [x, y] = ground(centre);
      this.low = [Math.min(this.low[0], x), Math.min(this.low[1], y)];
      this.high = [Math.max(this.high[0], x), Math.max(this.high[1], y)];
    }
  }

  /** A pixel for each square, the lowest first. */
  get picture(): HTMLCanvasElement {
    if (this.painted) return this.painted;
    const index = (point: Point, axis: 0 | 1) => Math.round((ground(point)[axis] - this.low[axis]) / this.side);
    const [width, height] = [index(this.high, 0) + 1, index(this.high, 1) + 1];
    const image = new ImageData(width, height);
    for (const { centre, color } of this.cells) {
      const [red = 0, green = 0, blue = 0, alpha = 255] = channels(color);
      image.data.set([red, green, blue, alpha], 4 * (index(centre, 1) * width + index(centre, 0)));
    }
    this.painted = Object.assign(make("canvas", ""), { width, height });
    context2d(this.painted).putImageData(image, 0, 0);
    return this.painted;
  }
}
