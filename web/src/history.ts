import type { App } from "./app";
import { formatState, placedKeys, type State } from "./state";

const maxSteps = 200;

type Step = Partial<State>;

/** Undo and redo for all that the user places on a map. A drag is one step. */
export class History {
  private past: Step[] = [];
  private future: Step[] = [];
  private present: Step = {};
  /** While a button is down: whether that press has made its step. */
  private press: { stepped: boolean } | null = null;

  constructor(private readonly app: App) {
    let { map, open } = app.values;
    this.present = this.snapshot();
    app.watch(["map", "open", ...placedKeys], (values) => {
      if (values.map !== map) Object.assign(this, { past: [], future: [] });
      if (values.map === map && values.open === open) this.record();
      ({ map, open } = values); // what moves with a new version of the map is no step of the user's
      this.present = this.snapshot();
    });
  }

  get canUndo() {
    return this.past.length > 0;
  }

  get canRedo() {
    return this.future.length > 0;
  }

  /** Makes one step of all changes until the next call of release. */
  hold() {
    this.press = { stepped: false };
  }

  release() {
    this.press = null;
  }

  undo() {
    this.travel(this.past, this.future);
  }

  redo() {
    this.travel(this.future, this.past);
  }

  private snapshot(): Step {
    return Object.fromEntries(placedKeys.map((key) => [key, this.app.values[key]]));
  }

  private record() {
    const { values } = this.app;
    if (formatState({ ...values, ...this.present }) === formatState(values)) return;
    if (!this.press?.stepped) this.past = [...this.past.slice(1 - maxSteps), this.present];
    if (this.press) this.press.stepped = true;
    this.future = [];
  }

  private travel(source: Step[], behind: Step[]) {
    const step = source.pop();
    if (!step) return;
    behind.push(this.present);
    this.present = step;
    this.app.set(step);
    this.app.redraw();
  }
}
