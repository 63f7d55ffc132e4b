// The queries, which are those of walkmap serve.
import type { App, Values } from "./app";
import type { Feature } from "./feature";
import { type Point, shift } from "./geometry";

export interface Route {
  status: string;
  length: number;
  seconds?: number;
  points: Point[];
  nearest?: { point: Point; distance: number; other_storey?: boolean };
  /** The legs that are not walked, such as through a Way Gate. */
  links?: { at: number }[];
  shortest?: Route;
  /** With checkpoints, the length of each leg that arrives. */
  legs?: number[];
  /** Why there may be a better route. */
  unproved?: string;
  /** What could not be read of the map, and so may make the answer wrong. */
  warnings?: string[];
}

/** A point, or the name of a place. */
export type Where = Point | string;

/** A part of a route, between two of its ends and checkpoints. */
export interface Leg {
  from: Where;
  to: Where;
  /** The number of the checkpoint that it leads to, or 0 for the goal. */
  checkpoint: number;
}

export interface Routes {
  shortest: Route;
  /** The leg on which the shortest route stops, if it does not arrive. */
  stopped: Leg | null;
  likely: Route | null;
  /** From asking to the answer. */
  milliseconds: number;
}

export interface Obstruction {
  what: string;
  object?: { type: string; name?: string };
  forbids: string[];
}

export interface Spot {
  walkable: boolean;
  flyable?: boolean;
  buildable?: boolean;
  blight?: boolean;
  floatable?: boolean;
  amphibious?: boolean;
  inside?: boolean;
  cell?: [number, number];
  ground_height?: number;
  obstructions?: Obstruction[];
  height?: number;
  heights?: number[];
  triangle?: number;
  flags?: number;
  area?: number;
}

export async function request(path: string, init: RequestInit = {}): Promise<Response> {
  const response = await fetch(path, init).catch((cause) => {
    throw new Error("walkmap does not answer. Is walkmap view still running?", { cause });
  });
  if (response.ok) return response;
  const problem: { detail?: string } = await response.json().catch(() => ({}));
  throw new Error(problem.detail ?? `${response.status} ${response.statusText}`);
}

/** Asks a query of walkmap serve. The map is the name of an OpenMap, which stands for its options too. */
export async function ask<T>(map: string, query: string, body: object, signal?: AbortSignal): Promise<T> {
  const init = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body), signal };
  return (await request(`v1/maps/${encodeURIComponent(map)}/${query}`, init)).json();
}

/** The unit of the controls, as a query takes it. */
export function unitOf({ open, move, size, radius, anyAngle, include, exclude }: Values): object {
  if (open?.scene.kind === "mesh") return { radius, ...(open.scene.kinds.length > 0 && { include, exclude }) };
  return radius ? { move, radius } : { move, size, any_angle: anyAngle };
}

/** The members by which a request changes the map: the user's obstacles, and those of the features but one. */
export function changesOf(
  { values, features }: Pick<App, "values" | "features">,
  except?: Feature,
): Record<string, unknown[]> {
  const obstacles = values.obstacles.map(({ centre, radius }) => ({ circle: centre, radius }));
  const parts = features.map((feature) => (feature !== except && feature.changes?.(values)) || {});
  const changes: Record<string, unknown[]> = {};
  for (const [name, list] of [...parts, { obstacles }].flatMap(Object.entries)) {
    if (list.length > 0) changes[name] = [...(changes[name] ?? []), ...list];
  }
  return changes;
}

/** The ends of the route as a query takes them: each a point, the name of a place, or null. */
export const endsOf = ({ from, fromPlace, to, toPlace }: Values) => ({ from: fromPlace || from, to: toPlace || to });

/** The model of the game's routing knows only units that go from cell to cell. */
export const gameApplies = ({ anyAngle, radius }: Values) => !anyAngle && !radius;

interface RouteQuery {
  from: Where;
  to: Where;
  via?: readonly Where[];
}

/** The request for the route that the user has set up, or null while an end is missing. See changesOf. */
export function routeQuery(app: App, except?: Feature): RouteQuery | null {
  const { values } = app;
  const ends = endsOf(values);
  if (!values.open || !ends.from || !ends.to) return null;
  const more = Object.assign(changesOf(app, except), ...app.features.map((feature) => feature.route?.(values)));
  const common = { ...ends, unit: unitOf(values), speed: app.speed, partial: true, ...more };
  if (values.open.scene.kind === "mesh") return { ...common, follow: true };
  return { ...common, game: values.game && gameApplies(values) };
}

/** On a Moving AI map, a route from cell to cell names the cells. This moves it to their middles. */
function throughMiddles(route: Route): Route {
  const middle = (point: Point) => shift(point, 0.5, 0.5);
  const nearest = route.nearest && { ...route.nearest, point: middle(route.nearest.point) };
  return { ...route, points: route.points.map(middle), nearest };
}

function stoppedLeg({ from, to, via = [] }: RouteQuery, { status, legs = [] }: Route): Leg | null {
  if (status === "ok") return null;
  const done = legs.length;
  return { from: via[done - 1] ?? from, to: via[done] ?? to, checkpoint: done < via.length ? done + 1 : 0 };
}

export async function findRoutes(app: App): Promise<Routes | null> {
  const [{ open, anyAngle, radius }, query] = [app.values, routeQuery(app)];
  if (!open || !query) return null;
  performance.clearResourceTimings();
  const start = performance.now();
  let route = await ask<Route>(open.name, "path", query);
  // The browser's own figure leaves out any time for which the page was busy drawing.
  const timing = performance.getEntriesByType("resource").find(({ name }) => name.endsWith("/path"));
  const milliseconds = timing?.duration ?? performance.now() - start;
  if (open.scene.kind === "grid" && !open.scene.warcraft && !anyAngle && !radius) route = throughMiddles(route);
  const shortest = route.shortest ?? route;
  return { shortest, stopped: stoppedLeg(query, shortest), likely: route.shortest ? route : null, milliseconds };
}
