import "./style.css";
import { listMaps } from "./api";
import { App } from "./app";
import { crowd } from "./crowd";
import { element, find, hideError, showError } from "./dom";
import { findings } from "./findings";
import { Gestures } from "./gestures";
import { displayPanel } from "./panels/display";
import { hoverPanel } from "./panels/hover";
import { mapsPanel } from "./panels/maps";
import { routePanel } from "./panels/route";
import { toolbar } from "./panels/toolbar";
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
  const names = await listMaps();
  const read = (): State => {
    const state = parseState(location.hash);
    return { ...state, map: state.map || (names[0] ?? "") };
  };
  const app = new App(read());
  const overlay = find("overlay", HTMLCanvasElement);
  app.features.push(warcraft(app), crowd(app), findings(app));
  keepDrawn(app, overlay);
  keepInAddress(app, read);
  routePanel(app);
  displayPanel(app);
  toolbar(app);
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
