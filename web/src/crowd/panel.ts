import type { App } from "../app";
import { make } from "../dom";
import type { Inquiry } from "../inquiry";
import { makeButton, makeCount, problem, quiet, showWithTools, swatch, unread } from "../panels/controls";
import { addSection } from "../panels/widgets";
import { brief, duration } from "../text";
import type { Player } from "./player";
import { bodyRadius } from "./request";
import { type Frames, ticksPerSecond } from "./run";
import { groupColors, maxAgents } from "./state";

const stateNames: Readonly<Record<string, string>> = {
  idle: "without a goal",
  "on-link": "on a link",
  blocked: "held up",
  unreachable: "with no way there",
  stranded: "without ground",
};
const troubles = ["blocked", "unreachable", "stranded"];

function groupRow(states: Record<string, number>, index: number): HTMLElement {
  const counts = Object.entries(states).map(([state, count]) => `${count} ${stateNames[state] ?? state}`);
  const troubled = troubles.some((state) => state in states);
  const text = make("span", troubled ? "problem" : "", `Group ${index + 1}: ${counts.join(", ")}`);
  return make("li", "", swatch(groupColors[index] ?? ""), text);
}

function remarks({ values }: App, { run }: Player, { answer, error }: Inquiry<Frames>): HTMLElement[] {
  if (values.groups.length === 0) return [quiet("Click the map to place a group, and again for its goal.")];
  const fault = (error || run?.error)?.replace(/^groups\[(\d+)\]/, (_, index) => `Group ${Number(index) + 1}`);
  const source = values.open?.scene.kind === "grid" ? "to fit its size" : "which is a guess";
  return [
    fault && problem(fault),
    run?.cutOff && problem(`The run is cut off after ${duration(run.end / ticksPerSecond)}, before all have arrived.`),
    ...unread(answer?.warnings),
    values.groups.length === groupColors.length && quiet(`${groupColors.length} groups are the most.`),
    !values.radius && quiet(`The unit has no radius, so agents get ${brief(bodyRadius(values))}, ${source}.`),
  ].filter((part) => part instanceof HTMLElement);
}

function clock(player: Player) {
  const toggle = makeButton("Play", () => (player.playing ? player.pause() : player.play()));
  const slider = Object.assign(make("input", ""), { type: "range", min: 0, ariaLabel: "Time of the crowd" });
  slider.oninput = () => {
    const tick = slider.valueAsNumber;
    player.pause();
    player.seek(tick);
  };
  const rates = [1, 4, 16].map((rate) => new Option(`${rate}×`, String(rate)));
  const rate = Object.assign(make("select", "", ...rates), { ariaLabel: "Pace of the crowd" });
  rate.onchange = () => {
    player.rate = Number(rate.value);
  };
  const time = make("output", "quiet");
  time.ariaLive = "off";
  const show = () => {
    const { run, tick, playing } = player;
    const label = playing ? "Pause" : "Play";
    if (toggle.textContent !== label) toggle.textContent = label; // new text under the pointer would lose a click
    toggle.disabled = slider.disabled = !run?.end;
    Object.assign(slider, { max: run?.end ?? 0, valueAsNumber: Math.round(tick) });
    const length = `${run?.complete ? "" : "over "}${duration((run?.end ?? 0) / ticksPerSecond)}`;
    time.value = run?.end ? `${duration(tick / ticksPerSecond)} of ${length}` : "";
  };
  return { parts: [make("div", "clock", toggle, slider, rate), time], show };
}

/** Returns a function that brings the section up to date. */
export function crowdPanel(app: App, player: Player, first: Inquiry<Frames>): () => void {
  const [groups, notes, { parts, show }] = [make("ul", "groups"), make("div", "remarks"), clock(player)];
  const clear = makeButton("Remove groups", () => app.set({ groups: [] }));
  const body = [makeCount(app, "Agents in a group", "agents", maxAgents), ...parts, groups, notes];
  const section = Object.assign(addSection("controls", "Crowd", body, [clear]), { id: "crowd" });
  const reveal = showWithTools(app, section, ["crowd"], () => app.values.groups.length > 0);
  const update = () => {
    show();
    clear.disabled = app.values.groups.length === 0;
    section.ariaBusy = String(first.busy);
    groups.replaceChildren(...(player.run?.statesAt(player.tick) ?? []).map(groupRow));
    notes.replaceChildren(...remarks(app, player, first));
    reveal();
  };
  app.watch(["open", "tool", "groups"], update);
  return update;
}
