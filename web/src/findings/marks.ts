import type { Values } from "../app";
import type { Point } from "../geometry";
import type { Pen } from "../pen";
import type { Patch } from "../stage";
import type { Instance, Shape } from "./api";
import { type Choice, choiceOf, listOf } from "./choice";

const rankColors = { error: "#ff6b6b", warning: "#ffa528", note: "#82beff" };
/** For the fault, and then for what explains it. No map has these. */
const shapeColors = ["#ff2e88", "#ffe93d", "#3dffc5", "#ffffff"];
/** More pins than this would hide the map. The chosen finding always has its own. */
const maxPins = 40;
/** More triangles than this are an area, whose inner edges would only distract. */
const maxOutlined = 2;

/** The colour of each label of an instance. */
export function colorsOf({ shapes }: Instance): Map<string, string> {
  const labels = [...new Set(shapes.map(({ label }) => label))];
  return new Map(labels.map((label, i) => [label, shapeColors[i % shapeColors.length] ?? ""]));
}

const isArea = ({ kind }: Shape) => kind === "boxes" || kind === "triangles";

/** The chosen instance, with its fault on top, and under it more faintly the faults of the others. */
export function patchesOf({ finding, instance }: Choice): Patch[] {
  if (!instance) return [];
  const faults = finding.illustration.instances.flatMap((other) =>
    other === instance ? [] : other.shapes.slice(0, 1),
  );
  // Instances may share their ground, which would then get darker with each.
  const identity = ({ points }: Shape) => `${points.length} ${points.slice(0, 3)}`;
  const distinct = new Map(faults.filter(isArea).map((shape) => [identity(shape), shape.points]));
  for (const shape of instance.shapes) distinct.delete(identity(shape));
  const colors = colorsOf(instance);
  const own = instance.shapes
    .filter(isArea)
    .map(({ points, label }) => ({ points, color: colors.get(label) ?? "", strong: true }));
  return [
    ...[...distinct.values()].map((points) => ({ points, color: shapeColors[0] ?? "", strong: false })),
    ...own.reverse(),
  ];
}

const inGroups = (points: readonly Point[], size: number) =>
  Array.from({ length: points.length / size }, (_, i) => points.slice(i * size, (i + 1) * size));

function drawShape(pen: Pen, { kind, points }: Shape, color: string) {
  if (kind === "route") pen.line(points, color, 3);
  if (kind === "points") for (const point of points) pen.dot(point, 4.5, color);
  if (kind === "segments") {
    for (const ends of inGroups(points, 2)) pen.line(ends, color, 3, points[0]?.length === 2 ? [6, 8] : []);
  }
  if (kind === "triangles" && points.length <= 3 * maxOutlined) {
    for (const corners of inGroups(points, 3)) pen.line([...corners, ...corners.slice(0, 1)], color, 1.5);
  }
}

export interface Pin {
  point: Point;
  finding: number;
  instance: number;
  /** In pixels. A pin stands above its place, so as not to cover what is wrong there. */
  radius: number;
  lift: number;
  color: string;
  text: string;
}

/** A pin for each finding that has a place, and a small one for each other instance of the chosen one. The last is on top. */
export function pinsOf(values: Values): Pin[] {
  const choice = choiceOf(values);
  const pins = (listOf(values) ?? []).slice(0, maxPins).flatMap((finding, i): Pin[] => {
    const point = finding.illustration.instances[0]?.position;
    const look = { radius: 8, lift: 20, color: rankColors[finding.rank], text: String(i + 1) };
    return point && finding !== choice?.finding ? [{ point, finding: i + 1, instance: 1, ...look }] : [];
  });
  pins.reverse();
  if (!choice?.instance) return pins;
  const { finding } = values;
  const { instances } = choice.finding.illustration;
  const color = rankColors[choice.finding.rank];
  const own = instances.map(({ position }, k) => ({
    point: position,
    finding,
    instance: k + 1,
    radius: 4,
    lift: 0,
    color,
    text: "",
  }));
  const chosen = own.splice(instances.indexOf(choice.instance), 1);
  return [...pins, ...own, ...chosen.map((pin) => ({ ...pin, radius: 11, lift: 26, text: String(finding) }))];
}

export function drawChoice(pen: Pen, values: Values) {
  const instance = choiceOf(values)?.instance;
  if (!instance) return;
  const colors = colorsOf(instance);
  for (const shape of instance.shapes.toReversed()) drawShape(pen, shape, colors.get(shape.label) ?? "");
}

export function drawPins(pen: Pen, values: Values) {
  for (const { point, radius, color, text, lift } of pinsOf(values)) pen.dot(point, radius, color, text, lift);
}
