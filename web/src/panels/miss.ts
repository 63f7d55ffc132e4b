import type { App } from "../app";
import { element } from "../dom";
import type { Pixel, Point } from "../geometry";

const shownMilliseconds = 1500;
let timer = 0;

/** The ground at which the user wants to put something. If there is none, a note at that pixel says so for a moment. */
export function groundAt({ values: { open } }: App, pixel: Pixel): Point | null {
  const point = open?.stage.pick(pixel) ?? null;
  const note = element("miss");
  clearTimeout(timer);
  note.hidden = !open || point !== null;
  if (note.hidden) return point;
  note.textContent = open?.scene.kind === "grid" ? "Outside the map" : "No floor here";
  Object.assign(note.style, { left: `${pixel[0]}px`, top: `${pixel[1]}px` });
  timer = window.setTimeout(() => note.toggleAttribute("hidden", true), shownMilliseconds);
  return null;
}
