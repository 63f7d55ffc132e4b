import type { App } from "../app";
import { element } from "../dom";
import { button, segments } from "./widgets";

/** The buttons over the map, and the line of help below it. */
export function toolbar(app: App) {
  let showTool: ReturnType<typeof segments>;
  app.watch(["open"], () => {
    const more = Object.fromEntries(app.tools.map(({ id, label }) => [id, label]));
    showTool = segments("tools", { route: "Route", obstacle: "Obstacle", ...more }, (tool) => app.set({ tool }));
  });
  const showProjection = segments("projection", { orbit: "3D", top: "Top" }, (id) => app.set({ top: id === "top" }));
  button("zoom-in", () => app.zoom(1.6));
  button("zoom-out", () => app.zoom(1 / 1.6));
  button("fit", () => app.fly(null));
  app.watch(["open", "tool", "top"], ({ open, tool, top }) => {
    showTool(tool);
    showProjection(top ? "top" : "orbit");
    element("hint").textContent = [
      app.tools.find(({ id }) => id === tool)?.hint ??
        (tool === "obstacle" ? "Click to drop an obstacle" : "Click to set the ends"),
      "Drag a mark to move it, right-click to remove it",
      open?.scene.kind === "mesh" && !top ? "Drag to orbit, right-drag to pan" : "Drag to pan",
      "Scroll to zoom",
    ].join("  ·  ");
  });
}
