import { type Finding, placesOf } from "../api";
import type { App } from "../app";
import { element, make, setPressed } from "../dom";
import { apart } from "../geometry";
import { button } from "../panels/widgets";
import { extent } from "../scene";
import { plural } from "../text";

/** Flies to a place of a finding: its first, or the next one if the camera is at one already. */
function visit(app: App, finding: Finding) {
  const { open } = app.values;
  const [places, camera] = [placesOf(finding), app.camera];
  const here = places.findIndex((place) => apart(place, camera.centre) < camera.span / 1000);
  const centre = places[(here + 1) % places.length];
  if (!open) return;
  const near = open.scene.kind === "grid" ? 56 * open.scene.cell_size : extent(open.scene) / 25;
  const span = Math.min(extent(open.scene), Math.max(near, 4 * (finding.radius ?? 0)));
  app.fly(centre ? { ...camera, centre, span } : null);
}

function item(app: App, finding: Finding, number: number) {
  const places = placesOf(finding).length;
  const heading = [finding.rank, finding.code, ...(places > 1 ? [plural(places, "place")] : [])].join(" · ");
  const parts = [make("b", "", String(number)), make("small", "", heading), make("span", "", finding.message)];
  const made = make("button", finding.rank, ...parts);
  if (places > 1) made.title = "Click again for the next place";
  made.onclick = () => {
    app.set({ finding: number });
    visit(app, finding);
  };
  return made;
}

export function findingsPanel(app: App) {
  let items: HTMLButtonElement[] = [];
  app.watch(["findings", "open"], ({ findings, open }) => {
    const list = findings instanceof Error ? null : findings;
    items = list?.map((finding, i) => item(app, finding, i + 1)) ?? [];
    element("findings").replaceChildren(...items.map((made) => make("li", "", made)));
    element("finding-count").textContent = list ? String(list.length) : "";
    let status = open && !findings ? "Checking…" : "";
    if (findings instanceof Error) status = `Not checked: ${findings.message}`;
    if (list?.length === 0) status = "The checks found nothing.";
    element("findings-status").textContent = status;
  });
  app.watch(["findings", "finding"], ({ finding }) => {
    for (const [i, made] of items.entries()) setPressed(made, i + 1 === finding);
  });
  const toggle = button("toggle-findings", () => app.set({ showFindings: !app.values.showFindings }));
  app.watch(["showFindings"], ({ showFindings }) => {
    element("report").hidden = !showFindings;
    setPressed(toggle, showFindings);
  });
}
