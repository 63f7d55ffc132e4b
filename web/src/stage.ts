import type { Spot } from "./api";
import type { Camera } from "./camera";
import type { Pixel, Point, Size } from "./geometry";
import type { Pen } from "./pen";
import type { State } from "./state";
import type { Stretch } from "./zone/sight";

export interface Layer {
  id: string;
  label: string;
  color: string;
  /** Whether it starts out switched on. */
  on: boolean;
}

export const isShown = (layer: Layer, state: State) => layer.on !== state.flipped.includes(layer.id);

export const shownOf = (layers: readonly Layer[], state: State): ReadonlySet<string> =>
  new Set(layers.filter((layer) => isShown(layer, state)).map((layer) => layer.id));

export interface KeyEntry {
  label: string;
  color: string;
}

export interface Legend {
  ramp?: { low: string; high: string; colors: readonly string[] };
  key: readonly KeyEntry[];
}

/** Tinted ground: on a grid the lowest and the highest corner of each box, and on a mesh the corners of triangles. */
export interface Patch {
  points: readonly Point[];
  color: string;
  strong: boolean;
}

/** Labels by id. */
export type Choices = Readonly<Record<string, string>>;

/** The chosen id, or else the first. */
export const chosen = (choices: Choices, id: string) =>
  Object.hasOwn(choices, id) ? id : (Object.keys(choices)[0] ?? "");

export type Row = readonly [label: string, value: string];

/** Draws one map, and turns its points into pixels and back. Routes and marks are drawn over it. */
export interface Stage {
  readonly canvas: HTMLCanvasElement;
  readonly shadings: Choices;
  readonly layers: readonly Layer[];
  /** The least and the most that a camera may span. */
  readonly spans: readonly [number, number];
  /** A camera that shows the whole map. */
  home(size: Size, top: boolean): Camera;
  /** A camera that just shows some points, from the direction of another. */
  frame(points: readonly Point[], from: Camera, size: Size, top: boolean): Camera;
  /** From the next draw on, mutes the map and tints parts of it. Null ends that. */
  highlight(patches: readonly Patch[] | null): void;
  /** Sets the view for all that follows. */
  look(camera: Camera, size: Size, top: boolean): void;
  draw(state: State): void;
  /** Names the map's places. It comes last, so that no route or mark covers them. */
  label?(pen: Pen, state: State): void;
  legend(state: State): Legend;
  /** Null behind the camera. */
  project(point: Point): Pixel | null;
  /** The pixels to a unit of length at a point. */
  scaleAt(point: Point): number;
  /** Whether a wall or another floor is drawn in front of a point. */
  hides(point: Point): boolean;
  /** The height of the highest triangle that faces up over or under a point, cut away or not. */
  topAt(point: Point): number;
  /** Tells apart what is in view of a line from what lies behind other ground. */
  sight(line: readonly Point[]): Stretch[];
  /** The ground under a pixel; null if there is none, or a wall is in front of it. */
  pick(pixel: Pixel): Point | null;
  /** The point that stays under a pixel while zooming. */
  anchor(pixel: Pixel): Point | null;
  /** The camera's centre after the map is dragged by so many pixels. */
  panned(right: number, down: number): Point;
  /** Gives a height to a point that was typed without one. */
  settle(point: Point): Point;
  /** Lays a point on the floor, as that rises and falls on the way from another. Over a hole it keeps its height. */
  drape(from: Point, to: Point): Point;
  describe(pixel: Pixel, spot: Spot): Row[];
  dispose(): void;
}
