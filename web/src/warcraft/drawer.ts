import type { App } from "../app";
import { make, setPressed } from "../dom";
import { makeButton } from "../panels/controls";
import type { Cell, Row, Table } from "./tables";

/** How the address names a cell. */
export const cellKey = ({ key }: Pick<Row, "key">, column = 0) => (column > 0 ? `${key}.${column}` : key);

/** The review's tables, below the map. */
export class Drawer {
  readonly element = Object.assign(make("div", ""), { id: "review", role: "region", ariaLabel: "Review" });
  private readonly tabs = make("div", "segments");
  private readonly status = make("p", "status");
  private readonly remarks = make("div", "remarks");
  private readonly sheet = make("div", "sheet");
  private buttons = new Map<string, HTMLElement>();
  private table?: Table;
  private cell = "";

  constructor(
    private readonly app: App,
    private readonly choose: (cell: string) => void,
  ) {
    const close = Object.assign(
      makeButton("×", () => app.set({ review: false })),
      { ariaLabel: "Close the review" },
    );
    this.element.append(
      make("div", "bar", make("div", "lead", this.tabs, this.status), close),
      this.remarks,
      this.sheet,
    );
    document.querySelector("main")?.after(this.element);
  }

  tell(status: string, remarks: HTMLElement[]) {
    this.status.textContent = status;
    this.remarks.replaceChildren(...remarks);
  }

  /** A table is built only when it is new, so that the focus and the scrolling stay. */
  show(tables: readonly Table[], table: Table | undefined, cell: string) {
    const isNew = table !== this.table;
    if (isNew) {
      this.tabs.replaceChildren(...tables.map((other) => this.tab(other, other === table)));
      this.tabs.hidden = !table;
      this.buttons = new Map();
      this.sheet.replaceChildren(...(table ? [this.build(table), make("p", "quiet", table.note)] : []));
      if (table?.id !== this.table?.id) this.sheet.scrollTo(0, 0);
    }
    if (isNew || cell !== this.cell) {
      for (const [key, button] of this.buttons) setPressed(button, key === cell);
      this.buttons.get(cell)?.scrollIntoView({ block: "nearest", inline: "nearest" });
    }
    Object.assign(this, { table, cell });
  }

  private tab({ id, title }: Table, open: boolean): HTMLElement {
    const tab = makeButton(title, () => {
      this.app.set({ table: id, cell: "" });
      this.tabs.querySelector<HTMLElement>("[aria-pressed=true]")?.focus();
    });
    setPressed(tab, open);
    return tab;
  }

  private build({ head, rows }: Table): HTMLElement {
    const titles = head.map(({ text, className = "" }) => make("th", className, text));
    const lines = rows.map((row) => {
      const line = make("tr", "", ...row.cells.map((cell, column) => this.buildCell(cell, cellKey(row, column))));
      line.onclick = ({ target }) => this.choose(target instanceof HTMLButtonElement ? target.value : row.key);
      return line;
    });
    return make("table", "", make("thead", "", make("tr", "", ...titles)), make("tbody", "", ...lines));
  }

  private buildCell({ text, className = "", subject }: Cell, key: string): HTMLElement {
    if (!subject) return make("td", className, text);
    const button = Object.assign(make("button", "", text), { type: "button", value: key });
    this.buttons.set(key, button);
    return make("td", className, button);
  }
}
