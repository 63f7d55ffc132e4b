import type { App } from "../app";
import { element, find, make } from "../dom";
import type { Handle, MakeFeature } from "../feature";
import { apart, circle, ground, type Point } from "../geometry";
import { makeButton } from "../panels/controls";
import { button, numberField, pointField } from "../panels/widgets";
import type { Stage } from "../stage";
import type { Obstacle } from "../state";
import { plural, pointText } from "../text";

/** In pixels: how near its rim an obstacle is resized, and not moved. */
const rimReach = 6;
/** In pixels: the least radius at which there is room to hold the rim and the body apart. */
const leastWithGrip = 14;

const fromCentre = ({ centre }: Obstacle, point: Point) => apart(ground(centre), ground(point));

/** Laying a rim on a mesh takes hundreds of rays, so it is not done for every frame. */
const rims = new WeakMap<Obstacle, { stage: WeakRef<Stage>; points: Point[] }>();

/** The outline of an obstacle on the ground. A level one would seem to lie across the route on a slope. */
export function rimOf(stage: Stage, obstacle: Obstacle): Point[] {
  const known = rims.get(obstacle);
  if (known?.stage.deref() === stage) return known.points;
  const points = circle(obstacle.centre, obstacle.radius).map((point) => stage.drape(obstacle.centre, point));
  rims.set(obstacle, { stage: new WeakRef(stage), points });
  return points;
}

const gripOf = ({ values: { open } }: App, obstacle: Obstacle) =>
  (open && rimOf(open.stage, obstacle)[0]) ?? obstacle.centre;

const unitsPerPixel = (app: App) => app.camera.span / app.values.viewport.height;
const hasGrip = (app: App, { radius }: Obstacle) => radius >= leastWithGrip * unitsPerPixel(app);

export function addObstacle(app: App, centre: Point) {
  app.set({ obstacles: [...app.values.obstacles, { centre, radius: app.obstacleRadius }] });
}

function change(app: App, index: number, part: Partial<Obstacle>) {
  app.set({ obstacles: app.values.obstacles.map((old, i) => (i === index ? { ...old, ...part } : old)) });
}

const remove = (app: App, index: number) => app.set({ obstacles: app.values.obstacles.toSpliced(index, 1) });

function resize(app: App, index: number, radius: number) {
  if (radius > 0) change(app, index, { radius: Number(radius.toPrecision(3)) });
}

/** Scales the topmost obstacle at a point, or else the next that will be placed. */
export function scaleObstacle(app: App, point: Point | null, factor: number) {
  const { obstacles } = app.values;
  const index = obstacles.findLastIndex((obstacle) => point && fromCentre(obstacle, point) <= obstacle.radius);
  const obstacle = obstacles[index];
  if (obstacle) resize(app, index, obstacle.radius * factor);
  else app.set({ obstacleRadius: Number((app.obstacleRadius * factor).toPrecision(3)) });
}

function handles(app: App, obstacle: Obstacle, index: number): Handle[] {
  const rim = hasGrip(app, obstacle) ? Math.min(obstacle.radius / 4, rimReach * unitsPerPixel(app)) : 0;
  const body: Handle = {
    point: obstacle.centre,
    covers: (point) => fromCentre(obstacle, point) < obstacle.radius - rim,
    move: (centre) => change(app, index, { centre }),
    remove: () => remove(app, index),
  };
  const grip: Handle = {
    point: gripOf(app, obstacle),
    reach: rimReach,
    covers: (point) => fromCentre(obstacle, point) <= obstacle.radius + rim,
    stretch: (to) => resize(app, index, fromCentre(obstacle, to)),
    remove: body.remove,
  };
  return rim > 0 ? [body, grip] : [body];
}

/** The fields of one obstacle. They outlive its changes, so that the focus stays in them. */
function row(app: App, index: number) {
  const name = `obstacle ${index + 1}`;
  const centre = Object.assign(make("input", ""), { ariaLabel: `Centre of ${name}`, spellcheck: false });
  pointField(app, centre, (point) => (point ? change(app, index, { centre: point }) : remove(app, index)));
  const radius = Object.assign(make("input", ""), { type: "number", min: "0.001", step: "any", required: true });
  radius.ariaLabel = radius.title = `Radius of ${name}`;
  radius.onchange = () => radius.reportValidity() && change(app, index, { radius: radius.valueAsNumber });
  const cross = makeButton("×", () => remove(app, index));
  cross.ariaLabel = `Remove ${name}`;
  const show = (obstacle: Obstacle) => {
    centre.value = pointText(obstacle.centre);
    centre.setCustomValidity("");
    radius.valueAsNumber = obstacle.radius;
  };
  return { item: make("li", "", centre, make("span", "quiet", "r"), radius, cross), show };
}

function panel(app: App) {
  numberField(app, "obstacle-radius", "obstacleRadius", () => app.obstacleRadius);
  const next = find("next-obstacle", HTMLInputElement);
  pointField(app, next, (point) => {
    if (point) addObstacle(app, point);
    next.value = "";
  });
  const removeAll = button("clear-obstacles", () => app.set({ obstacles: [] }));
  const rows: ReturnType<typeof row>[] = [];
  app.watch(["obstacles"], ({ obstacles }) => {
    for (const { item } of rows.splice(obstacles.length)) item.remove();
    for (const [i, obstacle] of obstacles.entries()) {
      rows[i] ??= row(app, i);
      rows[i].show(obstacle);
    }
    element("obstacles").append(...rows.map(({ item }) => item).filter((item) => !item.isConnected));
    removeAll.disabled = obstacles.length === 0;
    removeAll.title = `Remove ${plural(obstacles.length, "obstacle")}`;
  });
}

/** The user's obstacles: their list, and how they are taken hold of. The overlay draws their areas. */
export const obstacles: MakeFeature = (app) => {
  panel(app);
  return {
    handles: () =>
      app.values.obstacles
        .map((obstacle, i) => handles(app, obstacle, i))
        .reverse()
        .flat(),
    paint(pen, values) {
      for (const obstacle of values.obstacles.filter((each) => hasGrip(app, each)))
        pen.dot(gripOf(app, obstacle), 4.5, "#ffd9da");
    },
  };
};
