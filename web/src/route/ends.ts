// The ends of the route, each a point or a named place.
import type { Routes, Where } from "../api";
import type { App, Values } from "../app";
import type { MakeFeature } from "../feature";
import { apart, type Point } from "../geometry";
import type { Place } from "../scene";
import { isShown } from "../stage";
import type { State } from "../state";

export const ends = ["from", "to"] as const;
export type End = (typeof ends)[number];

/** In pixels: about the size of a place's label. */
const snapReach = 18;

export const placesOf = ({ open }: Values): readonly Place[] => (open?.scene.kind === "grid" ? open.scene.places : []);

/** Where a place lies, if the map has it. */
export const pointOf = (values: Values, where: Where): Point | null =>
  typeof where === "string" ? (placesOf(values).find(({ name }) => name === where)?.position ?? null) : where;

/** The end or checkpoint that a route fails at. */
export function missedPoint(values: Values, { shortest, stopped }: Routes): Point | null {
  return stopped && pointOf(values, shortest.status === "start-blocked" ? stopped.from : stopped.to);
}

/** The change of state that puts an end at a point or a place, or removes it. */
export function endAt(end: End, where: Point | Place | null): Partial<State> {
  const named = where && "name" in where;
  return { [end]: named ? where.position : where, [`${end}Place`]: named ? where.name : "" };
}

export const noEnds = { ...endAt("from", null), ...endAt("to", null) };

/** The start or mine that a point is on or near, while those are shown. */
export function placeNear(values: Values, point: Point): Place | undefined {
  const stage = values.open?.stage;
  const pixel = stage?.project(point);
  if (!stage || !pixel || !stage.layers.some((layer) => layer.id === "places" && isShown(layer, values))) return;
  const pixelsTo = ({ position }: Place) => apart(stage.project(position) ?? pixel, pixel);
  const covers = ({ kind, box: [low, high] }: Place) =>
    kind === "mine" && low[0] <= point[0] && point[0] < high[0] && low[1] <= point[1] && point[1] < high[1];
  return placesOf(values)
    .filter((place) => place.kind !== "region" && (pixelsTo(place) <= snapReach || covers(place)))
    .sort((a, b) => pixelsTo(a) - pixelsTo(b))[0];
}

export function snapEnd(app: App, end: End, point: Point) {
  app.set(endAt(end, placeNear(app.values, point) ?? point));
}

/** Keeps a named end on its place, which may lie elsewhere in the next version of the map. */
function followPlace(app: App, end: End) {
  const key = `${end}Place` as const;
  app.watch(["open", key], (values) => {
    const point = values[key] && pointOf(values, values[key]);
    if (point && String(point) !== String(values[end])) app.set({ [end]: point });
  });
}

export const routeEnds: MakeFeature = (app) => {
  for (const end of ends) followPlace(app, end);
  return {
    handles: () =>
      ends.toReversed().flatMap((end) => {
        const point = app.values[end];
        const move = (to: Point) => snapEnd(app, end, to);
        return point ? [{ point, move, remove: () => app.set(endAt(end, null)) }] : [];
      }),
  };
};
