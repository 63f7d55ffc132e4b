import type { App } from "./app";
import { orbit } from "./camera";
import { element } from "./dom";
import type { Pixel, Point } from "./geometry";
import { clickAt, type Hover } from "./gestures";
import { grabAt } from "./grab";
import type { History } from "./history";
import { groundAt } from "./panels/miss";
import { noEnds, snapEnd } from "./route/ends";
import { addObstacle, scaleObstacle } from "./route/obstacles";

/** In pixels: how far an arrow key pans, and how far with Shift. */
const [stride, nudge] = [60, 6];

/** Whether the focused element has its own use for a key. */
function isTaken({ target, key }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false;
  if (target.matches("input:not([type=checkbox]), select, textarea")) return true;
  return key === "Enter" && target.matches("button, a, summary, input, [tabindex]:not(canvas)");
}

/** The keys of the whole page. They act under the pointer, or at a crosshair in the middle of the map. */
export class Keys {
  private readonly crosshair = element("crosshair");
  private pointer: Pixel | null = null;

  constructor(
    private readonly app: App,
    private readonly history: History,
    private readonly hover: Hover,
  ) {}

  listen(canvas: HTMLCanvasElement) {
    addEventListener("keydown", (event) => this.key(event));
    canvas.addEventListener("pointermove", (event) => {
      this.pointer = [event.offsetX, event.offsetY];
      this.crosshair.hidden = true;
    });
    canvas.addEventListener("pointerenter", () => {
      // A list would take a letter for the choice of another map.
      if (document.activeElement instanceof HTMLSelectElement) document.activeElement.blur();
    });
    canvas.addEventListener("pointerleave", () => {
      this.pointer = null;
    });
    canvas.addEventListener("focus", () => canvas.matches(":focus-visible") && this.aim());
    this.app.watch(["camera", "top"], () => this.crosshair.hidden || this.aim());
  }

  /** Shows the crosshair, and returns its pixel. */
  private aim(): Pixel {
    const { width, height } = this.app.values.viewport;
    const middle: Pixel = [width / 2, height / 2];
    this.pointer = null;
    this.crosshair.hidden = false;
    this.hover(middle);
    return middle;
  }

  private get pixel(): Pixel {
    return this.pointer ?? this.aim();
  }

  private get point(): Point | null {
    return this.app.values.open?.stage.pick(this.pixel) ?? null;
  }

  private key(event: KeyboardEvent) {
    const altGraph = event.getModifierState("AltGraph"); // many keyboards need it for brackets
    if (event.defaultPrevented || (event.altKey && !altGraph)) return;
    if (isTaken(event)) {
      // Escape leaves a field, so that the keys can be had again.
      if (event.key === "Escape") element("overlay").focus();
      return;
    }
    const name = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    const actions = (event.ctrlKey || event.metaKey) && !altGraph ? this.commands(event) : this.actions(event);
    const action = actions[name];
    if (!action) return;
    event.preventDefault();
    action();
  }

  private commands({ shiftKey }: KeyboardEvent): Record<string, () => void> {
    const { history } = this;
    return { z: () => (shiftKey ? history.redo() : history.undo()), y: () => history.redo() };
  }

  private actions({ shiftKey }: KeyboardEvent): Record<string, () => void> {
    const { app } = this;
    const help = element("keys");
    const pan = (right: number, down: number) => () => {
      const pixels = shiftKey ? nudge : stride;
      this.aim();
      app.pan(right * pixels, down * pixels);
    };
    const turn = (right: number) => () => app.orbits && app.moveCamera(orbit(app.camera, right, 0));
    const onGround = (act: (point: Point) => void) => () => {
      const point = groundAt(app, this.pixel);
      if (point) act(point);
    };
    const remove = () => grabAt(app, this.pixel)?.handle.remove?.();
    const dismiss = () => {
      if (help.matches(":popover-open")) help.hidePopover();
      else app.set(app.values.finding > 0 ? { finding: 0, instance: 1 } : noEnds);
    };
    const tools = [...element("tools").querySelectorAll("button")].map((tool, i) => [i + 1, () => tool.click()]);
    return {
      ArrowLeft: pan(1, 0),
      ArrowRight: pan(-1, 0),
      ArrowUp: pan(0, 1),
      ArrowDown: pan(0, -1),
      "+": () => app.zoom(1.5),
      "=": () => app.zoom(1.5),
      "-": () => app.zoom(1 / 1.5),
      q: turn(-stride),
      e: turn(stride),
      f: () => app.fly(null),
      a: onGround((point) => snapEnd(app, "from", point)),
      b: onGround((point) => snapEnd(app, "to", point)),
      o: onGround((point) => addObstacle(app, point)),
      "[": () => scaleObstacle(app, this.point, 1 / 1.2),
      "]": () => scaleObstacle(app, this.point, 1.2),
      n: () => document.getElementById("next-instance")?.click(),
      p: () => document.getElementById("previous-instance")?.click(),
      Enter: () => clickAt(app, this.pixel),
      Delete: remove,
      Backspace: remove,
      Escape: dismiss,
      "?": () => help.togglePopover(),
      ...Object.fromEntries(tools),
    };
  }
}
