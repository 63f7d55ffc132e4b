// What a cell of the review's tables is about, and how the map shows it.
import { changesOf, type Route } from "../api";
import type { App } from "../app";
import { barMargin } from "../camera";
import { circle, type Point, shift } from "../geometry";
import { Inquiry } from "../inquiry";
import type { Pen } from "../pen";
import { brief } from "../text";
import { box } from "./buildings";

/** One mark of a subject. */
export type Part =
  | { kind: "place"; at: Point; label: string }
  | { kind: "ring"; at: Point; radius: number }
  | { kind: "tree"; at: Point }
  /** The server finds its route. */
  | { kind: "walk"; from: string; to: Point | string }
  | { kind: "legs"; legs: Point[][] };

export type Subject = readonly Part[];

const color = "#ff5ce1";
const halfTree = 64;
/** In world units: the least ground that is shown round a subject. */
const margin = 400;

const cornersRound = (at: Point, reach: number) => [shift(at, -reach, -reach), shift(at, reach, reach)] as const;

function paintLegs(pen: Pen, legs: readonly Point[][]) {
  for (const [i, leg] of legs.entries()) {
    pen.line(leg, color, 3);
    pen.line([...leg.slice(-1), ...(legs[i + 1]?.slice(0, 1) ?? [])], color, 1.5, [6, 8]); // a Way Gate
  }
}

function legsOf({ points, links = [] }: Route): Point[][] {
  const starts = [0, ...links.map(({ at }) => at + 1)];
  return starts.map((start, i) => points.slice(start, starts[i + 1]));
}

function paintPart(pen: Pen, part: Part) {
  if (part.kind === "legs") paintLegs(pen, part.legs);
  if (part.kind === "ring") pen.area(circle(part.at, part.radius), color, "18");
  if (part.kind === "tree") pen.area(box(...cornersRound(part.at, halfTree)), color, "80");
}

function pointsOf(part: Part): Point[] {
  if (part.kind === "walk") return [];
  if (part.kind === "legs") return part.legs.flat();
  return part.kind === "ring" ? circle(part.at, part.radius) : [part.at];
}

/** Draws the chosen subject, with the routes of its walks. */
export class Showing {
  readonly walks: Inquiry<{ answers: Route[] }>;
  private wantsFrame = false;

  constructor(
    private readonly app: App,
    private readonly subject: () => Subject,
  ) {
    this.walks = new Inquiry(app, "path/batch", ({ walker }) => {
      const walks = subject().filter((part) => part.kind === "walk");
      const queries = walks.map(({ from, to }) => ({ from, to, unit: { size: walker } }));
      return queries.length > 0 ? { queries, ...changesOf(app) } : null;
    });
  }

  follow(react: () => void) {
    this.walks.follow(() => {
      if (this.wantsFrame) this.frame();
      react();
    });
  }

  /** Those of an earlier subject would mislead. */
  get routes(): Route[] {
    return (!this.walks.busy && this.walks.answer?.answers) || [];
  }

  /** Flies to the whole subject, as soon as its routes are known. */
  frame() {
    this.wantsFrame = this.walks.busy;
    const { open, viewport, top } = this.app.values;
    const points = [...this.subject().flatMap(pointsOf), ...this.routes.flatMap((route) => route.points)];
    if (!open || this.wantsFrame || points.length === 0) return;
    const room = points.flatMap((point) => cornersRound(point, margin));
    const wider = barMargin(viewport.height);
    const camera = open.stage.frame(room, this.app.camera, { ...viewport, height: viewport.height / wider }, top);
    this.app.fly({ ...camera, span: camera.span * wider });
  }

  describe(): string {
    const lengths = this.routes.map(({ length }) => brief(Math.round(length)));
    return this.walks.error || (lengths.length > 0 ? `On the map: ${lengths.join(" · ")}` : "");
  }

  paintGround(pen: Pen) {
    for (const route of this.routes) paintLegs(pen, legsOf(route));
    for (const part of this.subject()) paintPart(pen, part);
  }

  paintLabels(pen: Pen) {
    for (const part of this.subject()) if (part.kind === "place") pen.tag(part.at, part.label, color, 19);
  }
}
