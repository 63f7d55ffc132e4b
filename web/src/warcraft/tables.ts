// Sets out a review as the tables of walkmap review, in which each cell knows what it is about.
import type { Point } from "../geometry";
import { brief, plural } from "../text";
import type { Base, Camp, Measure, Review, Site, Walk } from "./answers";
import type { Part, Subject } from "./subject";

export interface Cell {
  text: string;
  className?: string;
  subject?: Subject;
}

export interface Row {
  /** It stays the same when the review is made again. */
  key: string;
  /** The first has the subject of the whole row. */
  cells: Cell[];
}

export interface Table {
  id: string;
  title: string;
  note: string;
  head: Cell[];
  rows: Row[];
}

/** Those of docs/map-review.md: how far a base reaches, and the most trees for a back door. */
const [baseReach, maxFelled] = [1536, 20];

const letters: Readonly<Record<string, string>> = { start: "S", mine: "M", camp: "C", shop: "B" };
const short = (name: string) => name.replace(/^(\w+):/, (whole, kind) => letters[kind] ?? whole);

export const levelOf = ({ level, unknown_levels }: Camp) => `${level}${unknown_levels ? "+" : ""}`;

const text = (content: string): Cell => ({ text: content });
const number = (content: string, subject?: Subject): Cell => ({ text: content, className: "number", subject });
const wide = (list: string[], between: string): Cell => ({ text: list.join(between), className: "wide" });
const position = (point: Point) => text(point.map(Math.round).join(", "));
const startTitles = (review: Review) => review.starts.map(({ name }) => number(short(name)));

function placeCalled({ starts, camps, sites }: Review, name = ""): Part[] {
  const place = [...starts, ...camps, ...sites].find((other) => other.name === name);
  return place ? [{ kind: "place", at: place.position, label: short(name) }] : [];
}

const walkPart = ({ from, end }: Walk): Part => ({ kind: "walk", from, to: end });

const treesOf = (base?: Base): Part[] => base?.back_door?.trees.map((at) => ({ kind: "tree", at })) ?? [];

/** What a measure is about for one start. */
function subjectOf(review: Review, { of, unit, places }: Measure, index: number): Subject {
  const [start, base, to] = [review.starts[index], review.bases[index], places[index]];
  if (!start) return [];
  const from = start.name;
  if (to) {
    const walks = [...review.camps, ...review.sites].find(({ name }) => name === to)?.walks;
    const end = walks?.find((walk) => walk.from === from)?.end ?? to;
    return [...placeCalled(review, to), ...(unit === "length" ? [{ kind: "walk", from, to: end } as const] : [])];
  }
  const home = placeCalled(review, from);
  if (of === "back door") return [...home, ...treesOf(base)];
  if (unit === "length") return base?.tree_end ? [...home, { kind: "walk", from, to: base.tree_end }] : home;
  return [...home, { kind: "ring", at: start.position, radius: baseReach }];
}

function players(review: Review): Table {
  const row = (measure: Measure): Row => {
    const figures = measure.values.map((value, i) => {
      if (value === null) return number("none");
      const time = `${brief(value)} (${(value / review.speed).toFixed(1)} s)`;
      const amount = measure.unit === "gold" ? `${brief(value)} gold` : plural(value, measure.unit.slice(0, -1));
      return number(measure.unit === "length" ? time : amount, subjectOf(review, measure, i));
    });
    const title = { text: measure.of, subject: figures.flatMap(({ subject = [] }) => subject) };
    const verdict = measure.unequal ? { text: "unequal", className: "unequal" } : text("");
    return { key: measure.of, cells: [title, verdict, ...figures] };
  };
  return {
    id: "players",
    title: "Players",
    note:
      `Lumber is within ${baseReach} of the start, and building room within a walk of that; a farm covers one tile. ` +
      `A back door is the fewest trees to fell for a new way into the base; none means over ${maxFelled}.`,
    head: [text(""), text(""), ...startTitles(review)],
    rows: (review.measures ?? []).map(row),
  };
}

function backDoors(review: Review): Table {
  const row = (base: Base): Row[] => {
    if (!base.back_door) return [];
    const { trees, saves } = base.back_door;
    const title = { text: short(base.start), subject: [...placeCalled(review, base.start), ...treesOf(base)] };
    const ends = [...trees.slice(0, 1), ...trees.slice(-1)].map(position);
    return [
      { key: base.start, cells: [title, number(brief(trees.length)), ...ends, number(brief(Math.round(saves)))] },
    ];
  };
  return {
    id: "doors",
    title: "Back doors",
    note: "With how much shorter the walk from the start to the outer end becomes.",
    head: [text(""), number("trees"), text("from"), text("to"), number("saves")],
    rows: review.bases.flatMap(row),
  };
}

/** The title of a place's row, which shows the shortest walk there, and a cell for the walk from each start. */
function visits(review: Review, { name, walks }: Camp | Site, show: (walk: Walk) => string) {
  const place = placeCalled(review, name);
  const shortest = walks.toSorted((a, b) => a.length - b.length).slice(0, 1);
  const cells = review.starts.map((start) => {
    const walk = walks.find(({ from }) => from === start.name);
    if (!walk) return number("none");
    const className = walk.seconds === shortest[0]?.seconds ? "number best" : "number";
    return { text: show(walk), className, subject: [...place, walkPart(walk)] };
  });
  return { title: { text: short(name), subject: [...place, ...shortest.map(walkPart)] }, cells };
}

function camps(review: Review): Table {
  const row = (camp: Camp): Row => {
    const { title, cells } = visits(review, camp, ({ seconds }) => seconds.toFixed(1));
    const members = camp.members.map(
      ({ name, level, count }) => `${count > 1 ? `${count} ` : ""}${name} (${level < 0 ? "?" : level})`,
    );
    const name = { ...title, text: `${title.text} ${camp.colour}`, className: camp.colour };
    const at = text(position(camp.position).text + (camp.start ? ` on ${short(camp.start)}` : ""));
    return {
      key: camp.name,
      cells: [name, number(levelOf(camp)), at, ...cells, wide(members, ", "), wide(camp.drops, "; ")],
    };
  };
  return {
    id: "camps",
    title: "Creep camps",
    note:
      "With the seconds from each start to the nearest creep. A camp on a start is removed if a player begins there. " +
      "A + means that creeps of a random or unknown level are not counted.",
    head: [text(""), number("level"), text("at"), ...startTitles(review), text("creeps"), text("drops")],
    rows: review.camps.map(row),
  };
}

function sites(review: Review): Table {
  const row = (site: Site): Row => {
    const { title, cells } = visits(
      review,
      site,
      ({ length, seconds }) => `${brief(length)} (${seconds.toFixed(1)} s)`,
    );
    const camp = review.camps.find(({ name }) => name === site.guard);
    const subject = [...placeCalled(review, site.name), ...placeCalled(review, site.guard)];
    const guard = camp ? { text: `${short(camp.name)} (${levelOf(camp)})`, subject } : text("");
    const kind = text(site.type_name + (site.gold ? ` (${brief(site.gold)})` : ""));
    return { key: site.name, cells: [title, kind, position(site.position), guard, ...cells] };
  };
  return {
    id: "sites",
    title: "Mines and shops",
    note: "With the walk from each start to the edge.",
    head: [text(""), text(""), text("at"), text("guard"), ...startTitles(review)],
    rows: review.sites.map(row),
  };
}

function routes(review: Review): Table {
  const row = ({ from, to, length, seconds, wakes, legs }: Review["routes"][number]): Row => {
    const subject: Subject = [{ kind: "legs", legs }, ...wakes.flatMap((name) => placeCalled(review, name))];
    const title = { text: `${short(from)} to ${short(to)}`, subject };
    const woken = wide(wakes.length > 0 ? wakes.map(short) : ["none"], " ");
    return { key: title.text, cells: [title, number(brief(length)), number(seconds.toFixed(1)), woken] };
  };
  return {
    id: "routes",
    title: "Routes",
    note:
      "Routes between bases are drawn pulled straight. " +
      "Which camps attack by day is a model, and was not compared with the game.",
    head: [text(""), number("length"), number("seconds"), text("wakes")],
    rows: review.routes.map(row),
  };
}

export const tablesOf = (review: Review): Table[] =>
  [players, backDoors, camps, sites, routes].map((table) => table(review)).filter(({ rows }) => rows.length > 0);

export function summaryOf(review: Review): string {
  const { starts, symmetry, teams, size, speed } = review;
  const unequal = (review.measures ?? []).filter((measure) => measure.unequal).length;
  const verdict =
    unequal > 0 ? `Unequal in ${plural(unequal, "figure")}.` : "The sides are equal in all that is measured.";
  return [
    starts.length > 1 && verdict,
    symmetry && `The map repeats by ${symmetry}.`,
    teams && `Teams: ${teams.map((team) => team.map(short).join(" ")).join(" against ")}.`,
    `Times are for a walker of size ${size} at speed ${brief(speed)}.`,
  ]
    .filter(Boolean)
    .join(" ");
}
