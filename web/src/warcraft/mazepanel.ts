import { type Route, routeQuery } from "../api";
import type { App, Values } from "../app";
import { make } from "../dom";
import type { Feature } from "../feature";
import { Inquiry } from "../inquiry";
import { makeButton, makeSwitch, problem, quiet, showWithTools } from "../panels/controls";
import { addSection, pointField } from "../panels/widgets";
import { brief, plural } from "../text";
import { type BuildingType, type Fit, onWarcraft } from "./answers";
import type { Buildings } from "./buildings";
import { addCheckpoint } from "./checkpoints";
import type { HeatMap } from "./spots";

const tools = ["building", "checkpoint"];
/** More reasons than this would crowd out the other controls. */
const maxReasons = 2;

const inUse = (values: Values) =>
  onWarcraft(values) &&
  (values.buildings.length + values.via.length > 0 || values.spots || tools.includes(values.tool));

function typeList(app: App): HTMLElement {
  const select = Object.assign(make("select", ""), { ariaLabel: "Type of building" });
  select.onchange = () => app.set({ building: select.value });
  const inquiry = new Inquiry<{ types: BuildingType[] }>(app, "buildings", (values) => (inUse(values) ? {} : null));
  const option = ({ type, name, cells }: BuildingType) =>
    new Option(`${name || "Unnamed"} (${type}), ${cells.join(" × ")}`, type);
  const group = (label: string, types: BuildingType[]) => {
    const options = types.toSorted((a, b) => a.name.localeCompare(b.name)).map(option);
    return types.length > 0 ? [Object.assign(make("optgroup", "", ...options), { label })] : [];
  };
  const show = () => {
    const [types, { building }] = [inquiry.answer?.types ?? [], app.values];
    select.replaceChildren(
      ...(types.some(({ type }) => type === building) ? [] : [new Option(building)]),
      ...group(
        "The map's own",
        types.filter(({ own }) => own),
      ),
      ...group(
        "The game's",
        types.filter(({ own }) => !own),
      ),
    );
    select.value = building;
  };
  inquiry.follow(show);
  app.watch(["building"], ({ building }) => select.value === building || show());
  return select;
}

function checkpointField(app: App): HTMLElement {
  const input = Object.assign(make("input", ""), { placeholder: "add at…", spellcheck: false });
  pointField(app, input, (point, place) => {
    if (point) addCheckpoint(app, place?.name ?? point);
    input.value = "";
  });
  return make("label", "", "Checkpoint", input);
}

/** The length of the route beside that of the one without buildings. */
function lengths({ routes, via }: Values, plain: Route | null): HTMLElement[] {
  if (!routes) return [quiet("Set both ends of the route to see its length.")];
  if (routes instanceof Error) return [];
  const { status, length, legs = [] } = routes.shortest;
  if (status !== "ok") {
    const goal = legs.length < via.length ? `checkpoint ${legs.length + 1}` : "the goal";
    return [
      problem(plain?.status === "ok" ? `The buildings close the way to ${goal}.` : `There is no way to ${goal}.`),
    ];
  }
  const figure = (name: string, value: string) => make("div", "", name, make("b", "", value));
  const added = plain?.status === "ok" ? [figure("The buildings add", brief(length - plain.length))] : [];
  const parts: HTMLElement[] = [make("div", "figures", figure("Maze", brief(length)), ...added)];
  if (legs.length > 1) parts.push(quiet(`Legs: ${legs.map((leg) => brief(Math.round(leg))).join(" + ")}`));
  return parts;
}

function doubts(fits: readonly Fit[]): HTMLElement[] {
  const reasons = fits.flatMap(({ refused }) => (refused ? [`Left out: ${refused}.`] : []));
  const more = reasons.splice(maxReasons).length;
  if (more > 0) reasons.push(`${brief(more)} more in red are left out too.`);
  const guessed = fits.filter(({ footprint }) => footprint === "approximate").map(({ name, type }) => name || type);
  if (guessed.length > 0) reasons.push(`The footprint is a guess for ${[...new Set(guessed)].join(", ")}.`);
  const standing = plural(fits.filter(({ refused }) => !refused).length, "building");
  const rules = `${standing}. Only the ground is tested: not blight, units, obstacles or the distance to a mine.`;
  return fits.length > 0 ? [...reasons.map(problem), quiet(rules)] : [];
}

/** Returns a function that brings the section up to date. The feature is the one that adds the buildings. */
export function mazePanel(app: App, feature: Feature, buildings: Buildings, heat: HeatMap): () => void {
  const plain = new Inquiry<Route>(app, "path", (values) => {
    const query = buildings.standing(values).length > 0 && routeQuery(app, feature);
    return query ? { ...query, game: false, distance_only: true } : null;
  });
  const [result, spots] = [make("div", "result"), make("div", "spots")];
  const clear = makeButton("Clear maze", () => app.set({ buildings: [], via: [] }));
  const body = [typeList(app), checkpointField(app), result, makeSwitch(app, "Heat map of spots", "spots"), spots];
  const section = Object.assign(addSection("controls", "Maze", body, [clear]), { id: "maze" });
  const reveal = showWithTools(app, section, tools, () => inUse(app.values));
  const update = () => {
    const [{ values }, { error, busy }] = [app, buildings.fits];
    clear.disabled = values.buildings.length + values.via.length === 0;
    const faults = error ? [problem(`All buildings are left out: ${error}`)] : doubts(buildings.all);
    result.replaceChildren(...lengths(values, plain.answer), ...faults);
    result.ariaBusy = String(busy || plain.busy);
    spots.replaceChildren(...heat.describe(values));
    spots.ariaBusy = String(heat.inquiry.busy);
    reveal();
  };
  plain.follow(update);
  app.watch(["open", "tool", "routes", "buildings", "via", "spots", "radius", "anyAngle", "game"], update);
  return update;
}
