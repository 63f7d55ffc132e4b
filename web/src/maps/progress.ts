import { element } from "../dom";

let clock = 0;

/** Says what the page is waiting for, and for how long it has. */
export function showProgress(text: string) {
  const start = performance.now();
  const tick = () => {
    const seconds = Math.floor((performance.now() - start) / 1000);
    element("loading-text").textContent = `${text}…${seconds > 0 ? ` ${seconds} s` : ""}`;
  };
  clearInterval(clock);
  clock = window.setInterval(tick, 250);
  tick();
  element("loading").hidden = false;
}

export function hideProgress() {
  clearInterval(clock);
  element("loading").hidden = true;
}
