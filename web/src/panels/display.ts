import type { App } from "../app";
import { element, make } from "../dom";
import { chosen, isShown, type Layer, type Legend } from "../stage";
import { segments } from "./widgets";

function layerSwitch(app: App, layer: Layer) {
  const box = Object.assign(make("input", ""), { type: "checkbox" });
  box.onchange = () => {
    const others = app.values.flipped.filter((id) => id !== layer.id);
    app.set({ flipped: box.checked === layer.on ? others : [...others, layer.id] });
  };
  const swatch = make("i", "swatch");
  swatch.style.background = layer.color;
  return { layer, box, label: make("label", "switch", box, swatch, layer.label) };
}

function legendParts({ low, high, colors }: Legend) {
  const ramp = make("i", "");
  ramp.style.background = `linear-gradient(to right, ${colors.join()})`;
  return [low, ramp, high];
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
    const legend = stage?.legend(values);
    showShading(chosen(stage?.shadings ?? {}, values.shading));
    element("legend").replaceChildren(...(legend ? legendParts(legend) : []));
    for (const { layer, box } of switches) box.checked = isShown(layer, values);
  });
}
