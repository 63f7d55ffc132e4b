import type { App } from "./app";
import { element } from "./dom";
import { drawOverlay } from "./overlay";

/** Draws when something has changed, at most once a frame. Dragging a route leaves the map itself alone. */
export function keepDrawn(app: App, overlay: HTMLCanvasElement) {
  let frame = 0;
  let mapIsStale = false;
  const draw = () => {
    frame = 0;
    if (mapIsStale) app.values.open?.stage.draw(app.values);
    mapIsStale = false;
    drawOverlay(overlay, app);
  };
  const schedule = () => {
    if (frame === 0) frame = requestAnimationFrame(draw);
  };
  const measure = () => {
    app.set({ viewport: { width: overlay.clientWidth || 1, height: overlay.clientHeight || 1 } });
  };
  measure();
  new ResizeObserver(measure).observe(overlay);

  app.watch(["open"], ({ open }) => element("stage").replaceChildren(...(open ? [open.stage.canvas] : [])));
  const highlight = ["findings", "finding", "instance", "showFindings"] as const;
  app.watch(
    ["open", "camera", "viewport", "top", "shading", "flipped", "cut", ...highlight],
    ({ open, viewport, top }) => {
      open?.stage.look(app.camera, viewport, top);
      mapIsStale = true;
      schedule();
    },
  );
  app.watch(["from", "to", "routes", "obstacles", "hovered", "tool", "redraws"], schedule);
}
