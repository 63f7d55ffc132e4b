import { between, type Pixel, type Point, shift } from "./geometry";
import type { Stage } from "./stage";
import type { Tint } from "./tint";

const ink = "#11151c";
/** The opacity of a mark that lies behind a wall or another floor. */
const faint = 0.38;
/** In pixels: the radius below which a disc is not drawn smaller, and that from which it gets a rim. */
const [leastDisc, rimmedDisc] = [2, 3];
/** In pixels: half the height of a badge with text, and the lifts that a name tries in turn. */
const tagHalf = 8;
const nameLifts = [0, -21, 21];

/** A part of the screen. */
type Box = readonly [left: number, top: number, right: number, bottom: number];

const overlap = (a: Box, b: Box) => a[0] < b[2] && b[0] < a[2] && a[1] < b[3] && b[1] < a[3];

/**
 * Draws marks at points of the world, in sizes that zooming does not change. Colours are #rrggbb.
 * What is out of sight is drawn faint, and a line dotted.
 */
export class Pen {
  /** What the marks with text cover so far. */
  private readonly taken: Box[] = [];

  constructor(
    private readonly context: CanvasRenderingContext2D,
    private readonly stage: Pick<Stage, "project" | "scaleAt" | "hides" | "sight">,
  ) {
    Object.assign(context, { lineJoin: "round", lineCap: "round", textAlign: "center", textBaseline: "middle" });
    context.font = "bold 11px system-ui, sans-serif";
  }

  /** The pixel at which the way from a visible point to a hidden one leaves the view. */
  private lastSeen(visible: Point, hidden: Point): Pixel | null {
    let [near, far] = [visible, hidden];
    for (let i = 0; i < 16; i++) {
      const middle = between(near, far, 0.5);
      if (this.stage.project(middle)) near = middle;
      else far = middle;
    }
    return this.stage.project(near);
  }

  private trace(points: readonly Point[]): Path2D {
    const path = new Path2D();
    let before: { point: Point; pixel: Pixel | null } | null = null;
    for (const point of points) {
      const pixel = this.stage.project(point);
      const entry = pixel && before && !before.pixel && this.lastSeen(point, before.point);
      const end = pixel ?? (before?.pixel && this.lastSeen(before.point, point));
      if (entry) path.moveTo(...entry);
      if (end) path.lineTo(...end);
      before = { point, pixel };
    }
    return path;
  }

  private stroke(path: Path2D, color: string, width: number) {
    Object.assign(this.context, { strokeStyle: color, lineWidth: width });
    this.context.stroke(path);
  }

  private fill(path: Path2D, color: string) {
    this.context.fillStyle = color;
    this.context.fill(path);
  }

  line(points: readonly Point[], color: string, width: number, dashes: number[] = []) {
    for (const stretch of this.stage.sight(points)) {
      const path = this.trace(stretch.points);
      const shown = stretch.hidden ? 1.5 : width;
      this.context.setLineDash(stretch.hidden ? [0.5, 5] : dashes);
      this.stroke(path, `${ink}c0`, shown + 2.5);
      this.stroke(path, color, shown);
    }
    this.context.setLineDash([]);
  }

  /** An area may dip into uneven ground, so it counts as hidden only if all of its rim is. */
  area(points: readonly Point[], color: string, opacity = "30") {
    const path = this.trace(points);
    const stride = Math.ceil(points.length / 12);
    const hidden = points.every((point, i) => i % stride !== 0 || this.stage.hides(point));
    this.context.globalAlpha = hidden ? faint : 1;
    this.fill(path, color + opacity);
    this.stroke(path, color, 1.5);
    this.context.globalAlpha = 1;
  }

  /** Draws a mark at a point's pixel, if it has one. */
  private at(point: Point, lift: number, draw: (pixel: Pixel) => void) {
    const pixel = this.stage.project(point);
    if (!pixel) return;
    this.context.globalAlpha = this.stage.hides(point) ? faint : 1;
    draw([pixel[0], pixel[1] - lift]);
    this.context.globalAlpha = 1;
  }

  dot(point: Point, radius: number, color: string, text = "", lift = 0) {
    this.at(point, lift, (pixel) => {
      const path = new Path2D();
      path.arc(...pixel, radius, 0, 2 * Math.PI);
      if (lift > radius) {
        const tail = new Path2D(`M${pixel[0] - radius / 2} ${pixel[1]}l${radius / 2} ${lift}l${radius / 2} ${-lift}`);
        this.badge(tail, pixel, color, "", 3);
      }
      this.badge(path, pixel, color, text, Math.min(3, radius / 2));
      const [x, y] = pixel;
      if (text) this.taken.push([x - radius, y - radius, x + radius, y + Math.max(radius, lift)]);
    });
  }

  private boxOf([x, y]: Pixel, text: string): Box {
    const half = this.context.measureText(text).width / 2 + 4;
    return [x - half, y - tagHalf, x + half, y + tagHalf];
  }

  private plate(pixel: Pixel, text: string, color: string): Box {
    const box = this.boxOf(pixel, text);
    const path = new Path2D();
    path.roundRect(box[0], box[1], box[2] - box[0], box[3] - box[1], 4);
    this.badge(path, pixel, color, text, 2);
    return box;
  }

  /** Text on a badge, so many pixels above a point. */
  tag(point: Point, text: string, color: string, lift = 0) {
    this.at(point, lift, (pixel) => this.taken.push(this.plate(pixel, text, color)));
  }

  /** Like tag, but it steps aside for the marks with text that are drawn already, where there is room. */
  name(point: Point, text: string, color: string, lift = 0) {
    this.at(point, lift, ([x, y]) => {
      const isFree = (pixel: Pixel) => {
        const box = this.boxOf(pixel, text);
        return !this.taken.some((other) => overlap(box, other));
      };
      this.plate(nameLifts.map((more): Pixel => [x, y - more]).find(isFree) ?? [x, y], text, color);
    });
  }

  label(point: Point, text: string, color = "#ffffff", lift = 0) {
    this.at(point, lift, (pixel) => {
      Object.assign(this.context, { strokeStyle: ink, lineWidth: 3, fillStyle: color });
      this.context.strokeText(text, ...pixel);
      this.context.fillText(text, ...pixel);
    });
  }

  private badge(path: Path2D, [x, y]: Pixel, color: string, text: string, rim: number) {
    this.stroke(path, ink, rim);
    this.fill(path, color);
    this.context.fillStyle = ink;
    if (text) this.context.fillText(text, x, y + 0.5);
  }

  /** Many discs with a radius in the world's units. Each is filled alone: one path of them all is far slower. */
  discs(centres: readonly Point[], radius: number, color: string) {
    const { context, stage } = this;
    const { clientWidth, clientHeight } = context.canvas;
    Object.assign(context, { fillStyle: color, strokeStyle: ink, lineWidth: 1 });
    for (const centre of centres) {
      const [x, y] = stage.project(centre) ?? [-Infinity, 0];
      const pixels = Math.max(leastDisc, radius * stage.scaleAt(centre));
      if (!(x > -pixels && y > -pixels && x < clientWidth + pixels && y < clientHeight + pixels)) continue;
      context.globalAlpha = stage.hides(centre) ? faint : 1;
      context.beginPath();
      context.arc(x, y, pixels, 0, 2 * Math.PI);
      context.fill();
      if (pixels >= rimmedDisc) context.stroke();
    }
    context.globalAlpha = 1;
  }

  cells(tint: Tint) {
    const [first] = tint.cells;
    if (first?.centre.length === 2) this.picture(tint);
    else this.squares(tint);
  }

  private picture({ picture, low, side }: Tint) {
    const { context } = this;
    const [from, to] = [-0.5, 0.5].map((share) => this.stage.project(shift(low, share * side, share * side)));
    if (!from || !to) return;
    context.save();
    context.transform(to[0] - from[0], 0, 0, to[1] - from[1], ...from);
    context.imageSmoothingEnabled = false;
    context.drawImage(picture, 0, 0);
    context.restore();
  }

  private squares({ cells, side }: Tint) {
    const half = side / 2;
    for (const { centre, color } of cells) {
      const corners = [shift(centre, -half, -half), shift(centre, half, -half), shift(centre, half, half)];
      this.at(centre, 0, () => this.fill(this.trace([...corners, shift(centre, -half, half)]), color));
    }
  }
}
