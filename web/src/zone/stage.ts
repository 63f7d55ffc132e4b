import {
  Box3,
  Euler,
  MathUtils,
  Matrix4,
  OrthographicCamera,
  PerspectiveCamera,
  Plane,
  Quaternion,
  Ray,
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
import { type Choices, chosen, type Layer, type Patch, type Row, type Stage, shownOf } from "../stage";
import type { State } from "../state";
import { brief, pointText, round } from "../text";
import { legendOf } from "./legend";
import { layersOf, Model } from "./model";
import { Patches } from "./patches";
import { stretches } from "./sight";

/** About how many rays may be spent on finding what is hidden of a route. */
const maxSightings = 400;
/** A floor is followed in so many steps, each up or down by at most its length, which keeps to one storey. */
const drapeSteps = 8;
/** In degrees: from this slope, what is no ground takes no click. */
const wallSlope = 80;
/** In degrees: from lower down, what is framed would be seen edge on. */
const leastPitch = 40;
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
  private readonly patches = new Patches();
  private muted = false;
  private readonly middle: Vector3;
  private readonly perspective = new PerspectiveCamera(fieldOfView);
  private readonly fromAbove = new OrthographicCamera();
  private eye: PerspectiveCamera | OrthographicCamera = this.perspective;
  private readonly toEye = new Matrix4();
  private readonly seen = new Vector3();
  private readonly caster = new Raycaster();
  private camera: Camera = { centre: [0, 0, 0], span: 1, yaw: 0, pitch: 90 };
  private size: Size = { width: 1, height: 1 };

  constructor(private readonly scene: MeshScene) {
    this.model = new Model(scene).add(this.patches);
    const isDetour = scene.kinds.length > 0;
    this.shadings = { height: "Height", slope: "Slope", piece: "Piece", ...(isDetour && { flags: "Flags" }) };
    this.layers = layersOf(scene);
    this.middle = new Vector3(...between(scene.bounds.min, scene.bounds.max, 0.5));
    this.spans = [extent(scene) / 5000, extent(scene) * 8];
  }

  /** A point as the scene's arrays hold it. */
  private local(point: Point): Vector3 {
    return new Vector3(...this.settle(point)).sub(this.middle);
  }

  private toModel(point: Point): Vector3 {
    return this.model.localToWorld(this.local(point));
  }

  private fromModel(v: Vector3): Point {
    return this.model.worldToLocal(v.clone()).add(this.middle).toArray();
  }

  home(size: Size, top: boolean): Camera {
    const { min, max } = this.scene.bounds;
    const corners = this.model.someCorners.map((corner) => this.fromModel(corner));
    const from = { centre: min, span: 1, yaw: 20, pitch: 48 };
    const camera = this.frame(corners.length > 0 ? corners : [min, max], from, size, top);
    return { ...camera, span: Math.max(1.08 * camera.span, this.spans[0]) };
  }

  frame(points: readonly Point[], from: Camera, size: Size, top: boolean): Camera {
    const corners = points.map((point) => this.toModel(point));
    const centre = new Box3().setFromPoints(corners).getCenter(new Vector3());
    const [yaw, pitch] = [from.yaw, Math.max(from.pitch, leastPitch)];
    const toEye = new Quaternion().setFromEuler(top ? heading(0, 90) : heading(yaw, pitch)).invert();
    let span = 0;
    for (const corner of corners) {
      const { x, y, z } = corner.sub(centre).applyQuaternion(toEye);
      const across = 2 * Math.max(Math.abs(y), (Math.abs(x) * size.height) / size.width);
      span = Math.max(span, across + (top ? 0 : z / eyeDistance));
    }
    return { centre: this.fromModel(centre), span, yaw, pitch };
  }

  highlight(patches: readonly Patch[] | null) {
    this.muted = patches !== null;
    this.patches.set(patches ?? [], this.middle);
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
    this.toEye.multiplyMatrices(this.eye.matrixWorldInverse, this.model.matrixWorld);
  }

  draw(state: State) {
    this.model.show(chosen(this.shadings, state.shading), shownOf(this.layers, state), this.muted);
    // The slack keeps a floor at the very height of the cut from being speckled.
    const ceiling = (state.cut ?? Infinity) - this.middle.y + this.model.slack;
    this.model.ceiling = ceiling;
    this.renderer.clippingPlanes = state.cut === null ? [] : [new Plane(new Vector3(0, -1, 0), ceiling)];
    const { width, height } = this.size;
    const resized = !this.renderer.getSize(new Vector2()).equals(new Vector2(width, height));
    if (resized || this.renderer.getPixelRatio() !== devicePixelRatio) {
      this.renderer.setDrawingBufferSize(width, height, devicePixelRatio);
    }
    this.renderer.render(this.model, this.eye);
  }

  legend(state: State) {
    return legendOf(this.scene, chosen(this.shadings, state.shading), this.model.heights, this.middle.y);
  }

  /** How far a point lies in front of the eye. It leaves the point in `seen`, as the eye sees it. */
  private depthOf(point: Point): number {
    return -this.seen.copy(this.local(point)).applyMatrix4(this.toEye).z;
  }

  project(point: Point): Pixel | null {
    if (this.depthOf(point) < this.eye.near) return null;
    const { x, y } = this.seen.applyMatrix4(this.eye.projectionMatrix);
    return [((1 + x) * this.size.width) / 2, ((1 - y) * this.size.height) / 2];
  }

  scaleAt(point: Point): number {
    const span = this.eye === this.fromAbove ? this.camera.span : this.depthOf(point) / eyeDistance;
    return this.size.height / span;
  }

  private rayAt([x, y]: Pixel): Ray {
    const place = new Vector2((2 * x) / this.size.width - 1, 1 - (2 * y) / this.size.height);
    this.caster.setFromCamera(place, this.eye);
    return this.caster.ray.applyMatrix4(this.model.matrixWorld); // a mirror is its own inverse
  }

  /** What is drawn at a pixel. */
  private hit(pixel: Pixel) {
    const hit = this.model.cast(this.rayAt(pixel));
    if (!hit?.face) return null;
    const [x, y, z] = hit.point.add(this.middle).toArray();
    const point: Point = [round(x), round(y), round(z)];
    const slope = MathUtils.radToDeg(Math.acos(Math.min(1, hit.face.normal.y)));
    return { point, slope, floor: hit.isFloor ? hit.face.a / 3 : null };
  }

  /** It takes what faces up but is no ground too, so that the user can ask why not. */
  pick(pixel: Pixel): Point | null {
    const hit = this.hit(pixel);
    return hit && (hit.floor !== null || hit.slope < wallSlope) ? hit.point : null;
  }

  hides(point: Point): boolean {
    // A mark is not hidden by the ground that it lies on, or by a small step.
    const slack = 2 / this.scaleAt(point);
    const lifted: Point = [point[0], point[1] + slack, point[2] ?? 0];
    const pixel = this.project(lifted);
    if (!pixel) return false;
    const ray = this.rayAt(pixel);
    return this.model.cast(ray, ray.origin.distanceTo(this.local(lifted)) - slack) !== null;
  }

  sight(line: readonly Point[]) {
    const length = line.reduce((sum, point, i) => sum + apart(point, line[i - 1] ?? point), 0);
    const pixel = this.camera.span / this.size.height;
    return stretches(line, Math.max(3 * pixel, length / maxSightings), (point) => this.hides(point));
  }

  anchor(pixel: Pixel): Point | null {
    return this.hit(pixel)?.point ?? null;
  }

  panned(right: number, down: number): Point {
    const { centre, span, yaw, pitch } = this.camera;
    const ahead = down / Math.max(0.3, Math.sin(MathUtils.degToRad(pitch)));
    const step = new Vector2(-right, ahead).rotateAround(new Vector2(), MathUtils.degToRad(yaw));
    step.multiplyScalar(span / this.size.height);
    return shift(centre, step.x, step.y);
  }

  private fromSky(x: number, z: number): Ray {
    return new Ray(this.local([x, this.scene.bounds.max[1] + 1, z]), new Vector3(0, -1, 0));
  }

  settle(point: Point): Point {
    if (point.length === 3) return point;
    const hit = this.model.castAtFloors(this.fromSky(...point));
    return [point[0], round((hit?.point.y ?? 0) + this.middle.y), point[1]];
  }

  drape(from: Point, to: Point): Point {
    const stride = apart(ground(from), ground(to)) / drapeSteps;
    let y = from[1];
    for (let i = 1; i <= drapeSteps; i++) {
      const [x, z] = ground(between(from, to, i / drapeSteps));
      const hit = this.model.castAtFloors(new Ray(this.local([x, y + stride, z]), new Vector3(0, -1, 0)));
      if (hit && hit.distance <= 2 * stride) y = hit.point.y + this.middle.y;
    }
    return [to[0], y, ground(to)[1]];
  }

  topAt(point: Point): number {
    return (this.model.cast(this.fromSky(...ground(point)), Infinity, Infinity)?.point.y ?? -Infinity) + this.middle.y;
  }

  describe(pixel: Pixel, spot: Spot): Row[] {
    const hit = this.hit(pixel);
    if (!hit) return [];
    const rows: Row[] = [
      ["X, Z", pointText(ground(hit.point))],
      ["Height", brief(hit.floor === null ? hit.point[1] : (spot.height ?? hit.point[1]))],
      ["Slope", `${hit.slope.toFixed(1)}°`],
    ];
    if (hit.floor === null || spot.height === undefined) return [...rows, ["Ground", "none here"]];
    const piece = this.scene.pieces[hit.floor] ?? -1;
    rows.push(["Triangle", `${spot.triangle}${piece < 0 ? "" : `, in piece ${piece}`}`]);
    if (spot.flags) rows.push(["Flags", `${spot.flags} (0x${spot.flags.toString(16)}), area ${spot.area}`]);
    if (spot.heights && spot.heights.length > 1) rows.push(["All floors", spot.heights.map(brief).join(" / ")]);
    return rows;
  }

  dispose() {
    this.renderer.dispose();
    this.renderer.forceContextLoss(); // frees all buffers at once
  }
}
