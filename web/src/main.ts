import { listMaps } from "./api";
import { App } from "./app";
import { element, find, hideError, showError } from "./dom";
import { Gestures } from "./gestures";
import { displayPanel, toolbar } from "./panels/display";
import { findingsPanel } from "./panels/findings";
import { hoverPanel } from "./panels/hover";
import { mapsPanel } from "./panels/maps";
import { routePanel } from "./panels/route";
import { keepDrawn } from "./screen";
import { formatState, parseState, type State, stateKeys } from "./state";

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
  const names = await listMaps();
  const read = (): State => {
    const state = parseState(location.hash);
    return { ...state, map: state.map || (names[0] ?? "") };
  };
  const app = new App(read());
  const overlay = find("overlay", HTMLCanvasElement);
  keepDrawn(app, overlay);
  keepInAddress(app, read);
  routePanel(app);
  displayPanel(app);
  toolbar(app);
  findingsPanel(app);
  new Gestures(app, overlay, hoverPanel(app)).listen();
  mapsPanel(app, names);
}

addEventListener("error", (event) => showError(event.error ?? event.message));
addEventListener("unhandledrejection", (event) => showError(event.reason));
element("dismiss").onclick = hideError;
start().catch((error) => {
  element("loading").hidden = true;
  showError(error);
});
