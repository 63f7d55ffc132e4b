import type { App, Values } from "./app";
import type { Point } from "./geometry";
import type { Pen } from "./pen";

/** What a click on the map does while its button is pressed. */
export interface Tool {
  id: string;
  label: string;
  hint: string;
  applies(values: Values): boolean;
  click(point: Point): void;
}

/** A mark on the map that takes a press before the tool does. */
export interface Handle {
  point: Point;
  /** How many pixels above its point the mark stands. */
  lift?: number;
  /** In pixels: how near its point it is taken hold of, if that is not the usual. */
  reach?: number;
  /** Lets the mark be grabbed anywhere on it, and not only at its point. */
  covers?(point: Point): boolean;
  select?(): void;
  move?(to: Point): void;
  /** Like move, for the grip of a mark: it gets a point level with its own, on the ground or not. */
  stretch?(to: Point): void;
  remove?(): void;
}

/** A part of the page with marks of its own on the map. It calls App.redraw when they change. */
export interface Feature {
  tools?: readonly Tool[];
  handles?(): Handle[];
  /** Draws below the route. */
  paint?(pen: Pen, values: Values): void;
  /** Draws what has text, above the route and above that of the features after it. */
  label?(pen: Pen, values: Values): void;
  /** Lists for the request of every query that takes changes, such as buildings. See changesOf. */
  changes?(values: Values): object;
  /** More members for the route's request, such as checkpoints. */
  route?(values: Values): object;
}

export type MakeFeature = (app: App) => Feature;
