// The places that the route passes in order, as creeps do in a tower defence.
import type { App, Values } from "../app";
import type { Handle, Tool } from "../feature";
import type { Point } from "../geometry";
import type { Pen } from "../pen";
import { placeNear, pointOf } from "../route/ends";
import { onWarcraft } from "./answers";
import type { Checkpoint } from "./state";

const color = "#a8ecff";
/** In pixels: the label stands clear of the route, and of that of a start or a mine. */
const lift = 18;

export const checkpointsOf = (values: Values) => (onWarcraft(values) ? values.via : []);

export const addCheckpoint = (app: App, checkpoint: Checkpoint) => app.set({ via: [...app.values.via, checkpoint] });

const snapped = (app: App, point: Point) => placeNear(app.values, point)?.name ?? point;

/** A name that the map lacks has no mark, and the route tells of it. */
function marks(values: Values): { point: Point; index: number }[] {
  return checkpointsOf(values).flatMap((at, index) => {
    const point = pointOf(values, at);
    return point ? [{ point, index }] : [];
  });
}

export const checkpointTool = (app: App): Tool => ({
  id: "checkpoint",
  label: "Checkpoint",
  hint: "Click to add a checkpoint to the route",
  applies: onWarcraft,
  click: (point) => addCheckpoint(app, snapped(app, point)),
});

export const checkpointHandles = (app: App): Handle[] =>
  marks(app.values).map(({ point, index }) => ({
    point,
    lift,
    move: (to) => app.set({ via: app.values.via.map((old, i) => (i === index ? snapped(app, to) : old)) }),
    remove: () => app.set({ via: app.values.via.toSpliced(index, 1) }),
  }));

export function paintCheckpoints(pen: Pen, values: Values) {
  for (const { point, index } of marks(values)) {
    pen.dot(point, 5, color);
    pen.tag(point, `Via ${index + 1}`, color, lift);
  }
}
