// What the page draws, as internal/viewer packs it.
import type { Point } from "./geometry";

export interface Place {
  name: string;
  kind: "start" | "mine" | "region";
  position: Point;
  /** The lowest and the highest corner. */
  box: [Point, Point];
}

interface Header {
  title: string;
  bounds: { min: Point; max: Point };
  notes: string[];
}

export interface GridScene extends Header {
  kind: "grid";
  width: number;
  height: number;
  cell_size: number;
  /** If not, it is a Moving AI map, whose row 0 is at the top. */
  warcraft: boolean;
  places: Place[];
  units: Point[];
  /** Each Way Gate, and its target if it has one. */
  way_gates: Point[][];
  /** A byte a cell, without objects. */
  stored: Uint8Array;
  /** The same with objects; empty if there are none. */
  stamped: Uint8Array;
  /** For each cell, 0 or 1 plus the index in object_kinds of what blocks it; empty likewise. */
  owners: Uint8Array;
  object_kinds: string[];
}

/** Its arrays hold x, y, z after x, y, z, counted from the middle of the bounds. */
export interface MeshScene extends Header {
  kind: "mesh";
  triangles: number;
  /** Whether the floors were baked from raw geometry, for a unit's height. */
  baked: boolean;
  floors: Float32Array;
  /** The triangles that are no ground; or if baked, all of the raw geometry. */
  walls: Float32Array;
  /** The piece of each floor, or -1. */
  pieces: Int32Array;
  piece_count: number;
  /** The share of the ground that each of the largest pieces has. */
  piece_shares: number[];
  /** On a Detour mesh, a number for the flags and the area of each floor; otherwise empty. */
  kinds: Int32Array;
  kind_names: { flags: number; area: number }[];
  links: Float32Array;
  outline: Float32Array;
  seams: Float32Array;
  /** The lowest and the highest corner of each leaf. */
  quadtree: Float32Array;
}

export type Scene = GridScene | MeshScene;

const arrayTypes = { uint8: Uint8Array, int32: Int32Array, float32: Float32Array };

interface Packed {
  scene: object;
  arrays: { name: string; type: keyof typeof arrayTypes; offset: number; length: number }[];
}

export function unpackScene(buffer: ArrayBuffer): Scene {
  const size = new DataView(buffer).getUint32(0, true);
  const { scene, arrays }: Packed = JSON.parse(new TextDecoder().decode(new Uint8Array(buffer, 4, size)));
  const views = arrays.map((a) => [a.name, new arrayTypes[a.type](buffer, 4 + size + a.offset, a.length)]);
  return { ...scene, ...Object.fromEntries(views) };
}

/** The longest side of a scene's bounds. */
export function extent({ bounds: { min, max } }: Scene): number {
  return Math.max(...max.map((high, axis) => high - (min[axis] ?? high))) || 1;
}
