import type { Routes } from "./api";
import { type Camera, inFlight, zoom } from "./camera";
import type { Feature, Tool } from "./feature";
import type { Finding } from "./findings/api";
import { type Point, roundDown, type Size } from "./geometry";
import type { Ground } from "./maps/api";
import { extent, type Scene } from "./scene";
import type { Stage } from "./stage";
import { parseState, type State } from "./state";

export interface OpenMap {
  /** What the server calls the map with the chosen ground. */
  name: string;
  version: string;
  ground: Ground | null;
  scene: Scene;
  stage: Stage;
}

/** What the page knows beside the user's choices. */
interface Facts {
  open: OpenMap | null;
  viewport: Size;
  routes: Routes | Error | null;
  /** Null until the check is done. */
  findings: readonly Finding[] | Error | null;
  hovered: Point | null;
  /** Counts the calls of redraw. */
  redraws: number;
}

export type Values = State & Facts;

const flightMilliseconds = 550;

/** Holds everything that can change, and tells the parts of the page when what they show has. */
export class App {
  values: Values;
  readonly features: Feature[] = [];
  private readonly watchers: { keys: readonly (keyof Values)[]; react: () => void }[] = [];
  private flight = 0;

  constructor(state: State) {
    this.values = {
      ...state,
      open: null,
      viewport: { width: 1, height: 1 },
      routes: null,
      findings: null,
      hovered: null,
      redraws: 0,
    };
  }

  set(change: Partial<Values>) {
    const before = this.values;
    this.values = { ...before, ...change };
    const changed = (key: keyof Values) => key in change && change[key] !== before[key];
    for (const { keys, react } of this.watchers) if (keys.some(changed)) react();
  }

  /** Calls react now, and whenever one of the values changes. */
  watch(keys: readonly (keyof Values)[], react: (values: Values) => void) {
    this.watchers.push({ keys, react: () => react(this.values) });
    react(this.values);
  }

  redraw() {
    this.set({ redraws: this.values.redraws + 1 });
  }

  /** The tools of the features that suit the open map. */
  get tools(): Tool[] {
    return this.features.flatMap(({ tools = [] }) => tools).filter((tool) => tool.applies(this.values));
  }

  /** Goes to another map, and leaves behind what was chosen for this one. */
  switchTo(map: string) {
    this.go({ ...parseState(""), map });
  }

  go(state: State) {
    cancelAnimationFrame(this.flight);
    this.set(
      state.map === this.values.map ? state : { ...state, open: null, routes: null, findings: null, hovered: null },
    );
  }

  get camera(): Camera {
    const { camera, open, viewport, top } = this.values;
    return camera ?? open?.stage.home(viewport, top) ?? { centre: [0, 0], span: 1, yaw: 0, pitch: 0 };
  }

  /** A Footman's speed on a Warcraft III map. Other files tell of none, so it is a guess from the unit or the map. */
  get speed(): number {
    const { speed, open } = this.values;
    if (speed !== null || !open) return speed ?? 1;
    if (open.scene.kind === "grid" && open.scene.warcraft) return 270;
    return roundDown(open.ground?.height ? 1.2 * open.ground.height : extent(open.scene) / 40);
  }

  get obstacleRadius(): number {
    const { obstacleRadius, open } = this.values;
    if (obstacleRadius !== null || !open) return obstacleRadius ?? 1;
    return open.scene.kind === "grid" ? 5 * open.scene.cell_size : roundDown(extent(open.scene) / 30);
  }

  moveCamera(camera: Camera) {
    cancelAnimationFrame(this.flight);
    this.set({ camera });
  }

  /** Whether the camera can turn. */
  get orbits(): boolean {
    return this.values.open?.scene.kind === "mesh" && !this.values.top;
  }

  /** Drags the map by so many pixels. */
  pan(right: number, down: number) {
    const stage = this.values.open?.stage;
    if (stage) this.moveCamera({ ...this.camera, centre: stage.panned(right, down) });
  }

  zoom(factor: number, anchor: Point | null = null) {
    const stage = this.values.open?.stage;
    if (stage) this.moveCamera(zoom(this.camera, anchor ?? this.camera.centre, factor, stage.spans));
  }

  /** Flies to a camera, or with null to the whole map. */
  fly(goal: Camera | null) {
    const { open, viewport, top } = this.values;
    if (!open) return;
    const [from, to, start] = [this.camera, goal ?? open.stage.home(viewport, top), performance.now()];
    const calm = matchMedia("(prefers-reduced-motion: reduce)").matches;
    const step = () => {
      const progress = calm ? 1 : (performance.now() - start) / flightMilliseconds;
      this.set({ camera: progress < 1 ? inFlight(from, to, progress) : goal });
      if (progress < 1) this.flight = requestAnimationFrame(step);
    };
    cancelAnimationFrame(this.flight);
    step();
  }
}
