import "./display.css";
import type { App } from "../app";
import { element, make } from "../dom";
import { chosen, isShown, type KeyEntry, type Layer, type Legend } from "../stage";
import { brief, round } from "../text";
import { swatch } from "./controls";
import { segments } from "./widgets";

function layerSwitch(app: App, layer: Layer) {
  const box = Object.assign(make("input", ""), { type: "checkbox" });
  box.onchange = () => {
    const others = app.values.flipped.filter((id) => id !== layer.id);
    app.set({ flipped: box.checked === layer.on ? others : [...others, layer.id] });
  };
  return { layer, box, label: make("label", "switch", box, swatch(layer.color), layer.label) };
}

export function keyEntry({ color, label }: KeyEntry): HTMLElement {
  const sample = make("i", "");
  sample.style.background = color;
  return make("li", "", sample, label);
}

function legendParts({ ramp, key }: Legend): HTMLElement[] {
  const list = make("ul", "key", ...key.map(keyEntry));
  if (!ramp) return [list];
  const bar = make("i", "");
  bar.style.background = `linear-gradient(to right, ${ramp.colors.join()})`;
  return [make("div", "ramp", ramp.low, bar, ramp.high), list];
}

/** A slider that takes away all above a height, so that one can look and click under a roof. */
function cutSlider(app: App) {
  const steps = 200;
  const slider = Object.assign(make("input", ""), { type: "range", id: "cut", min: "1", max: String(steps) });
  const text = make("span", "");
  const label = make("label", "", text, slider);
  element("layers").after(label);
  app.watch(["open", "cut"], ({ open, cut }) => {
    const [low = 0, high = 0] = [open?.scene.bounds.min[1], open?.scene.bounds.max[1]];
    label.hidden = open?.scene.kind !== "mesh" || low === high;
    text.textContent = cut === null ? "Cut above" : `Cut above ${brief(cut)}`;
    slider.value = String(cut === null ? steps : (steps * (cut - low)) / (high - low));
    slider.oninput = () => {
      const share = slider.valueAsNumber / steps;
      app.set({ cut: share < 1 ? round(low + share * (high - low)) : null });
    };
  });
}

/** The shading, its legend and the layer switches, which differ from map to map. */
export function displayPanel(app: App) {
  let switches: ReturnType<typeof layerSwitch>[] = [];
  let showShading: ReturnType<typeof segments>;
  app.watch(["open"], ({ open }) => {
    const shadings = open?.stage.shadings ?? {};
    showShading = segments("shading", shadings, (shading) => app.set({ shading }));
    element("shading").hidden = Object.keys(shadings).length === 0;
    switches = open?.stage.layers.map((layer) => layerSwitch(app, layer)) ?? [];
    element("layers").replaceChildren(...switches.map(({ label }) => label));
  });
  app.watch(["open", "shading", "flipped"], (values) => {
    const stage = values.open?.stage;
    showShading(chosen(stage?.shadings ?? {}, values.shading));
    element("legend").replaceChildren(...(stage ? legendParts(stage.legend(values)) : []));
    for (const { layer, box } of switches) box.checked = isShown(layer, values);
  });
  cutSlider(app);
}
