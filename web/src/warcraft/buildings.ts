import type { App, Values } from "../app";
import type { Handle, Tool } from "../feature";
import { type Point, shift } from "../geometry";
import { Inquiry } from "../inquiry";
import type { Pen } from "../pen";
import { type Fit, type Fits, onWarcraft } from "./answers";
import type { Building } from "./state";

const cellSize = 32;
const colors = { standing: "#8a5a2b", refused: "#ff2d2d", free: "#17b862" };

export const box = (low: Point, high: Point): Point[] => [low, [high[0], low[1]], high, [low[0], high[1]], low];

const covers = ({ bounds: [low, high] }: Fit, [x, y]: Point) =>
  low[0] <= x && x < high[0] && low[1] <= y && y < high[1];

/** The boxes of a footprint that stop walkers. Equal rows give one. */
function solids({ rows, bounds: [low, high] }: Fit): Point[][] {
  return rows.flatMap((row, top) => {
    if (row === rows[top - 1]) return [];
    const height = [...rows.slice(top), ""].findIndex((other) => other !== row);
    const corner = (column: number, down: number) => shift([low[0], high[1]], column * cellSize, -down * cellSize);
    return [...row.matchAll(/X+/g)].map((run) =>
      box(corner(run.index, top + height), corner(run.index + run[0].length, top)),
    );
  });
}

/** One that cannot stand is red and crossed out, whatever the colour. */
function paintFit(pen: Pen, fit: Fit, color: string, opacity: string) {
  const [shown, cover] = fit.refused ? [colors.refused, "50"] : [color, opacity];
  if (fit.rows.some((row) => /[^X]/.test(row))) pen.area(box(...fit.bounds), shown, "20");
  for (const solid of solids(fit)) pen.area(solid, shown, cover);
  if (fit.refused) pen.label(fit.position, "✕");
}

/** The buildings that the user places. The server snaps them, and only those that can stand count in queries. */
export class Buildings {
  readonly fits: Inquiry<Fits>;
  /** The next building, under the pointer. */
  private readonly next: Inquiry<Fits>;
  /** Null until the server has said which can stand on this map. */
  private fitting: readonly Building[] | null = null;

  readonly tool: Tool = {
    id: "building",
    label: "Building",
    hint: "Click to place a building",
    applies: onWarcraft,
    click: (position) => {
      const { buildings, building: type } = this.app.values;
      if (!this.taken(position)) this.app.set({ buildings: [...buildings, { type, position }] });
    },
  };

  constructor(private readonly app: App) {
    this.fits = new Inquiry(app, "fit", (values) =>
      onWarcraft(values) && values.buildings.length > 0 ? { buildings: values.buildings } : null,
    );
    this.next = new Inquiry(app, "fit", (values) => {
      const { tool, hovered, building } = values;
      if (!onWarcraft(values) || tool !== this.tool.id || !hovered || this.taken(hovered)) return null;
      return { buildings: [{ type: building, position: hovered }], place: this.standing(values) };
    });
  }

  follow(react: () => void) {
    this.app.watch(["open"], ({ buildings }) => {
      this.fitting = buildings.length > 0 ? null : [];
    });
    this.fits.follow(() => {
      const { answer, busy } = this.fits;
      const standing = answer?.buildings.filter(({ refused }) => !refused);
      if (standing || !busy) this.fitting = standing?.map(({ type, position }) => ({ type, position })) ?? [];
      react();
    });
    this.next.follow(() => this.app.redraw());
  }

  get all(): Fit[] {
    return this.fits.answer?.buildings ?? [];
  }

  standing(values: Values): readonly Building[] {
    return onWarcraft(values) ? (this.fitting ?? values.buildings) : [];
  }

  private taken(point: Point): boolean {
    return this.all.some((fit) => covers(fit, point));
  }

  handles(): Handle[] {
    const { app, all } = this;
    if (all.length !== app.values.buildings.length) return []; // the answer is to an earlier list
    const handle = (fit: Fit, index: number): Handle => ({
      point: fit.position,
      covers: (point) => covers(fit, point),
      move: (position) =>
        app.set({ buildings: app.values.buildings.map((old, i) => (i === index ? { ...old, position } : old)) }),
      remove: () => app.set({ buildings: app.values.buildings.toSpliced(index, 1) }),
    });
    return all.map(handle).reverse();
  }

  paint(pen: Pen) {
    for (const fit of this.all) paintFit(pen, fit, colors.standing, "e0");
    for (const fit of this.next.answer?.buildings ?? []) paintFit(pen, fit, colors.free, "70");
  }
}
