import type { Spot } from "../api";
import { barMargin, type Camera } from "../camera";
import { context2d, freshContext, make } from "../dom";
import { between, clamp, type Pixel, type Point, type Size, shift } from "../geometry";
import { Pen } from "../pen";
import { extent, type GridScene } from "../scene";
import { type Choices, chosen, type KeyEntry, type Layer, type Patch, type Stage, shownOf } from "../stage";
import type { State } from "../state";
import { describeCell } from "./describe";
import { flagLayers, paintCells } from "./palette";
import { patchPainter } from "./patches";

/** The longest side that every current browser allows a canvas. */
const maxSide = 16384;
/** The pixels to a cell from which its edges are drawn. */
const linesFrom = 9;
const [unitColor, regionColor, gateColor, mineColor] = ["#e8743b", "#c58bff", "#e6a8ff", "#f0c83c"];

function layersOf(scene: GridScene): Layer[] {
  const regions = scene.places.filter((place) => place.kind === "region").length;
  const offer = (count: number, layer: Layer) => (count > 0 ? [layer] : []);
  return [
    ...flagLayers.filter((layer) => scene.warcraft || layer.id === "walk"),
    ...offer(scene.owners.length, { id: "objects", label: "Objects", color: "#3f7f4f", on: true }),
    ...offer(scene.units.length, { id: "units", label: "Units, items", color: unitColor, on: true }),
    ...offer(scene.places.length - regions, { id: "places", label: "Starts, mines", color: mineColor, on: true }),
    ...offer(scene.way_gates.length, { id: "gates", label: "Way Gates", color: gateColor, on: true }),
    ...offer(regions, { id: "regions", label: "Regions", color: regionColor, on: false }),
  ];
}

/** Shows a grid as one picture with a pixel for each cell, so that a frame costs the same on any map. */
export class GridStage implements Stage {
  readonly canvas = make("canvas", "");
  readonly shadings: Choices;
  readonly layers: readonly Layer[];
  readonly spans: readonly [number, number];
  private readonly cells = make("canvas", "");
  private painted: { look: string; key: KeyEntry[] } = { look: "?", key: [] };
  private patches: ReturnType<typeof patchPainter> | null = null;
  private centre: Point = [0, 0];
  private size: Size = { width: 1, height: 1 };
  /** Pixels for each unit of x and of y. The latter is negative where y is up. */
  private scale: Pixel = [1, 1];

  constructor(private readonly scene: GridScene) {
    const { width, height } = scene;
    if (Math.min(width, height) === 0 || Math.max(width, height) > maxSide) {
      throw new Error(`The grid has ${width} × ${height} cells; the viewer shows 1 to ${maxSide} a side.`);
    }
    Object.assign(this.cells, { width, height });
    this.shadings = scene.warcraft ? { terrain: "Terrain", editor: "Editor colours" } : {};
    this.layers = layersOf(scene);
    this.spans = [6 * scene.cell_size, 8 * extent(scene)];
  }

  home(size: Size): Camera {
    const { bounds, width, height, cell_size } = this.scene;
    const span = cell_size * Math.max(barMargin(size.height) * height, (1.06 * width * size.height) / size.width);
    return { centre: between(bounds.min, bounds.max, 0.5), span, yaw: 0, pitch: 0 };
  }

  frame(points: readonly Point[], from: Camera, size: Size): Camera {
    const range = (axis: 0 | 1) =>
      [Math.min, Math.max].map((pick) => points.reduce((best, p) => pick(best, p[axis]), points[0]?.[axis] ?? 0));
    const [[left = 0, right = 0], [low = 0, high = 0]] = [range(0), range(1)];
    const span = Math.max(high - low, ((right - left) * size.height) / size.width);
    return { ...from, centre: [(left + right) / 2, (low + high) / 2], span };
  }

  highlight(patches: readonly Patch[] | null) {
    this.patches = patches && patchPainter(patches);
  }

  look(camera: Camera, size: Size) {
    const scale = size.height / camera.span;
    this.centre = camera.centre;
    this.size = size;
    this.scale = [scale, this.scene.warcraft ? -scale : scale];
  }

  project([x, y]: Point): Pixel {
    const { size, centre, scale } = this;
    return [size.width / 2 + (x - centre[0]) * scale[0], size.height / 2 + (y - centre[1]) * scale[1]];
  }

  panned(right: number, down: number): Point {
    return [this.centre[0] - right / this.scale[0], this.centre[1] - down / this.scale[1]];
  }

  anchor([left, top]: Pixel): Point {
    return this.panned(this.size.width / 2 - left, this.size.height / 2 - top);
  }

  /** The column and the row under a pixel. They may lie outside the grid. */
  private cellAt(pixel: Pixel): [number, number] {
    const { bounds, cell_size } = this.scene;
    const [x, y] = this.anchor(pixel);
    return [Math.floor((x - bounds.min[0]) / cell_size), Math.floor((y - bounds.min[1]) / cell_size)];
  }

  private corner(column: number, row: number): Point {
    const { bounds, cell_size } = this.scene;
    return [bounds.min[0] + column * cell_size, bounds.min[1] + row * cell_size];
  }

  pick(pixel: Pixel): Point | null {
    const [column, row] = this.cellAt(pixel);
    const inside = column >= 0 && row >= 0 && column < this.scene.width && row < this.scene.height;
    return inside ? this.corner(column + 0.5, row + 0.5) : null;
  }

  /** Where coordinates count cells, whole numbers mean the middle of a cell. */
  settle(point: Point): Point {
    return !this.scene.warcraft && point.every(Number.isInteger) ? shift(point, 0.5, 0.5) : point;
  }

  sight = (line: readonly Point[]) => [{ points: [...line], hidden: false }];
  scaleAt = () => this.scale[0];
  drape = (_from: Point, to: Point) => to;
  hides = () => false;
  topAt = () => -Infinity;
  dispose() {}

  describe(pixel: Pixel, spot: Spot) {
    const point = this.pick(pixel);
    return point ? describeCell(this.scene, point, spot) : [];
  }

  /** Paints the cells anew if their look has changed, and returns their key. */
  private paint(state: State): KeyEntry[] {
    const [shading, shown] = [chosen(this.shadings, state.shading), shownOf(this.layers, state)];
    const look = [shading, ...shown].join();
    if (look !== this.painted.look) {
      const { image, key } = paintCells(this.scene, shading, shown);
      context2d(this.cells).putImageData(image, 0, 0);
      this.painted = { look, key };
    }
    return this.painted.key;
  }

  legend = (state: State) => ({ key: this.paint(state) });

  draw(state: State) {
    this.paint(state);
    const context = freshContext(this.canvas);
    this.drawCells(context);
    this.patches?.(context, this.project([0, 0]), this.scale);
    this.drawMarks(new Pen(context, this), shownOf(this.layers, state));
  }

  private drawCells(context: CanvasRenderingContext2D) {
    const [first, last] = [this.cellAt([0, 0]), this.cellAt([this.size.width, this.size.height])];
    const visible = (a: number, b: number, count: number) =>
      [clamp(Math.min(a, b), 0, count), clamp(Math.max(a, b) + 1, 0, count)] as const;
    const [left, right] = visible(first[0], last[0], this.scene.width);
    const [low, high] = visible(first[1], last[1], this.scene.height);
    const { cellPixels } = this;
    context.save();
    context.translate(...this.project(this.corner(left, low)));
    context.scale(cellPixels, Math.sign(this.scale[1]) * cellPixels);
    context.imageSmoothingEnabled = cellPixels * devicePixelRatio < 2;
    const [width, height] = [right - left, high - low];
    context.drawImage(this.cells, left, low, width, height, 0, 0, width, height);
    if (this.patches) {
      context.fillStyle = "#11151c50";
      context.fillRect(0, 0, width, height);
    }
    if (cellPixels >= linesFrom) {
      context.fillStyle = "#00000024";
      for (let x = 0; x <= width; x++) context.fillRect(x, 0, 1 / cellPixels, height);
      for (let y = 0; y <= height; y++) context.fillRect(0, y, width, 1 / cellPixels);
    }
    context.restore();
  }

  private get cellPixels(): number {
    return this.scale[0] * this.scene.cell_size;
  }

  private drawMarks(pen: Pen, shown: ReadonlySet<string>) {
    const { units, way_gates, places } = this.scene;
    if (shown.has("units")) for (const unit of units) pen.dot(unit, clamp(this.cellPixels * 0.6, 1.5, 7), unitColor);
    if (shown.has("gates")) for (const ends of way_gates) pen.area(ends, gateColor);
    if (!shown.has("regions")) return;
    for (const { name, kind, position, box } of places) {
      if (kind !== "region") continue;
      const [a, b] = box;
      pen.area([a, [b[0], a[1]], b, [a[0], b[1]], a], regionColor);
      if ((b[0] - a[0]) * this.scale[0] > 60) pen.tag(position, name.slice(kind.length + 1), regionColor);
    }
  }

  label(pen: Pen, state: State) {
    const shown = shownOf(this.layers, state);
    const brief = this.cellPixels < 3;
    const lift = this.patches && this.cellPixels > 6 ? -30 : 0; // a label would cover the cells that a finding is about
    for (const [i, [entry]] of (shown.has("gates") ? this.scene.way_gates : []).entries()) {
      if (entry) pen.name(entry, brief ? `G${i + 1}` : `Way Gate ${i + 1}`, gateColor);
    }
    for (const { name, kind, position } of shown.has("places") ? this.scene.places : []) {
      const number = name.slice(kind.length + 1);
      if (kind === "start") pen.name(position, brief ? `S${number}` : `Start ${number}`, "#ffffff", lift);
      if (kind === "mine") pen.name(position, brief ? `M${number}` : `Mine ${number}`, mineColor, lift);
    }
  }
}
