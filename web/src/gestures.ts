import type { App } from "./app";
import { orbit } from "./camera";
import type { Handle } from "./feature";
import { apart, between, type Pixel, type Point } from "./geometry";

/** In pixels: how near a press must be to take hold of a mark, and how far it may move and still be a click. */
const [reach, slack] = [13, 4];

function handles(app: App): Handle[] {
  const ends = (["to", "from"] as const).flatMap((key) => {
    const point = app.values[key];
    return point
      ? [{ point, move: (to: Point) => app.set({ [key]: to }), remove: () => app.set({ [key]: null }) }]
      : [];
  });
  const obstacles = app.values.obstacles.map(({ centre, radius }, i) => ({
    point: centre,
    move: (to: Point) => app.set({ obstacles: app.values.obstacles.with(i, { centre: to, radius }) }),
    remove: () => app.set({ obstacles: app.values.obstacles.toSpliced(i, 1) }),
  }));
  return [...ends, ...obstacles, ...app.features.flatMap((feature) => feature.handles?.() ?? [])];
}

interface Press {
  start: Pixel;
  handle: Handle | undefined;
  dragged: boolean;
  /** With another button than the first, or with Shift. */
  other: boolean;
}

/** Turns mouse, touch and keys on the map into changes of state. */
export class Gestures {
  private readonly pointers = new Map<number, Pixel>();
  private press: Press | null = null;

  constructor(
    private readonly app: App,
    private readonly canvas: HTMLCanvasElement,
    private readonly hover: (pixel: Pixel | null) => void,
  ) {}

  listen() {
    const { canvas } = this;
    canvas.addEventListener("pointerdown", (event) => this.down(event));
    canvas.addEventListener("pointermove", (event) => this.move(event));
    canvas.addEventListener("pointerup", (event) => this.up(event));
    canvas.addEventListener("pointercancel", (event) => this.up(event));
    canvas.addEventListener("pointerleave", () => this.hover(null));
    canvas.addEventListener("wheel", (event) => this.wheel(event), { passive: false });
    canvas.addEventListener("keydown", (event) => this.key(event));
    canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  }

  private get stage() {
    return this.app.values.open?.stage;
  }

  private handleAt(pixel: Pixel): Handle | undefined {
    return handles(this.app).find(({ point }) => {
      const at = this.stage?.project(point);
      return at && apart(at, pixel) <= reach;
    });
  }

  private down(event: PointerEvent) {
    const start: Pixel = [event.offsetX, event.offsetY];
    this.canvas.setPointerCapture(event.pointerId);
    this.pointers.set(event.pointerId, start);
    const other = event.button !== 0 || event.shiftKey;
    this.press = this.pointers.size > 1 ? null : { start, handle: this.handleAt(start), dragged: false, other };
  }

  private move(event: PointerEvent) {
    const pixel: Pixel = [event.offsetX, event.offsetY];
    const last = this.pointers.get(event.pointerId);
    if (!last) {
      this.canvas.style.cursor = this.handleAt(pixel) ? "grab" : "";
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
    this.canvas.style.cursor = "grabbing";
    const [right, down] = [pixel[0] - last[0], pixel[1] - last[1]];
    if (press.handle && !press.other) {
      const point = this.stage?.pick(pixel);
      if (point) press.handle.move?.(point);
    } else if (app.values.open?.scene.kind === "mesh" && !app.values.top && !press.other) {
      app.moveCamera(orbit(app.camera, right, down));
    } else {
      this.pan(right, down);
    }
  }

  private pan(right: number, down: number) {
    if (this.stage) this.app.moveCamera({ ...this.app.camera, centre: this.stage.panned(right, down) });
  }

  private pinch(last: Pixel, pixel: Pixel, second: Pixel) {
    this.pan((pixel[0] - last[0]) / 2, (pixel[1] - last[1]) / 2);
    const [x, y] = between(pixel, second, 0.5);
    this.app.zoom((apart(pixel, second) + 1) / (apart(last, second) + 1), this.stage?.anchor([x, y]));
  }

  private up(event: PointerEvent) {
    const { press } = this;
    this.pointers.delete(event.pointerId);
    this.press = null;
    this.canvas.style.cursor = "";
    if (!press || press.dragged || event.type === "pointercancel") return;
    if (press.other) press.handle?.remove?.();
    else if (press.handle) press.handle.select?.();
    else this.click(press.start);
  }

  private click(pixel: Pixel) {
    const { app } = this;
    const { tool, from, obstacles } = app.values;
    const point = this.stage?.pick(pixel);
    if (!point) return;
    const other = app.tools.find(({ id }) => id === tool);
    if (other) other.click(point);
    else if (tool === "obstacle") app.set({ obstacles: [...obstacles, { centre: point, radius: app.obstacleRadius }] });
    else app.set(from ? { to: point } : { from: point });
  }

  private wheel(event: WheelEvent) {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 32);
    const rate = event.ctrlKey ? 0.01 : 0.002; // a pinch on a touchpad comes as a slow wheel with Ctrl
    this.app.zoom(Math.exp(-pixels * rate), this.stage?.anchor([event.offsetX, event.offsetY]));
  }

  private key(event: KeyboardEvent) {
    const { app } = this;
    const actions: Record<string, () => void> = {
      ArrowLeft: () => this.pan(60, 0),
      ArrowRight: () => this.pan(-60, 0),
      ArrowUp: () => this.pan(0, 60),
      ArrowDown: () => this.pan(0, -60),
      "+": () => app.zoom(1.5),
      "=": () => app.zoom(1.5),
      "-": () => app.zoom(1 / 1.5),
      f: () => app.fly(null),
      Escape: () => app.set({ from: null, to: null, finding: 0 }),
    };
    const action = actions[event.key];
    if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    action();
  }
}
