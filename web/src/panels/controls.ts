// Controls that a feature makes for its own section.
import type { App } from "../app";
import { make } from "../dom";
import type { State } from "../state";

type KeyOf<T> = { [K in keyof State]: State[K] extends T ? K : never }[keyof State];

export function makeButton(label: string, act: () => void): HTMLButtonElement {
  return Object.assign(make("button", "", label), { type: "button", onclick: act });
}

export function makeSwitch(app: App, label: string, key: KeyOf<boolean>): HTMLLabelElement {
  const input = Object.assign(make("input", ""), { type: "checkbox" });
  input.onchange = () => app.set({ [key]: input.checked });
  app.watch([key], (values) => {
    input.checked = values[key];
  });
  return make("label", "switch", input, label);
}

/** A field for a whole number from 1 up. */
export function makeCount(app: App, label: string, key: KeyOf<number>, most: number): HTMLLabelElement {
  const input = Object.assign(make("input", ""), { type: "number", min: 1, max: most, required: true });
  input.oninput = () => input.validity.valid && app.set({ [key]: input.valueAsNumber });
  input.onchange = () => input.reportValidity();
  app.watch([key], (values) => {
    if (input.valueAsNumber !== values[key]) input.valueAsNumber = values[key];
  });
  return make("label", "", label, input);
}

export function swatch(background: string): HTMLElement {
  const made = make("i", "swatch");
  made.style.background = background;
  return made;
}

export const quiet = (text: string) => make("p", "quiet", text);

export const problem = (text: string) => make("p", "problem", text);

/** One line for the warnings of an answer, which the notes on loading have in full. */
export function unread(warnings: readonly string[] = []): HTMLElement[] {
  if (warnings.length === 0) return [];
  const line = quiet("Part of the map could not be read, so this may be wrong. See the notes on loading.");
  line.title = warnings.join("\n");
  return [line];
}

/** Shows a section below the first while it is in use, and scrolls to it when one of its tools is chosen. */
export function showWithTools(app: App, section: HTMLElement, tools: readonly string[], inUse: () => boolean) {
  section.parentElement?.firstElementChild?.after(section);
  let last = app.values.tool;
  return () => {
    const { tool } = app.values;
    const chosen = tools.includes(tool) && app.tools.some(({ id }) => id === tool);
    section.hidden = !chosen && !inUse();
    if (chosen && tool !== last) section.scrollIntoView({ block: "nearest" });
    last = tool;
  };
}
