import {
  Box3,
  Euler,
  MathUtils,
  OrthographicCamera,
  PerspectiveCamera,
  Quaternion,
  Raycaster,
  Vector2,
  Vector3,
  WebGLRenderer,
} from "three";
import type { Spot } from "../api";
import type { Camera } from "../camera";
import { make } from "../dom";
import { apart, between, ground, type Pixel, type Point, type Size, shift } from "../geometry";
import { extent, type MeshScene } from "../scene";
import { type Choices, chosen, isShown, type Layer, type Row, type Stage } from "../stage";
import type { State } from "../state";
import { brief, pointText, round } from "../text";
import { heightColors, slopeColors } from "./material";
import { layersOf, Model } from "./model";
import { stretches } from "./sight";

/** About how many rays may be spent on finding what is hidden of a route. */
const maxSightings = 400;
const fieldOfView = 40;
/** How far the eye is from the centre, in spans. */
const eyeDistance = 0.5 / Math.tan(MathUtils.degToRad(fieldOfView / 2));

const heading = (yaw: number, pitch: number) =>
  new Euler(MathUtils.degToRad(-pitch), MathUtils.degToRad(yaw), 0, "YXZ");

function newRenderer(canvas: HTMLCanvasElement) {
  try {
    return new WebGLRenderer({ canvas, antialias: true, alpha: true });
  } catch (cause) {
    throw new Error("Meshes are drawn with WebGL 2, which this browser does not offer.", { cause });
  }
}

/** Shows a mesh in perspective, or straight from above. */
export class ZoneStage implements Stage {
  readonly canvas = make("canvas", "");
  readonly shadings: Choices;
  readonly layers: readonly Layer[];
  readonly spans: readonly [number, number];
  private readonly renderer = newRenderer(this.canvas);
  private readonly model: Model;
  private readonly middle: Vector3;
  private readonly perspective = new PerspectiveCamera(fieldOfView);
  private readonly fromAbove = new OrthographicCamera();
  private eye: PerspectiveCamera | OrthographicCamera = this.perspective;
  private camera: Camera = { centre: [0, 0, 0], span: 1, yaw: 0, pitch: 90 };
  private size: Size = { width: 1, height: 1 };

  constructor(private readonly scene: MeshScene) {
    this.model = new Model(scene);
    const isDetour = scene.kinds.length > 0;
    this.shadings = { height: "Height", slope: "Slope", piece: "Piece", ...(isDetour && { flags: "Flags" }) };
    this.layers = layersOf(scene);
    this.middle = new Vector3(...between(scene.bounds.min, scene.bounds.max, 0.5));
    this.spans = [extent(scene) / 5000, extent(scene) * 8];
  }

  private toModel(point: Point): Vector3 {
    return this.model.localToWorld(new Vector3(...this.settle(point)).sub(this.middle));
  }

  private fromModel(v: Vector3): Point {
    return this.model.worldToLocal(v.clone()).add(this.middle).toArray();
  }

  home(size: Size, top: boolean): Camera {
    const corners = this.model.someCorners;
    const centre = new Box3().setFromPoints(corners).getCenter(new Vector3());
    const [yaw, pitch] = [20, 48];
    const toEye = new Quaternion().setFromEuler(top ? heading(0, 90) : heading(yaw, pitch)).invert();
    const spanFor = (corner: Vector3) => {
      const { x, y, z } = corner.clone().sub(centre).applyQuaternion(toEye);
      return 2.16 * Math.max(Math.abs(y), (Math.abs(x) * size.height) / size.width) + (top ? 0 : z / eyeDistance);
    };
    const span = corners.length > 0 ? Math.max(...corners.map(spanFor)) : extent(this.scene);
    return { centre: this.fromModel(centre), span, yaw, pitch };
  }

  look(camera: Camera, size: Size, top: boolean) {
    this.camera = top ? { ...camera, yaw: 0, pitch: 90 } : camera;
    this.size = size;
    const { span, yaw, pitch, centre } = this.camera;
    const [aspect, target] = [size.width / size.height, this.toModel(centre)];
    const depth = 2 * extent(this.scene) + target.length();
    const distance = top ? depth : span * eyeDistance;
    const [right, up] = [(span * aspect) / 2, span / 2];
    Object.assign(this.perspective, { aspect, near: distance / 50, far: distance + depth });
    Object.assign(this.fromAbove, { left: -right, right, top: up, bottom: -up, near: 0, far: 2 * depth });
    this.eye = top ? this.fromAbove : this.perspective;
    this.eye.rotation.copy(heading(yaw, pitch));
    this.eye.position.copy(target);
    this.eye.translateZ(distance);
    this.eye.updateProjectionMatrix();
    this.eye.updateMatrixWorld();
  }

  draw(state: State) {
    const shown = new Set(this.layers.filter((layer) => isShown(layer, state)).map((layer) => layer.id));
    this.model.show(chosen(this.shadings, state.shading), shown);
    const { width, height } = this.size;
    const resized = !this.renderer.getSize(new Vector2()).equals(new Vector2(width, height));
    if (resized || this.renderer.getPixelRatio() !== devicePixelRatio) {
      this.renderer.setDrawingBufferSize(width, height, devicePixelRatio);
    }
    this.renderer.render(this.model, this.eye);
  }

  legend(state: State) {
    const height = (end: 0 | 1) => brief(Math.round(this.model.heights[end] + this.middle.y));
    const shading = chosen(this.shadings, state.shading);
    if (shading === "height") return { low: height(0), high: height(1), colors: heightColors };
    return shading === "slope" ? { low: "0°", high: "90°", colors: slopeColors } : null;
  }

  project(point: Point): Pixel | null {
    const v = this.toModel(point).applyMatrix4(this.eye.matrixWorldInverse);
    if (-v.z < this.eye.near) return null;
    v.applyMatrix4(this.eye.projectionMatrix);
    return [((1 + v.x) * this.size.width) / 2, ((1 - v.y) * this.size.height) / 2];
  }

  private hit([x, y]: Pixel) {
    const ray = new Raycaster();
    ray.setFromCamera(new Vector2((2 * x) / this.size.width - 1, 1 - (2 * y) / this.size.height), this.eye);
    return ray.intersectObject(this.model.floors)[0];
  }

  pick(pixel: Pixel): Point | null {
    const hit = this.hit(pixel);
    if (!hit) return null;
    const [x, y, z = 0] = this.fromModel(hit.point);
    return [round(x), round(y), round(z)];
  }

  sight(line: readonly Point[]) {
    const length = line.reduce((sum, point, i) => sum + apart(point, line[i - 1] ?? point), 0);
    const pixel = this.camera.span / this.size.height;
    return stretches(line, Math.max(3 * pixel, length / maxSightings), (point) => {
      const at = this.project(point);
      const hit = at && this.hit(at);
      // A line on the ground is not hidden by the ground that it lies on, or by a small step.
      return !!hit && hit.point.y - this.toModel(point).y > 2 * pixel;
    });
  }

  anchor(pixel: Pixel): Point | null {
    return this.pick(pixel);
  }

  panned(right: number, down: number): Point {
    const { centre, span, yaw, pitch } = this.camera;
    const ahead = down / Math.max(0.3, Math.sin(MathUtils.degToRad(pitch)));
    const step = new Vector2(-right, ahead).rotateAround(new Vector2(), MathUtils.degToRad(yaw));
    step.multiplyScalar(span / this.size.height);
    return shift(centre, step.x, step.y);
  }

  settle(point: Point): Point {
    if (point.length === 3) return point;
    const [x, z] = point;
    const above = this.toModel([x, this.scene.bounds.max[1] + 1, z]);
    const [hit] = new Raycaster(above, new Vector3(0, -1, 0)).intersectObject(this.model.floors);
    return [x, round(hit ? this.fromModel(hit.point)[1] : this.middle.y), z];
  }

  describe(pixel: Pixel, spot: Spot): Row[] {
    const hit = this.hit(pixel);
    if (!hit?.face || spot.height === undefined) return [];
    const piece = this.scene.pieces[hit.face.a / 3] ?? -1;
    const rows: Row[] = [
      ["X, Z", pointText(ground(this.fromModel(hit.point)))],
      ["Height", brief(spot.height)],
      ["Slope", `${MathUtils.radToDeg(Math.acos(Math.min(1, hit.face.normal.y))).toFixed(1)}°`],
      ["Triangle", `${spot.triangle}${piece < 0 ? "" : `, in piece ${piece}`}`],
    ];
    if (spot.flags) rows.push(["Flags", `${spot.flags} (0x${spot.flags.toString(16)}), area ${spot.area}`]);
    if (spot.heights && spot.heights.length > 1) rows.push(["All floors", spot.heights.map(brief).join(" / ")]);
    return rows;
  }

  dispose() {
    this.renderer.dispose();
    this.renderer.forceContextLoss(); // frees all buffers at once
  }
}
