import type { App, OpenMap } from "../app";
import { element, hideError, showError } from "../dom";
import { GridStage } from "../grid/stage";
import { latest } from "../latest";
import { brief, messageOf } from "../text";
import { ZoneStage } from "../zone/stage";
import { loadScene, type MapStatus, servedName, statusOf } from "./api";
import { hideProgress, showProgress } from "./progress";

function showStale(text: string) {
  const notice = element("stale");
  notice.hidden = !text;
  if (notice.textContent !== text) notice.textContent = text; // or a screen reader would repeat it
}

/** Keeps one map open as its file and the options for its ground change. */
export class Follower {
  private readonly stopping = new AbortController();
  private shown: OpenMap | null = null;
  /** The version last fetched, which is not fetched again even if it could not be drawn. */
  private version = "";
  private failure = "";
  /** They count the loads that the user waits for, as against the checks in the background. */
  private loads = 0;
  private finished = 0;

  constructor(private readonly app: App) {}

  /** One load at a time, so that slow bakes do not pile up: the options that come meanwhile give way to the last. */
  readonly check = latest<void>(() => this.update());

  /** Loads what the user has just chosen. */
  load() {
    const { height } = this.app.values;
    this.failure = "";
    this.loads++;
    hideError();
    showProgress(height ? `Baking for a height of ${brief(height)}` : "Loading");
    this.check();
  }

  stop() {
    this.stopping.abort();
    this.show(null);
    showStale("");
  }

  private isWanted(name: string) {
    return !this.stopping.signal.aborted && name === servedName(this.app.values);
  }

  private async update() {
    const name = servedName(this.app.values);
    const loads = this.loads;
    try {
      const status = await statusOf(name, this.stopping.signal);
      if (status.version !== this.version && this.isWanted(name)) await this.open(name, status);
      if (!this.isWanted(name)) return;
      showStale(status.problem && `${status.problem}. You are looking at the last version that could be read.`);
    } catch (error) {
      if (this.isWanted(name)) this.fail(name, messageOf(error));
    }
    if (!this.isWanted(name) || loads !== this.loads || loads === this.finished) return;
    this.finished = loads;
    hideProgress();
  }

  private async open(name: string, { version, ground }: MapStatus) {
    const scene = await loadScene(name, this.stopping.signal);
    if (!this.isWanted(name)) return;
    this.show(null);
    this.version = version;
    const stage = scene.kind === "grid" ? new GridStage(scene) : new ZoneStage(scene);
    if (this.failure) hideError();
    this.failure = "";
    this.show({ name, version, scene, stage, ground });
  }

  private show(open: OpenMap | null) {
    const before = this.shown;
    this.shown = open;
    this.version = open?.version ?? "";
    this.app.set({ open, routes: null, findings: null, hovered: null });
    before?.stage.dispose();
  }

  private fail(name: string, message: string) {
    if (this.shown?.name === name) return showStale(message);
    if (this.shown) this.show(null); // it would pass for the ground that was asked for
    showStale("");
    if (message !== this.failure) showError(message);
    this.failure = message;
  }
}
