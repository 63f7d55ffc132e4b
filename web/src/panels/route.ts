import { findRoutes, gameApplies, type Route, type Routes, routeQuery } from "../api";
import type { App } from "../app";
import { element, find, make } from "../dom";
import { latest } from "../latest";
import { stateKeys } from "../state";
import { brief, duration, messageOf, parseNumbers, plural, pointText, toPoint } from "../text";
import { button, numberField } from "./widgets";

const problems: Readonly<Record<string, string>> = {
  partial: "The goal cannot be reached",
  unreachable: "There is no way between the ends",
  "start-blocked": "The unit cannot stand at the start",
  "goal-blocked": "The unit cannot stand at the goal",
};

function figures(route: Route, className: string, label: string) {
  const figure = (name: string, value: string) => make("div", "", name, make("b", "", value));
  return make("div", className, figure(label, brief(route.length)), figure("Time", duration(route.seconds ?? 0)));
}

function describe({ shortest, likely, milliseconds }: Routes): Node[] {
  const parts: Node[] = [];
  if (shortest.points.length > 0) parts.push(figures(shortest, "figures shortest", likely ? "Shortest" : "Length"));
  if (likely) parts.push(figures(likely, "figures likely", "Game's likely"));
  if (shortest.status !== "ok") {
    const nearest = shortest.nearest ? `; the nearest ground is ${brief(shortest.nearest.distance)} away` : "";
    parts.push(make("p", "problem", `${problems[shortest.status] ?? shortest.status}${nearest}.`));
  } else if (likely && likely.status !== "ok") {
    parts.push(make("p", "problem", "The game is likely to stop short of the goal."));
  }
  parts.push(make("p", "quiet", `Answered in ${milliseconds.toFixed(milliseconds < 10 ? 1 : 0)} ms`));
  return parts;
}

function keepRouted(app: App) {
  const result = element("result");
  const hasEnds = () => app.values.from && app.values.to;
  let asked = 0;
  const ask = latest(async (turn: number) => {
    const { open } = app.values;
    const routes = await findRoutes(app).catch((error) => new Error(messageOf(error)));
    if (app.values.open === open && hasEnds()) app.set({ routes });
    result.ariaBusy = String(turn !== asked);
  });
  let last = { open: app.values.open, query: "" };
  app.watch(["open", "redraws", ...stateKeys], ({ open }) => {
    const query = JSON.stringify(routeQuery(app));
    if (open === last.open && query === last.query) return;
    last = { open, query };
    if (!hasEnds()) app.set({ routes: null });
    result.ariaBusy = "true";
    ask(++asked);
  });
  app.watch(["routes", "from", "to"], (values) => {
    const { routes, from, to } = values;
    const prompt = from && to ? "Searching…" : `Click the map to set the ${from ? "goal" : "start"}.`;
    if (routes instanceof Error) result.replaceChildren(make("p", "problem", routes.message));
    else result.replaceChildren(...(routes ? describe(routes) : [make("p", "quiet", prompt)]));
    if (routes && values.game && !gameApplies(values)) {
      result.append(make("p", "problem", "The game's route is not shown with obstacles, a radius or any angle."));
    }
  });
}

function endField(app: App, key: "from" | "to") {
  const input = find(key, HTMLInputElement);
  input.onchange = () => {
    const point = toPoint(parseNumbers(input.value));
    input.setCustomValidity(point || input.value.trim() === "" ? "" : "Type a point such as -120, 40");
    if (input.reportValidity()) app.set({ [key]: point && (app.values.open?.stage.settle(point) ?? point) });
  };
  app.watch([key], ({ [key]: point }) => {
    input.value = point ? pointText(point) : "";
    input.setCustomValidity("");
  });
}

/** The ends, the unit, the obstacles and the answer. */
export function routePanel(app: App) {
  endField(app, "from");
  endField(app, "to");
  numberField(app, "size", "size", ({ size }) => size);
  numberField(app, "radius", "radius", ({ radius }) => radius);
  numberField(app, "include", "include", ({ include }) => include);
  numberField(app, "exclude", "exclude", ({ exclude }) => exclude);
  numberField(app, "speed", "speed", () => app.speed);
  numberField(app, "obstacle-radius", "obstacleRadius", () => app.obstacleRadius);
  const [move, game] = [find("move", HTMLSelectElement), find("game", HTMLInputElement)];
  move.onchange = () => app.set({ move: move.value });
  game.onchange = () => app.set({ game: game.checked });
  const anyAngle = find("any-angle", HTMLInputElement);
  anyAngle.onchange = () => app.set({ anyAngle: anyAngle.checked });
  app.watch(["anyAngle", "radius"], (values) => {
    const round = values.radius > 0; // a round unit has no size, and goes at any angle
    anyAngle.checked = values.anyAngle || round;
    anyAngle.disabled = find("size", HTMLInputElement).disabled = round;
  });
  const swap = button("swap", () => app.set({ from: app.values.to, to: app.values.from }));
  const clear = button("clear-route", () => app.set({ from: null, to: null }));
  const removeAll = button("clear-obstacles", () => app.set({ obstacles: [] }));
  app.watch(["move", "game", "from", "to", "obstacles"], (values) => {
    const count = values.obstacles.length;
    move.value = values.move;
    game.checked = values.game;
    swap.disabled = clear.disabled = !values.from && !values.to;
    removeAll.disabled = count === 0;
    removeAll.title = `Remove ${plural(count, "obstacle")}`;
  });
  keepRouted(app);
}
