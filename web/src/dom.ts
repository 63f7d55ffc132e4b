import { messageOf } from "./text";

export function find<T extends HTMLElement>(id: string, kind: new () => T): T {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`the page has no #${id}`);
  return found;
}

export const element = (id: string) => find(id, HTMLElement);

/** Makes an element. Strings become text, never markup: many come from map files. */
export function make<K extends keyof HTMLElementTagNameMap>(tag: K, className: string, ...children: (Node | string)[]) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

export const setPressed = (button: Element, pressed: boolean) => button.setAttribute("aria-pressed", String(pressed));

export function context2d(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  const context = canvas.getContext("2d");
  if (!context) throw new Error("This browser cannot draw on a canvas.");
  return context;
}

/** Clears a canvas and gives it the screen's resolution, to be drawn on in CSS pixels. */
export function freshContext(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  const width = Math.round(canvas.clientWidth * devicePixelRatio);
  const height = Math.round(canvas.clientHeight * devicePixelRatio);
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const context = context2d(canvas);
  context.reset();
  context.scale(devicePixelRatio, devicePixelRatio);
  return context;
}

export function showError(error: unknown) {
  element("error-text").textContent = messageOf(error);
  element("error").hidden = false;
}

export function hideError() {
  element("error").hidden = true;
}
