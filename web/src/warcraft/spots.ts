// The heat map of what one more tower would do to the route.
import { changesOf, endsOf } from "../api";
import type { App, Values } from "../app";
import { make } from "../dom";
import { Inquiry } from "../inquiry";
import { problem, quiet, swatch } from "../panels/controls";
import type { Pen } from "../pen";
import { brief, plural } from "../text";
import { rampColor, Tint } from "../tint";
import { onWarcraft, type Spots } from "./answers";

/** The ramp and the red are those of walkmap spots --png. */
const colors = { idle: "#7f86a0", blocks: "#e11428", ramp: ["#fff08c", "#46be96", "#285abe", "#3c146e"] };
/** The game puts buildings on every second cell. */
const spacing = 64;

function request(app: App, values: Values): object | null {
  const [{ from, to }, { spots, via, size, move, building }] = [endsOf(values), values];
  if (!onWarcraft(values) || !spots || !from || !to) return null;
  return { from, to, via, size, move, tower: building, ...changesOf(app) };
}

/** What is drawn and told of one answer. */
function digest(spots: NonNullable<Spots["spots"]>) {
  const most = spots.reduce((longest, { longer }) => Math.max(longest, longer), 0);
  const cells = spots.map(({ position, longer, blocks }) => {
    if (blocks) return { centre: position, color: `${colors.blocks}e6` };
    // Most spots add little, and the root tells those apart.
    const color = longer > 0 ? `${rampColor(colors.ramp, Math.sqrt(longer / most))}e6` : `${colors.idle}50`;
    return { centre: position, color };
  });
  const blocking = spots.filter(({ blocks }) => blocks).length;
  const lengthening = spots.filter(({ longer }) => longer > 0).length;
  return { tint: new Tint(spacing, cells), most, blocking, lengthening, idle: spots.length - blocking - lengthening };
}

export class HeatMap {
  readonly inquiry: Inquiry<Spots>;
  private shown: ReturnType<typeof digest> | null = null;

  constructor(app: App) {
    this.inquiry = new Inquiry(app, "spots", (values) => request(app, values));
  }

  follow(react: () => void) {
    let last = this.inquiry.answer;
    this.inquiry.follow(() => {
      const { answer } = this.inquiry;
      if (answer !== last) this.shown = answer?.spots ? digest(answer.spots) : null;
      last = answer;
      react();
    });
  }

  describe(values: Values): HTMLElement[] {
    const [{ answer, error, busy }, { shown }] = [this.inquiry, this];
    if (!values.spots) return [];
    if (error) return [problem(error)];
    if (!answer) return [quiet(busy ? "Trying every spot…" : "The heat map needs both ends of the route.")];
    if (!shown) return [problem(`There is no heat map: ${answer.message?.replace(/^unreachable: /, "")}.`)];
    const entry = (color: string, text: string) => make("li", "", swatch(color), text);
    const ramp = `linear-gradient(to right, ${colors.ramp})`;
    const key = [
      entry(colors.blocks, `${plural(shown.blocking, "spot")} would close the route`),
      entry(ramp, `${brief(shown.lengthening)} lengthen it${shown.most > 0 ? `, by up to ${brief(shown.most)}` : ""}`),
      entry(`${colors.idle}80`, `${brief(shown.idle)} change nothing`),
    ];
    const parts: HTMLElement[] = [make("ul", "tally", ...key)];
    if (values.radius > 0 || values.anyAngle || values.game) {
      parts.push(problem(`The heat map is for the shortest route from cell to cell, at size ${values.size}.`));
    }
    return parts;
  }

  paint(pen: Pen) {
    if (this.shown?.tint.cells.length) pen.cells(this.shown.tint);
  }
}
