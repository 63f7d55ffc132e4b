import "./style.css";
import type { App } from "../app";
import { element, find } from "../dom";
import { button, numberField, pointField } from "../panels/widgets";
import { pointText } from "../text";
import { type End, endAt, ends, noEnds, placesOf } from "./ends";
import { keepRouted } from "./result";

function endField(app: App, end: End) {
  const input = find(end, HTMLInputElement);
  const show = () => {
    const point = app.values[end];
    input.value = app.values[`${end}Place`] || (point ? pointText(point) : "");
    input.setCustomValidity("");
  };
  pointField(app, input, (point, place) => {
    app.set(endAt(end, place ?? point));
    show();
  });
  app.watch([end, `${end}Place`], show);
}

function unitFields(app: App) {
  numberField(app, "size", "size", ({ size }) => size);
  numberField(app, "radius", "radius", ({ radius }) => radius);
  numberField(app, "include", "include", ({ include }) => include);
  numberField(app, "exclude", "exclude", ({ exclude }) => exclude);
  numberField(app, "speed", "speed", () => app.speed);
  const [move, game] = [find("move", HTMLSelectElement), find("game", HTMLInputElement)];
  move.onchange = () => app.set({ move: move.value });
  game.onchange = () => app.set({ game: game.checked });
  const anyAngle = find("any-angle", HTMLInputElement);
  anyAngle.onchange = () => app.set({ anyAngle: anyAngle.checked });
  app.watch(["move", "game", "anyAngle", "radius"], (values) => {
    const round = values.radius > 0; // a round unit has no size, and goes at any angle
    move.value = values.move;
    game.checked = values.game;
    anyAngle.checked = values.anyAngle || round;
    anyAngle.disabled = find("size", HTMLInputElement).disabled = round;
  });
}

/** The ends, the unit and the answer. */
export function routePanel(app: App) {
  for (const end of ends) endField(app, end);
  unitFields(app);
  const swap = button("swap", () => {
    const { from, fromPlace, to, toPlace } = app.values;
    app.set({ from: to, fromPlace: toPlace, to: from, toPlace: fromPlace });
  });
  const clear = button("clear-route", () => app.set(noEnds));
  app.watch(ends, ({ from, to }) => {
    swap.disabled = clear.disabled = !from && !to;
  });
  app.watch(["open"], (values) => {
    element("places").replaceChildren(...placesOf(values).map(({ name }) => new Option(name)));
  });
  keepRouted(app);
}
