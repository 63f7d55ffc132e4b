import type { App } from "../app";
import { element } from "../dom";
import type { History } from "../history";
import { placedKeys } from "../state";
import { button, segments } from "./widgets";

/** The buttons over the map, and the line of help below it. */
export function toolbar(app: App, history: History) {
  const [undo, redo] = [button("undo", () => history.undo()), button("redo", () => history.redo())];
  app.watch(["map", "redraws", ...placedKeys], () => {
    undo.disabled = !history.canUndo;
    redo.disabled = !history.canRedo;
  });
  let showTool: ReturnType<typeof segments>;
  app.watch(["open"], () => {
    const more = Object.fromEntries(app.tools.map(({ id, label }) => [id, label]));
    showTool = segments("tools", { route: "Route", obstacle: "Obstacle", ...more }, (tool) => app.set({ tool }));
  });
  const showProjection = segments("projection", { orbit: "3D", top: "Top" }, (id) => app.set({ top: id === "top" }));
  button("zoom-in", () => app.zoom(1.6));
  button("zoom-out", () => app.zoom(1 / 1.6));
  button("fit", () => app.fly(null));
  app.watch(["open", "tool", "top"], ({ tool, top }) => {
    showTool(tool === "obstacle" || app.tools.some(({ id }) => id === tool) ? tool : "route");
    showProjection(top ? "top" : "orbit");
    element("hint").textContent = [
      app.tools.find(({ id }) => id === tool)?.hint ??
        (tool === "obstacle" ? "Click to drop an obstacle, drag its rim to resize it" : "Click to set the ends"),
      "Drag a mark to move it, right-click to remove it",
      app.orbits ? "Drag to orbit, right-drag to pan" : "Drag to pan",
      "Scroll to zoom",
    ].join("  ·  ");
  });
}
