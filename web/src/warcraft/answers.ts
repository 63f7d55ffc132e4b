// The answers of the queries for Warcraft III maps, as far as the page reads them.
import type { Values } from "../app";
import type { Point } from "../geometry";

export const onWarcraft = ({ open }: Values) => open?.scene.kind === "grid" && open.scene.warcraft;

export interface BuildingType {
  type: string;
  name: string;
  cells: [number, number];
  /** The map defines or changes it. */
  own?: boolean;
}

export interface Fit {
  type: string;
  name?: string;
  position: Point;
  bounds: [Point, Point];
  /** From north to south: X stops walkers, and b forbids something else. */
  rows: string[];
  footprint: "exact" | "approximate" | "unknown";
  refused?: string;
}

export interface Fits {
  buildings: Fit[];
}

export interface Spots {
  status: string;
  message?: string;
  tower?: string;
  spots?: { position: Point; longer: number; blocks?: boolean }[];
}

export interface Walk {
  from: string;
  length: number;
  seconds: number;
  end: Point;
}

export interface Camp {
  name: string;
  position: Point;
  level: number;
  colour: "green" | "orange" | "red";
  start?: string;
  unknown_levels?: number;
  members: { name: string; level: number; count: number }[];
  drops: string[];
  walks: Walk[];
}

export interface Site {
  name: string;
  type_name: string;
  position: Point;
  gold?: number;
  guard?: string;
  walks: Walk[];
}

export interface Base {
  start: string;
  tree_end?: Point;
  back_door: { trees: Point[]; saves: number } | null;
}

export interface Measure {
  of: string;
  unit: string;
  /** Both are in the order of the starts. */
  values: (number | null)[];
  places: string[];
  unequal: boolean;
}

export interface Review {
  size: number;
  speed: number;
  starts: { name: string; position: Point }[];
  symmetry?: string;
  teams?: string[][];
  bases: Base[];
  camps: Camp[];
  sites: Site[];
  routes: (Walk & { to: string; wakes: string[]; legs: Point[][] })[];
  measures: Measure[] | null;
  findings: { code: string; message: string }[] | null;
  warnings?: string[];
}
