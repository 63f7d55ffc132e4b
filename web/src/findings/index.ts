import "./style.css";
import type { App, OpenMap } from "../app";
import type { MakeFeature } from "../feature";
import { messageOf } from "../text";
import { loadFindings, radiusFor } from "./api";
import { type Choice, choiceOf, findAgain } from "./choice";
import { drawChoice, drawPins, patchesOf, pinsOf } from "./marks";
import { findingsPanel } from "./panel";
import { Visits } from "./visits";

/** Checks each version of the map, and carries the choice over to it. It tells of a choice that is gone. */
function keepChecked(app: App, lost: (choice: Choice) => void) {
  let wanted: { open: OpenMap; radius: number } | null = null;
  let aborter = new AbortController();
  let choice: Choice | null = null;
  app.watch(["map"], () => {
    choice = null;
  });
  app.watch(["findings", "finding", "instance"], (values) => {
    if (Array.isArray(values.findings) || values.finding === 0) choice = choiceOf(values);
  });

  const check = async (open: OpenMap, radius: number, signal: AbortSignal) => {
    const findings = await loadFindings(open.name, radius, signal).catch((error) => new Error(messageOf(error)));
    if (signal.aborted) return;
    const before = choice;
    const again = before && !(findings instanceof Error) ? findAgain(before, findings) : null;
    app.set({ findings, ...again });
    if (before && again?.finding === 0) lost(before);
  };
  app.watch(["open", "radius"], ({ open, radius }) => {
    const next = open && { open, radius: radiusFor(open, radius) };
    if (next?.open === wanted?.open && next?.radius === wanted?.radius) return;
    wanted = next;
    aborter.abort(); // a level's check can take many seconds
    aborter = new AbortController();
    app.set({ findings: null });
    if (next) check(next.open, next.radius, aborter.signal);
  });
}

export const findings: MakeFeature = (app) => {
  const visits = new Visits(app);
  keepChecked(app, findingsPanel(app, visits));
  app.watch(["open", "findings", "finding", "instance", "showFindings"], (values) => {
    const choice = values.showFindings ? choiceOf(values) : null;
    values.open?.stage.highlight(choice?.instance ? patchesOf(choice) : null);
  });
  return {
    handles: () =>
      (app.values.showFindings ? pinsOf(app.values) : []).toReversed().map(({ point, lift, finding, instance }) => ({
        point,
        lift,
        select: () => visits.choose(finding, instance),
      })),
    paint(pen, values) {
      if (values.showFindings) drawChoice(pen, values);
    },
    label(pen, values) {
      if (values.showFindings) drawPins(pen, values);
    },
  };
};
