import "./style.css";
import type { App } from "../app";
import type { Handle, MakeFeature } from "../feature";
import type { Point } from "../geometry";
import { Inquiry } from "../inquiry";
import type { Pen } from "../pen";
import { crowdPanel } from "./panel";
import { Player } from "./player";
import { bodyRadius, crowdRequest } from "./request";
import { type Frames, Run } from "./run";
import { type Group, groupColors } from "./state";

/** In pixels: the label of a start stands above it, and that of a goal below, since they often meet. */
const lift = 18;

/** Gives a goal to the first group that lacks one, or else places another group. */
function click(app: App, point: Point) {
  const { groups } = app.values;
  const waiting = groups.findIndex(({ to }) => !to);
  if (waiting >= 0) change(app, waiting, { to: point });
  else if (groups.length < groupColors.length) app.set({ groups: [...groups, { from: point, to: null }] });
}

function change(app: App, index: number, part: Partial<Group>) {
  app.set({ groups: app.values.groups.map((old, i) => (i === index ? { ...old, ...part } : old)) });
}

function handles(app: App, { from, to }: Group, index: number): Handle[] {
  const start: Handle = {
    point: from,
    lift,
    move: (point) => change(app, index, { from: point }),
    remove: () => app.set({ groups: app.values.groups.toSpliced(index, 1) }),
  };
  const move = (point: Point | null) => change(app, index, { to: point });
  return to ? [start, { point: to, lift: -lift, move, remove: () => move(null) }] : [start];
}

function paintEnds(pen: Pen, { from, to }: Group, index: number) {
  const color = groupColors[index] ?? "";
  const mark = (point: Point, label: string, pixels: number) => {
    pen.dot(point, 2.5, "#ffffff");
    pen.tag(point, `${label} ${index + 1}`, color, pixels);
  };
  mark(from, "Group", lift);
  if (to) mark(to, "Goal", -lift);
}

/** Groups of agents that the user places and sends off, and the film of their walk. */
export const crowd: MakeFeature = (app) => {
  const first = new Inquiry<Frames>(app, "simulate", () => crowdRequest(app));
  const player = new Player(() => {
    showPanel();
    app.redraw();
  });
  const showPanel = crowdPanel(app, player, first);
  let shown = first.answer;
  first.follow(() => {
    const [{ answer, answered }, { open }] = [first, app.values];
    if (answer === shown) return showPanel();
    shown = answer;
    player.load(open && answer && answered && new Run(open.name, answered, answer.frames));
  });
  app.watch(["groups"], () => app.redraw());
  const hint = "Click to place a group, and again for its goal";
  return {
    tools: [{ id: "crowd", label: "Crowd", hint, applies: () => true, click: (point) => click(app, point) }],
    handles: () => app.values.groups.flatMap((group, i) => handles(app, group, i)),
    paint(pen, values) {
      const positions = player.run?.positionsAt(player.tick) ?? [];
      const groups = player.run?.statesAt(0) ?? [];
      const size = positions.length / groups.length;
      for (const i of groups.keys()) {
        pen.discs(positions.slice(i * size, (i + 1) * size), bodyRadius(values), groupColors[i] ?? "");
      }
    },
    label(pen, values) {
      for (const [i, group] of values.groups.entries()) paintEnds(pen, group, i);
    },
  };
};
