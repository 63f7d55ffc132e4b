import type { App } from "../app";
import { clamp, type Point } from "../geometry";
import { extent } from "../scene";
import type { Instance } from "./api";
import { choiceOf } from "./choice";
import { Layers } from "./layers";

/** Leaves room for the pin, and for the buttons that lie over the map. */
const margin = 1.25;

const pointsOf = ({ position, shapes }: Instance) => [position, ...shapes.flatMap(({ points }) => points)];

/** Chooses findings, and brings them into view. */
export class Visits {
  private readonly layers: Layers;

  constructor(private readonly app: App) {
    this.layers = new Layers(app);
    app.watch(["finding"], ({ finding, open }) => open && finding === 0 && this.layers.showFor(undefined));
  }

  choose(finding: number, instance = 1) {
    const { app } = this;
    const isNew = finding !== app.values.finding;
    app.set({ finding, instance });
    const choice = choiceOf(app.values);
    if (isNew) this.layers.showFor(choice?.finding);
    if (choice?.instance) this.frame(pointsOf(choice.instance));
    else app.fly(null);
  }

  /** Goes so many instances on, and from the last to the first. */
  step(by: number) {
    const choice = choiceOf(this.app.values);
    if (!choice?.instance) return;
    const { instances } = choice.finding.illustration;
    const next = (instances.indexOf(choice.instance) + by + instances.length) % instances.length;
    this.choose(this.app.values.finding, next + 1);
  }

  frameAll() {
    this.frame(choiceOf(this.app.values)?.finding.illustration.instances.flatMap(pointsOf) ?? []);
  }

  framePin() {
    const position = choiceOf(this.app.values)?.instance?.position;
    if (position) this.frame([position]);
  }

  /** It keeps far enough away for some of the surroundings to show. */
  private frame(points: readonly Point[]) {
    const { app } = this;
    const { open, viewport, top } = app.values;
    if (!open || points.length === 0) return;
    const { scene, stage } = open;
    const camera = stage.frame(points, app.camera, viewport, top);
    const reach = choiceOf(app.values)?.finding.radius || extent(scene) / 100;
    const near = clamp(4 * camera.span, reach / 2, Math.min(4 * reach, extent(scene) / 2));
    const least = scene.kind === "grid" ? 56 * scene.cell_size : near;
    this.layers.uncover(points);
    app.fly({ ...camera, span: Math.max(least, stage.spans[0], margin * camera.span) });
  }
}
