// Draws what lies over the map: findings, obstacles, routes and their ends.
import type { Routes } from "./api";
import type { App, OpenMap, Values } from "./app";
import { freshContext } from "./dom";
import { circle, type Point, roundDown, shift } from "./geometry";
import { Pen } from "./pen";
import type { Stage } from "./stage";
import { brief } from "./text";

const colors = { route: "#ffd23f", game: "#4cc9ff", start: "#3ddc84", goal: "#ff5d6c", obstacle: "#e5484d" };

function drawRoutes(pen: Pen, stage: Stage, { shortest, likely }: Routes, { from, to }: Values) {
  let start = 0;
  for (const leg of [...(shortest.links ?? []).map((link) => link.at), shortest.points.length]) {
    for (const { points, hidden } of stage.sight(shortest.points.slice(start, leg + 1))) {
      if (hidden) pen.line(points, colors.route, 1.5, [0.5, 5]);
      else pen.line(points, colors.route, likely ? 4.5 : 3);
    }
    pen.line(shortest.points.slice(leg, leg + 2), colors.route, 1.5, [6, 8]);
    start = leg + 1;
  }
  if (likely) pen.line(likely.points, colors.game, 2);
  const missed = shortest.status === "start-blocked" ? from : to;
  if (shortest.nearest && missed) {
    pen.line([shortest.nearest.point, missed], "#ffffff", 1.5, [2, 6]);
    pen.dot(shortest.nearest.point, 3.5, "#ffffff");
  }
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
  for (const { centre, radius } of values.obstacles) {
    pen.area(circle(centre, radius), colors.obstacle, "90");
    pen.dot(centre, 4, "#ffffff");
  }
  if (routes && !(routes instanceof Error)) drawRoutes(pen, open.stage, routes, values);
  if (hovered && values.tool === "obstacle") pen.area(circle(hovered, app.obstacleRadius), colors.obstacle);
  else if (hovered) pen.area(footprint(open, values, hovered), "#ffffff");
  if (values.from) pen.dot(values.from, 9, colors.start, "A");
  if (values.to) pen.dot(values.to, 9, colors.goal, "B");
  if (open.scene.kind === "grid" || values.top) drawScale(context, values, app.camera.span);
}
