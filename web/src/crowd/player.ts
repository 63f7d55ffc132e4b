import { type Run, ticksPerSecond } from "./run";

/** In seconds: how far ahead of the clock the frames are fetched, and the most that it goes on in one picture. */
const [lead, longestStep] = [20, 0.25];

/** The clock of a run. */
export class Player {
  run: Run | null = null;
  /** It has a fraction between two ticks. */
  tick = 0;
  rate = 1;
  playing = false;
  private frame = 0;

  constructor(private readonly changed: () => void) {}

  /** Starts another run from its beginning. It waits for Play if the user wants no motion. */
  load(run: Run | null) {
    this.run?.abandon();
    this.run = run;
    this.tick = 0;
    if (run && !matchMedia("(prefers-reduced-motion: reduce)").matches) this.play();
    else this.pause();
  }

  play() {
    cancelAnimationFrame(this.frame);
    this.playing = true;
    let last = performance.now();
    const step = () => {
      const now = performance.now();
      const seconds = Math.min(longestStep, (now - last) / 1000);
      last = now;
      this.seek(this.tick + seconds * this.rate * ticksPerSecond);
      if (this.atEnd) this.pause();
      else this.frame = requestAnimationFrame(step);
    };
    if (this.atEnd) this.tick = 0;
    step();
  }

  pause() {
    cancelAnimationFrame(this.frame);
    this.playing = false;
    this.seek(this.tick);
  }

  get atEnd(): boolean {
    return !this.run || (this.run.complete && this.tick >= this.run.end);
  }

  /** The clock waits at the last frame until there are more. */
  seek(tick: number) {
    this.tick = Math.min(tick, this.run?.end ?? 0);
    const wanted = this.tick + Math.max(this.tick / 2, lead * this.rate * ticksPerSecond);
    this.run?.reach(wanted).then((more) => more && this.seek(this.tick));
    this.changed();
  }
}
