import { between, type Pixel, type Point } from "./geometry";
import type { Stage } from "./stage";

const ink = "#11151c";

/** Draws marks at points of the world, in sizes that zooming does not change. Colours are #rrggbb. */
export class Pen {
  constructor(
    private readonly context: CanvasRenderingContext2D,
    private readonly stage: Pick<Stage, "project">,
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
    const path = this.trace(points);
    this.context.setLineDash(dashes);
    this.stroke(path, `${ink}c0`, width + 2.5);
    this.stroke(path, color, width);
    this.context.setLineDash([]);
  }

  area(points: readonly Point[], color: string, opacity = "30") {
    const path = this.trace(points);
    this.fill(path, color + opacity);
    this.stroke(path, color, 1.5);
  }

  dot(point: Point, radius: number, color: string, text = "") {
    const pixel = this.stage.project(point);
    if (!pixel) return;
    const path = new Path2D();
    path.arc(...pixel, radius, 0, 2 * Math.PI);
    this.badge(path, pixel, color, text, Math.min(3, radius / 2));
  }

  tag(point: Point, text: string, color: string) {
    const pixel = this.stage.project(point);
    if (!pixel) return;
    const width = this.context.measureText(text).width + 8;
    const path = new Path2D();
    path.roundRect(pixel[0] - width / 2, pixel[1] - 8, width, 16, 4);
    this.badge(path, pixel, color, text, 2);
  }

  private badge(path: Path2D, [x, y]: Pixel, color: string, text: string, rim: number) {
    this.stroke(path, ink, rim);
    this.fill(path, color);
    this.context.fillStyle = ink;
    if (text) this.context.fillText(text, x, y + 0.5);
  }
}
