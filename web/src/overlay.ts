// Draws what lies over the map: findings, obstacles, routes and their ends.
import type { Route, Routes } from "./api";
import type { App, OpenMap, Values } from "./app";
import { freshContext } from "./dom";
import { circle, type Point, roundDown, shift } from "./geometry";
import { Pen } from "./pen";
import { missedPoint } from "./route/ends";
import { rimOf } from "./route/obstacles";
import { brief } from "./text";

/** The two routes have the colours that they have in walkmap's pictures. */
const colors = {
  route: "#28c8ff",
  game: "#ff8c14",
  partial: "#ffd23f",
  start: "#3ddc84",
  goal: "#ff5d6c",
  obstacle: "#e5484d",
};

/** A route that does not arrive is dashed, in a colour of its own. The legs that are not walked are thin. */
function drawRoute(pen: Pen, { points, links = [], status }: Route, color: string, width: number) {
  const arrives = status === "ok";
  let start = 0;
  for (const leg of [...links.map((link) => link.at), points.length]) {
    pen.line(points.slice(start, leg + 1), color, width, arrives ? [] : [9, 9]);
    pen.line(points.slice(leg, leg + 2), color, 1.5, [6, 8]);
    start = leg + 1;
  }
}

function drawRoutes(pen: Pen, routes: Routes, values: Values) {
  const { shortest, likely } = routes;
  const arrives = shortest.status === "ok";
  // Where the two coincide, the game's runs down the middle of the shortest.
  drawRoute(pen, shortest, arrives ? colors.route : colors.partial, likely ? 9 : 3);
  if (likely) drawRoute(pen, likely, colors.game, 2.5);
  const missed = missedPoint(values, routes);
  if (shortest.nearest && missed) {
    pen.line([shortest.nearest.point, missed], "#ffffff", 1.5, [2, 6]);
    pen.dot(shortest.nearest.point, 3.5, "#ffffff");
  }
  const end = shortest.points.at(-1);
  if (end && !arrives) pen.dot(end, 7, colors.partial, "×");
}

/** The outline of the unit if it stood at a point. */
function footprint({ scene }: OpenMap, { size, radius }: Values, at: Point): Point[] {
  if (radius > 0) return circle(at, radius);
  if (scene.kind === "mesh") return [];
  const low = (-Math.floor(size / 2) - 0.5) * scene.cell_size;
  const high = low + size * scene.cell_size;
  return [shift(at, low, low), shift(at, high, low), shift(at, high, high), shift(at, low, high), shift(at, low, low)];
}

function drawScale(context: CanvasRenderingContext2D, { viewport: size }: Values, span: number) {
  const length = roundDown((130 * span) / size.height);
  const pixels = (length * size.height) / span;
  const [left, bottom] = [size.width - 22 - pixels, size.height - 19];
  context.fillStyle = "#1a2029dd";
  context.beginPath();
  context.roundRect(left - 10, bottom - 21, pixels + 20, 28, 6);
  context.fill();
  context.fillStyle = "#e4e9f0";
  context.fillRect(left, bottom - 1, pixels, 2);
  context.fillText(brief(length), left + pixels / 2, bottom - 10);
}

export function drawOverlay(canvas: HTMLCanvasElement, app: App) {
  const context = freshContext(canvas);
  const { values } = app;
  const { open, routes, hovered } = values;
  if (!open) return;
  const pen = new Pen(context, open.stage);
  for (const feature of app.features) feature.paint?.(pen, values);
  for (const obstacle of values.obstacles) {
    pen.area(rimOf(open.stage, obstacle), colors.obstacle, "90");
    pen.dot(obstacle.centre, 4, "#ffffff");
  }
  if (routes && !(routes instanceof Error)) drawRoutes(pen, routes, values);
  if (hovered && values.tool === "obstacle") {
    pen.area(rimOf(open.stage, { centre: hovered, radius: app.obstacleRadius }), colors.obstacle);
  } else if (hovered) {
    pen.area(footprint(open, values, hovered), "#ffffff");
  }
  for (const feature of app.features.toReversed()) feature.label?.(pen, values);
  if (values.from) pen.dot(values.from, 9, colors.start, "A");
  if (values.to) pen.dot(values.to, 9, colors.goal, "B");
  open.stage.label?.(pen, values);
  if (open.scene.kind === "grid" || values.top) drawScale(context, values, app.camera.span);
}
