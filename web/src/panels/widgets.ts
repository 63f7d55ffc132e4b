import type { App, Values } from "../app";
import { element, find, make, setPressed } from "../dom";
import type { Choices } from "../stage";
import type { State } from "../state";

/** Adds a section to the controls, above Display, or to the report, above the notes. Buttons go beside its title. */
export function addSection(side: "controls" | "report", title: string, body: Node[], buttons: Node[] = []) {
  const section = make("section", "", make("h2", "", title, make("span", "", ...buttons)), ...body);
  element(side === "controls" ? "display-section" : "notes-section").before(section);
  return section;
}

/** Fills an element with a row of buttons, and returns a function that shows which is chosen. */
export function segments(id: string, choices: Choices, choose: (choice: string) => void): (choice: string) => void {
  const buttons = Object.entries(choices).map(([value, label]) =>
    Object.assign(make("button", "", label), { type: "button", value, onclick: () => choose(value) }),
  );
  element(id).replaceChildren(...buttons);
  return (choice) => {
    for (const button of buttons) setPressed(button, button.value === choice);
  };
}

type NumberKey = { [K in keyof State]: State[K] extends number | null ? K : never }[keyof State];

/** Ties a number field to a value. What is not valid stays in the field, marked, and changes nothing. */
export function numberField(app: App, id: string, key: NumberKey, read: (values: Values) => number) {
  const input = find(id, HTMLInputElement);
  input.oninput = () => input.validity.valid && app.set({ [key]: input.valueAsNumber });
  input.onchange = () => input.reportValidity();
  app.watch([key, "open"], (values) => {
    if (input.valueAsNumber !== read(values)) input.valueAsNumber = read(values);
  });
}

export function button(id: string, act: () => void): HTMLButtonElement {
  return Object.assign(find(id, HTMLButtonElement), { onclick: act });
}
