import { ask, changesOf, type Spot } from "../api";
import type { App } from "../app";
import { element, make } from "../dom";
import type { Pixel } from "../geometry";
import type { Hover } from "../gestures";
import { latest } from "../latest";
import { placeNear } from "../route/ends";
import type { Row } from "../stage";
import { messageOf } from "../text";

/** In pixels: how far the box keeps from the pointer. */
const clearance = 40;

/** Puts the box in the lower left corner, or on top while the pointer is near that. */
function keepClear(panel: HTMLElement, [x, y]: Pixel) {
  panel.classList.remove("aside");
  const near = x < panel.offsetLeft + panel.offsetWidth + clearance && y > panel.offsetTop - clearance;
  panel.classList.toggle("aside", near);
}

export function hoverPanel(app: App): Hover {
  const [panel, ring] = [element("hover"), element("snap")];
  let pointer: Pixel | null = null;
  const show = (rows: readonly Row[]) => {
    panel.hidden = rows.length === 0;
    panel.replaceChildren(...rows.flatMap(([label, value]) => [make("dt", "", label), make("dd", "", value)]));
    if (pointer) keepClear(panel, pointer);
  };
  const describe = latest(async (pixel: Pixel | null) => {
    const { open, tool } = app.values;
    const hovered = (pixel && open?.stage.pick(pixel)) ?? null;
    app.set({ hovered });
    const place = hovered && tool === "route" ? placeNear(app.values, hovered) : undefined;
    const at = place && open?.stage.project(place.position);
    ring.hidden = !at;
    if (at) Object.assign(ring.style, { left: `${at[0]}px`, top: `${at[1]}px` });
    if (!open || !pixel || !hovered) return show([]);
    try {
      const spot = await ask<Spot>(open.name, "at", { point: hovered, ...changesOf(app) });
      const snap: Row[] = place ? [["Snaps to", place.name]] : [];
      if (open === app.values.open) show([...open.stage.describe(pixel, spot), ...snap]);
    } catch (error) {
      show([["Error", messageOf(error)]]);
    }
  });
  const hover: Hover = (pixel) => {
    pointer = pixel;
    if (pixel) keepClear(panel, pixel);
    describe(pixel);
  };
  app.watch(["open", "camera", "top"], () => hover(null));
  return hover;
}
