import "./style.css";
import "./panels/floating.css";
import { App } from "./app";
import { crowd } from "./crowd";
import { element, find, hideError, showError } from "./dom";
import { findings } from "./findings";
import { Gestures } from "./gestures";
import { History } from "./history";
import { Keys } from "./keys";
import { listMaps } from "./maps/api";
import { mapsPanel } from "./maps/panel";
import { displayPanel } from "./panels/display";
import { hoverPanel } from "./panels/hover";
import { toolbar } from "./panels/toolbar";
import { foldSections } from "./panels/widgets";
import { routeEnds } from "./route/ends";
import { obstacles } from "./route/obstacles";
import { routePanel } from "./route/panel";
import { keepDrawn } from "./screen";
import { formatState, parseState, type State, stateKeys } from "./state";
import { warcraft } from "./warcraft";

/** Browsers limit how often the address may change, so it follows a drag with this delay in milliseconds. */
const addressDelay = 150;

function keepInAddress(app: App, read: () => State) {
  let timer = 0;
  app.watch(stateKeys, () => {
    clearTimeout(timer);
    timer = window.setTimeout(() => history.replaceState(null, "", formatState(app.values)), addressDelay);
  });
  addEventListener("popstate", () => app.go(read()));
}

async function start() {
  const list = await listMaps();
  const read = (): State => {
    const state = parseState(location.hash);
    return { ...state, map: state.map || (list.names[0] ?? "") };
  };
  const app = new App(read());
  const overlay = find("overlay", HTMLCanvasElement);
  app.features.push(routeEnds(app), obstacles(app), warcraft(app), crowd(app), findings(app));
  keepDrawn(app, overlay);
  keepInAddress(app, read);
  routePanel(app);
  displayPanel(app);
  const steps = new History(app);
  toolbar(app, steps);
  const hover = hoverPanel(app);
  new Gestures(app, overlay, steps, hover).listen();
  new Keys(app, steps, hover).listen(overlay);
  foldSections();
  mapsPanel(app, list);
}

addEventListener("error", (event) => showError(event.error ?? event.message));
addEventListener("unhandledrejection", (event) => showError(event.reason));
element("dismiss").onclick = hideError;
start().catch((error) => {
  element("loading").hidden = true;
  showError(error);
});
