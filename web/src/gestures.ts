import type { App } from "./app";
import { orbit } from "./camera";
import { apart, between, type Pixel } from "./geometry";
import { type Grab, grabAt, levelWith } from "./grab";
import type { History } from "./history";
import { groundAt } from "./panels/miss";
import { snapEnd } from "./route/ends";
import { addObstacle } from "./route/obstacles";

/** In pixels: how far a press may move and still be a click. */
const slack = 4;

/** Is told the pixel under the pointer, or null when that has left. */
export type Hover = (pixel: Pixel | null) => void;

/** Selects the mark at a pixel, or else uses the tool there. */
export function clickAt(app: App, pixel: Pixel) {
  const { tool, from } = app.values;
  const grab = grabAt(app, pixel);
  if (grab?.handle.select) return grab.handle.select();
  if (grab && !grab.offset && !grab.handle.covers) return;
  const point = groundAt(app, pixel);
  if (!point) return;
  const other = app.tools.find(({ id }) => id === tool);
  if (other) other.click(point);
  else if (tool === "obstacle") addObstacle(app, point);
  else snapEnd(app, from ? "to" : "from", point);
}

function cursorFor(grab: Grab | null): string {
  if (!grab) return "";
  if (grab.handle.stretch) return "ew-resize";
  return grab.handle.move ? "grab" : "pointer";
}

interface Press {
  start: Pixel;
  grab: Grab | null;
  dragged: boolean;
  /** With another button than the first, or with Shift. */
  other: boolean;
}

/** Turns mouse and touch on the map into changes of state. */
export class Gestures {
  private readonly pointers = new Map<number, Pixel>();
  private press: Press | null = null;

  constructor(
    private readonly app: App,
    private readonly canvas: HTMLCanvasElement,
    private readonly history: History,
    private readonly hover: Hover,
  ) {}

  listen() {
    const { canvas } = this;
    canvas.addEventListener("pointerdown", (event) => this.down(event));
    canvas.addEventListener("pointermove", (event) => this.move(event));
    canvas.addEventListener("pointerup", (event) => this.up(event));
    canvas.addEventListener("pointercancel", (event) => this.up(event));
    canvas.addEventListener("pointerleave", () => this.hover(null));
    canvas.addEventListener("wheel", (event) => this.wheel(event), { passive: false });
    canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  }

  private get stage() {
    return this.app.values.open?.stage;
  }

  private down(event: PointerEvent) {
    const start: Pixel = [event.offsetX, event.offsetY];
    this.canvas.setPointerCapture(event.pointerId);
    this.pointers.set(event.pointerId, start);
    const other = event.button !== 0 || event.shiftKey;
    this.press = this.pointers.size > 1 ? null : { start, grab: grabAt(this.app, start), dragged: false, other };
    this.history.hold();
  }

  private move(event: PointerEvent) {
    const pixel: Pixel = [event.offsetX, event.offsetY];
    const last = this.pointers.get(event.pointerId);
    if (!last) {
      this.canvas.style.cursor = cursorFor(grabAt(this.app, pixel));
      this.hover(pixel);
    } else if (!this.press || this.press.dragged || apart(pixel, this.press.start) > slack) {
      this.pointers.set(event.pointerId, pixel);
      const second = [...this.pointers].find(([id]) => id !== event.pointerId)?.[1];
      if (second) this.pinch(last, pixel, second);
      else if (this.press) this.drag(this.press, last, pixel);
    }
  }

  private drag(press: Press, last: Pixel, pixel: Pixel) {
    const { app } = this;
    if (!press.dragged) this.hover(null);
    press.dragged = true;
    const [right, down] = [pixel[0] - last[0], pixel[1] - last[1]];
    const { handle, offset } = (!press.other && press.grab) || {};
    if (!handle?.stretch) this.canvas.style.cursor = "grabbing";
    if (handle?.stretch) {
      const point = levelWith(app, handle.point, pixel);
      if (point) handle.stretch(point);
    } else if (handle?.move) {
      const [x, y] = offset ?? [0, handle.lift ?? 0];
      const point = this.stage?.pick([pixel[0] + x, pixel[1] + y]);
      if (point) handle.move(point);
    } else if (app.orbits && !press.other) {
      app.moveCamera(orbit(app.camera, right, down));
    } else {
      app.pan(right, down);
    }
  }

  private pinch(last: Pixel, pixel: Pixel, second: Pixel) {
    this.app.pan((pixel[0] - last[0]) / 2, (pixel[1] - last[1]) / 2);
    const [x, y] = between(pixel, second, 0.5);
    this.app.zoom((apart(pixel, second) + 1) / (apart(last, second) + 1), this.stage?.anchor([x, y]));
  }

  private up(event: PointerEvent) {
    const { press } = this;
    this.pointers.delete(event.pointerId);
    this.press = null;
    this.canvas.style.cursor = "";
    this.history.release();
    if (!press || press.dragged || event.type === "pointercancel") return;
    if (press.other) press.grab?.handle.remove?.();
    else clickAt(this.app, press.start);
  }

  private wheel(event: WheelEvent) {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 32);
    const rate = event.ctrlKey ? 0.01 : 0.002; // a pinch on a touchpad comes as a slow wheel with Ctrl
    this.app.zoom(Math.exp(-pixels * rate), this.stage?.anchor([event.offsetX, event.offsetY]));
  }
}
