import type { App, Values } from "../app";
import { element, find, make, setPressed } from "../dom";
import type { Point } from "../geometry";
import { placesOf } from "../route/ends";
import type { Place } from "../scene";
import type { Choices } from "../stage";
import type { State } from "../state";
import { parsePoint, placesCalled } from "../typed";
import { makeButton } from "./controls";

/** Adds a section to the controls, above Display, or to the report, above the notes. Buttons go beside its title. */
export function addSection(side: "controls" | "report", title: string, body: Node[], buttons: Node[] = []) {
  const section = make("section", "", make("h2", "", title, make("span", "", ...buttons)), ...body);
  element(side === "controls" ? "display-section" : "notes-section").before(section);
  return section;
}

/** Fills an element with a row of buttons, and returns a function that shows which is chosen. */
export function segments(id: string, choices: Choices, choose: (choice: string) => void): (choice: string) => void {
  const buttons = Object.entries(choices).map(([value, label]) =>
    Object.assign(
      makeButton(label, () => choose(value)),
      { value },
    ),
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

/** Makes a field take a point or the name of a place. An empty one gives null. */
export function pointField(app: App, input: HTMLInputElement, take: (point: Point | null, place?: Place) => void) {
  const accept = (text: string): string | undefined => {
    const { open } = app.values;
    if (!open || text === "") return void take(null);
    const point = parsePoint(text);
    if (point?.length === 3 && open.scene.kind === "grid") return "A point on a grid has two numbers";
    if (point) return void take(open.stage.settle(point));
    const [place, ...more] = placesCalled(placesOf(app.values), text);
    if (more.length > 0) return "Several places have that name";
    if (place) return void take(place.position, place);
    const example = open.scene.kind === "grid" ? "-120, 40" : "135 0 -1027";
    return `Type a point such as ${example}${placesOf(app.values).length > 0 ? ", or a place such as start:1" : ""}`;
  };
  input.setAttribute("list", "places");
  input.oninput = () => input.setCustomValidity("");
  input.onchange = () => {
    input.setCustomValidity(accept(input.value.trim()) ?? "");
    input.reportValidity();
  };
}

/** Lets each section of the side panels be folded away by its title. */
export function foldSections() {
  for (const heading of document.querySelectorAll("aside > section > h2")) {
    const title = heading.firstChild;
    if (!(title instanceof Text)) continue;
    const fold = Object.assign(make("button", "fold"), { type: "button", ariaExpanded: "true" });
    fold.ariaLabel = `${title.data.trim()} section`;
    fold.onclick = () => {
      fold.ariaExpanded = String(!heading.parentElement?.classList.toggle("folded"));
    };
    heading.prepend(fold);
    fold.append(title);
  }
}

export function button(id: string, act: () => void): HTMLButtonElement {
  return Object.assign(find(id, HTMLButtonElement), { onclick: act });
}
