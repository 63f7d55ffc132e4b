import { ask, changesOf, type Spot } from "../api";
import type { App } from "../app";
import { element, make } from "../dom";
import type { Pixel } from "../geometry";
import { latest } from "../latest";
import type { Row } from "../stage";
import { messageOf } from "../text";

/** Returns a function to call with the pixel under the pointer, or null when it has left. */
export function hoverPanel(app: App): (pixel: Pixel | null) => void {
  const panel = element("hover");
  const show = (rows: readonly Row[]) => {
    panel.hidden = rows.length === 0;
    panel.replaceChildren(...rows.flatMap(([label, value]) => [make("dt", "", label), make("dd", "", value)]));
  };
  const hover = latest(async (pixel: Pixel | null) => {
    const { open } = app.values;
    const hovered = (pixel && open?.stage.pick(pixel)) ?? null;
    app.set({ hovered });
    if (!open || !pixel || !hovered) return show([]);
    try {
      show(open.stage.describe(pixel, await ask<Spot>(open.name, "at", { point: hovered, ...changesOf(app) })));
    } catch (error) {
      show([["Error", messageOf(error)]]);
    }
  });
  app.watch(["open", "camera", "top"], () => hover(null));
  return hover;
}
