import { endsOf, findRoutes, gameApplies, type Route, type Routes, routeQuery } from "../api";
import type { App, Values } from "../app";
import { element, make } from "../dom";
import type { Point } from "../geometry";
import { latest } from "../latest";
import { problem, quiet, unread } from "../panels/controls";
import { extent } from "../scene";
import { stateKeys } from "../state";
import { brief, duration, messageOf } from "../text";
import { type Cause, causeOf, riseTo } from "./cause";
import { missedPoint } from "./ends";

function headline(status: string, checkpoint: number): string {
  const goal = checkpoint ? `checkpoint ${checkpoint}` : "the goal";
  if (status === "start-blocked") return "The unit cannot stand at the start";
  if (status === "goal-blocked") return `The unit cannot stand at ${goal}`;
  if (status === "cut-short") return "The search ran out of time";
  return `The unit cannot reach ${goal}`;
}

const doubts: Readonly<Record<string, string>> = {
  forks: "the search reached its bound among stacked floors",
  game: "it is the game's likely way",
  costs: "with costs it is within 1% as a rule",
};

function figures(route: Route, className: string, label: string) {
  const figure = (name: string, value: string) => make("div", "", name, make("b", "", value));
  const partial = route.status !== "ok";
  const length = figure(partial ? `${label} so far` : label, brief(route.length));
  const time = figure(partial ? "Time so far" : "Time", duration(route.seconds ?? 0));
  return make("div", `figures ${className}${partial ? " partial" : ""}`, length, time);
}

/** Where the unit could be instead. A distance that rounds to nothing would only puzzle. */
function miss({ status, nearest }: Route, end: Point | null): string {
  if (!nearest || !end) return "";
  const rise = riseTo(end, nearest.point);
  const [distance, side] = [brief(Math.abs(rise) || nearest.distance), rise > 0 ? "above" : "below"];
  if (distance === "0") return "";
  if (status === "partial") return ` The route ends ${distance} ${rise ? side : "short of"} it.`;
  return ` The nearest ground is ${distance} ${rise ? side : "away"}${nearest.other_storey ? ", on another floor" : ""}.`;
}

/** A point on a mesh counts for the floor that is nearest in height, however far that is. */
function offTheFloor({ status, points }: Route, { open, from, to }: Values): Node[] {
  if (status !== "ok" || open?.scene.kind !== "mesh") return [];
  const slack = Math.max(open.ground?.height ?? 0, open.ground?.step ?? 0, extent(open.scene) / 100);
  const remark = (name: string, end: Point | null, floor: Point | undefined) => {
    const rise = end && floor ? riseTo(floor, end) : 0;
    const text = `The ${name} is ${brief(Math.abs(rise))} ${rise > 0 ? "above" : "below"} the floor that was taken.`;
    return Math.abs(rise) > slack ? [problem(text)] : [];
  };
  return [...remark("start", from, points[0]), ...remark("goal", to, points.at(-1))];
}

function describe(routes: Routes, cause: Cause | null, values: Values): Node[] {
  const { shortest, stopped, likely, milliseconds } = routes;
  const { status, unproved } = shortest;
  const parts: Node[] = [];
  if (status === "partial") parts.push(make("p", "verdict", "Partial route"));
  if (shortest.points.length > 0) parts.push(figures(shortest, "shortest", likely ? "Shortest" : "Length"));
  if (likely) parts.push(figures(likely, "likely", "Game's likely"));
  if (stopped) {
    const what = headline(cause?.status ?? status, stopped.checkpoint);
    parts.push(problem(`${what}${cause ? `: ${cause.text}` : ""}.${miss(shortest, missedPoint(values, routes))}`));
  } else if (likely && likely.status !== "ok") {
    parts.push(problem("The game is likely to stop short of the goal."));
  }
  parts.push(...offTheFloor(shortest, values));
  if (unproved) parts.push(problem(`Not proved to be the shortest: ${doubts[unproved] ?? unproved}.`));
  if (values.game && !gameApplies(values)) {
    parts.push(problem("The game's route is not shown with a radius or any angle."));
  }
  parts.push(...unread((likely ?? shortest).warnings));
  parts.push(quiet(`Answered in ${milliseconds.toFixed(milliseconds < 10 ? 1 : 0)} ms`));
  return parts;
}

/** Finds the route again whenever its request changes, and tells of it. */
export function keepRouted(app: App) {
  const result = element("result");
  const tell = (parts: Node[]) => result.replaceChildren(...parts);
  const prompt = (text: string) => tell([quiet(text)]);
  let last = { open: app.values.open, query: "" };
  const isWanted = ({ open }: Values) => open === app.values.open && routeQuery(app) !== null;
  const answer = async (values: Values) => {
    const routes = await findRoutes(app).catch((error) => new Error(messageOf(error)));
    if (!routes || !isWanted(values)) return;
    app.set({ routes }); // it is drawn while its cause is looked for
    if (routes instanceof Error) return tell([problem(routes.message)]);
    const cause = await causeOf(app, values, routes).catch(() => null); // the status alone is still true
    if (isWanted(values)) tell(describe(routes, cause, values));
  };
  const route = latest(async (asked: typeof last) => {
    await answer(app.values);
    result.ariaBusy = String(asked !== last);
  });
  app.watch(["open", "redraws", ...stateKeys], ({ open, game }) => {
    const query = routeQuery(app);
    const text = JSON.stringify([query, game]);
    if (open === last.open && text === last.query) return;
    last = { open, query: text };
    if (!query) app.set({ routes: null });
    result.ariaBusy = "true";
    route(last);
  });
  app.watch(["routes", "from", "to"], (values) => {
    const { from, to } = endsOf(values);
    if (!values.routes) prompt(from && to ? "Searching…" : `Click the map to set the ${from ? "goal" : "start"}.`);
  });
}
