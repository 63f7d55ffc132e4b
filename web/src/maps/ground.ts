import type { App, Values } from "../app";
import { element, find } from "../dom";
import { button } from "../panels/widgets";
import { groundKeys, groundOptions } from "./api";

/** The measures of --person, in metres. */
const person = { height: 1.8, radius: 0.3 };

function advice({ open }: Values): string {
  if (!open) return "";
  if (!open.ground) return "A Detour mesh is baked already, so these do not apply.";
  if (!open.ground.height) return "With a height, walls and ceilings block. Without, only the floors count.";
  return open.ground.person ? `This map was opened for a person, so a radius of 0 counts as ${person.radius}.` : "";
}

/** Height, step, slope and gap. An empty field shows the value that holds without it. */
export function groundPanel(app: App) {
  const fields = groundKeys.map((key) => {
    const input = find(groundOptions[key], HTMLInputElement);
    input.onchange = () => input.reportValidity() && app.set({ [key]: input.value ? input.valueAsNumber : null });
    app.watch([key], (values) => {
      input.value = String(values[key] ?? "");
    });
    return { input, option: groundOptions[key] };
  });
  const forPerson = button("person", () => app.set(person));
  const reset = button("reset-ground", () => app.set(Object.fromEntries(groundKeys.map((key) => [key, null]))));
  app.watch(["open", ...groundKeys], (values) => {
    const { open } = values;
    const fixed = open !== null && !open.ground;
    reset.disabled = groundKeys.every((key) => values[key] === null);
    forPerson.disabled = fixed;
    // If the options are why the map did not open, the user must be able to change them.
    element("ground-section").hidden = open ? open.scene.kind !== "mesh" : reset.disabled;
    element("ground-advice").textContent = advice(values);
    for (const { input, option } of fields) {
      const value = open?.ground?.[option];
      input.disabled = fixed;
      const none = value === 0 && (option === "height" || option === "max_slope");
      input.placeholder = none ? "none" : String(value === undefined ? "" : Number(value.toPrecision(4)));
    }
  });
}
