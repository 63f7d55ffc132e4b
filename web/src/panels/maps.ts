import { loadFindings, loadScene, versionOf } from "../api";
import type { App, OpenMap } from "../app";
import { element, find, hideError, make, showError } from "../dom";
import { GridStage } from "../grid/stage";
import type { Scene } from "../scene";
import { brief, messageOf, plural } from "../text";
import { ZoneStage } from "../zone/stage";

function facts(scene: Scene): string {
  const size =
    scene.kind === "grid"
      ? [`${brief(scene.width)} × ${brief(scene.height)} cells`]
      : [plural((scene.floors.length + scene.walls.length) / 9, "triangle"), plural(scene.piece_count, "piece")];
  return [scene.title, ...size].filter(Boolean).join("  ·  ");
}

function show(open: OpenMap | null) {
  const scene = open?.scene;
  const offered = [
    scene?.kind,
    scene?.kind === "grid" && scene.warcraft && "warcraft",
    scene?.kind === "mesh" && scene.kinds.length > 0 && "detour",
  ];
  for (const control of document.querySelectorAll<HTMLElement>("[data-needs]")) {
    control.hidden = !offered.includes(control.dataset.needs);
  }
  element("controls").inert = !open;
  element("facts").textContent = scene ? facts(scene) : "";
  element("notes").replaceChildren(...(scene?.notes ?? []).map((note) => make("li", "", note)));
  element("notes-section").hidden = !scene?.notes.length;
}

async function load(app: App, name: string, signal: AbortSignal) {
  hideError();
  element("loading").hidden = false;
  try {
    const { scene, version } = await loadScene(name, signal);
    const stage = scene.kind === "grid" ? new GridStage(scene) : new ZoneStage(scene);
    signal.addEventListener("abort", () => stage.dispose());
    app.set({ open: { name, version, scene, stage } });
  } catch (error) {
    if (!signal.aborted) showError(error);
    return;
  } finally {
    if (!signal.aborted) element("loading").hidden = true;
  }
  const findings = await loadFindings(name, signal).catch((error) => new Error(messageOf(error)));
  if (!signal.aborted) app.set({ findings });
}

const pollMilliseconds = 2000;

/** Calls react when the open map's file has been saved again. */
async function whenChanged(app: App, react: () => void) {
  for (;;) {
    await new Promise((resolve) => setTimeout(resolve, pollMilliseconds));
    const { open } = app.values;
    if (!open || document.hidden) continue;
    const version = await versionOf(open.name).catch(() => open.version); // the next query reports a lost server
    if (version !== open.version && app.values.open === open) react();
  }
}

/** The choice of map, and what is known about the open one. */
export function mapsPanel(app: App, names: readonly string[]) {
  const select = find("map", HTMLSelectElement);
  select.replaceChildren(...names.map((name) => new Option(name, name)));
  select.onchange = () => {
    history.pushState(null, "", location.href); // so that Back returns to this map as it is now
    app.switchTo(select.value);
  };
  let loading = new AbortController();
  const reload = () => {
    app.set({ open: null, routes: null, findings: null, hovered: null });
    loading.abort();
    loading = new AbortController();
    load(app, app.values.map, loading.signal);
  };
  app.watch(["map"], ({ map }) => {
    select.value = map;
    document.title = `${map} – walkmap`;
    reload();
  });
  app.watch(["open"], ({ open }) => show(open));
  whenChanged(app, reload);
}
