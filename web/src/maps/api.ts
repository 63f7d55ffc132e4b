// The viewer's own routes, by which the page follows the maps and adds to them.
import { request } from "../api";
import { type Scene, unpackScene } from "../scene";
import type { State } from "../state";

export interface MapList {
  names: string[];
  max_drop_bytes: number;
  max_drop_files: number;
}

/** How a mesh is understood. A height or slope of 0 means none. */
export interface Ground {
  height: number;
  step: number;
  max_slope: number;
  gap: number;
  person: boolean;
}

export interface MapStatus {
  /** It changes when the server has loaded the map's file again. */
  version: string;
  /** What is wrong with the file, if an earlier version of it answers. */
  problem: string;
  /** Null for a grid and for a Detour mesh. */
  ground: Ground | null;
}

/** The keys of the state that shape the ground, with the server's names for them. */
export const groundOptions = { height: "height", step: "step", maxSlope: "max_slope", gap: "gap" } as const;
export const groundKeys = Object.keys(groundOptions) as (keyof typeof groundOptions)[];

/** The name under which the server has the chosen map with the chosen ground. */
export function servedName(state: State): string {
  const given = groundKeys.filter((key) => state[key] !== null);
  const options = new URLSearchParams(given.map((key) => [groundOptions[key], String(state[key])]));
  return given.length > 0 ? `${state.map}?${options}` : state.map;
}

export const listMaps = async (): Promise<MapList> => (await request("view/maps")).json();

/** It waits until the map is loaded. */
export const statusOf = async (name: string, signal: AbortSignal): Promise<MapStatus> =>
  (await request(`view/maps/${encodeURIComponent(name)}`, { signal })).json();

export async function loadScene(name: string, signal: AbortSignal): Promise<Scene> {
  const response = await request(`view/scenes/${encodeURIComponent(name)}`, { signal });
  return unpackScene(await response.arrayBuffer());
}

/** Sends files by their paths, and returns the names of the maps among them. */
export async function sendFiles(files: ReadonlyMap<string, File>): Promise<string[]> {
  const body = new FormData();
  for (const [path, file] of files) body.append(encodeURIComponent(path), file);
  const { names }: { names: string[] } = await (await request("view/maps", { method: "POST", body })).json();
  return names;
}
