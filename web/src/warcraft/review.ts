import { changesOf } from "../api";
import type { App } from "../app";
import { make } from "../dom";
import type { Handle } from "../feature";
import { Inquiry } from "../inquiry";
import { makeCount, makeSwitch, problem, quiet, swatch, unread } from "../panels/controls";
import { addSection } from "../panels/widgets";
import type { Pen } from "../pen";
import { type Camp, onWarcraft, type Review } from "./answers";
import { cellKey, Drawer } from "./drawer";
import { maxWalkerSize } from "./state";
import { Showing, type Subject } from "./subject";
import { levelOf, summaryOf, type Table, tablesOf } from "./tables";

/** Those of the minimap, with the levels that they stand for. */
const campKinds = {
  green: { color: "#6edc6e", levels: "1–9" },
  orange: { color: "#ffa528", levels: "10–19" },
  red: { color: "#ff6464", levels: "20 up" },
};

function campKey(camps: readonly Camp[]): HTMLElement[] {
  if (camps.length === 0) return [quiet("No creeps are placed on this map. Those that its script makes are not seen.")];
  const entries = Object.entries(campKinds).map(([colour, { color, levels }]) =>
    make("li", "", swatch(color), `${camps.filter((camp) => camp.colour === colour).length} of level ${levels}`),
  );
  const unsure = camps.some((camp) => camp.unknown_levels);
  return [
    make("ul", "tally", ...entries),
    ...(unsure ? [problem("A + marks creeps of a random or unknown level.")] : []),
  ];
}

/** What makes the whole review doubtful. */
function doubts({ warnings, findings }: Review): HTMLElement[] {
  const notMelee = findings?.some(({ code }) => code === "not-melee");
  return [
    ...unread(warnings),
    ...(notMelee ? [problem("This is no melee map, so play need not begin on its starts.")] : []),
  ];
}

/** The review of the map as the user has changed it: its camps on the map, and its tables. */
export class Reviewer {
  private readonly inquiry: Inquiry<Review>;
  private readonly showing: Showing;
  private readonly drawer: Drawer;
  private readonly key = make("div", "");
  private readonly section: HTMLElement;
  private tables: Table[] = [];

  constructor(private readonly app: App) {
    this.inquiry = new Inquiry(app, "review", (values) => {
      const wanted = onWarcraft(values) && (values.camps || values.review);
      return wanted ? { size: values.walker, speed: app.speed, ...changesOf(app) } : null;
    });
    this.showing = new Showing(app, () => this.subject);
    this.drawer = new Drawer(app, (cell) => this.choose(cell));
    const switches = make(
      "div",
      "switches",
      makeSwitch(app, "Creep camps", "camps"),
      makeSwitch(app, "Tables", "review"),
    );
    const walker = makeCount(app, "Walker's size", "walker", maxWalkerSize);
    this.section = Object.assign(addSection("controls", "Review", [switches, walker, this.key]), { id: "camps" });
    app.watch(["review"], ({ review }) => {
      walker.hidden = !review;
    });
  }

  follow() {
    let last = this.inquiry.answer;
    this.inquiry.follow(() => {
      const { answer } = this.inquiry;
      if (answer !== last) this.tables = answer ? tablesOf(answer) : [];
      last = answer;
      this.update();
    });
    this.showing.follow(() => this.update());
    this.app.watch(["open", "camps", "review", "table", "cell"], () => this.update());
  }

  private get table(): Table | undefined {
    const { review, table } = this.app.values;
    return review ? (this.tables.find(({ id }) => id === table) ?? this.tables[0]) : undefined;
  }

  private get subject(): Subject {
    const { cell } = this.app.values;
    const row = this.table?.rows.find(({ key }) => cell === key || cell.startsWith(`${key}.`));
    return row?.cells.find((_, column) => cellKey(row, column) === cell)?.subject ?? [];
  }

  private get camps(): readonly Camp[] {
    return (this.app.values.camps && this.inquiry.answer?.camps) || [];
  }

  private choose(cell: string) {
    this.app.set({ table: this.table?.id, cell: cell === this.app.values.cell ? "" : cell });
    this.showing.frame();
  }

  private update() {
    const [{ values }, { answer, error, busy }, drawer] = [this.app, this.inquiry, this.drawer];
    const pending = () => (error ? [problem(`There is no review: ${error}.`)] : [quiet("Reviewing…")]);
    this.section.hidden = !onWarcraft(values);
    this.key.replaceChildren(...(answer ? campKey(answer.camps) : pending()));
    if (answer && !values.review) this.key.append(...unread(answer.warnings));
    this.key.hidden = !values.camps;
    drawer.element.hidden = !onWarcraft(values) || !values.review;
    this.key.ariaBusy = drawer.element.ariaBusy = String(busy || this.showing.walks.busy);
    drawer.tell(this.showing.describe(), answer ? [quiet(summaryOf(answer)), ...doubts(answer)] : pending());
    drawer.show(this.tables, this.table, values.cell);
    this.app.redraw();
  }

  /** Other tools must be able to work on a camp. */
  handles(): Handle[] {
    const select = ({ name }: Camp) => this.app.set({ review: true, table: "camps", cell: name });
    const camps = this.app.values.tool === "route" ? this.camps : [];
    return camps.map((camp) => ({ point: camp.position, select: () => select(camp) }));
  }

  paint(pen: Pen) {
    this.showing.paintGround(pen);
  }

  label(pen: Pen) {
    for (const camp of this.camps) pen.tag(camp.position, `Lv ${levelOf(camp)}`, campKinds[camp.colour].color);
    this.showing.paintLabels(pen);
  }
}
