// The layers and shadings in which each kind of finding can be seen.
import type { App } from "../app";
import { mix, type Point } from "../geometry";
import { extent } from "../scene";
import { shownOf } from "../stage";
import { round } from "../text";
import type { Finding } from "./api";

/** Of these, a map gets those that it has. The first pattern that fits a code counts. */
const needs: readonly { codes: RegExp; layers: string[]; shading?: string }[] = [
  { codes: /hall/, layers: ["walk", "build", "objects", "places"] },
  { codes: /^way-gates/, layers: ["walk", "objects", "gates"] },
  { codes: /^(unit|guard|passive)-/, layers: ["walk", "objects", "units"] },
  { codes: /^(start-|mine-|uneven-|asymmetric-place)/, layers: ["walk", "objects", "places", "gates"] },
  { codes: /^stitched-seam/, layers: ["seams"] },
  { codes: /^(flipped-triangle|inside-out|degenerate-triangle)/, layers: ["walls", "wireframe"] },
  { codes: /triangle|^t-junction|^wrong-|^broken-polygon|^one-sided-edge/, layers: ["wireframe"] },
  { codes: /^tree-/, layers: ["quadtree"] },
  { codes: /^no-way-|^loose-connection/, layers: ["links", "outline"] },
  { codes: /^too-steep/, layers: ["walls", "outline"], shading: "slope" },
  { codes: /^no-ground/, layers: ["walls"] },
  { codes: /./, layers: ["walk", "objects", "outline"] },
];

/** Switches on what a finding needs, and back what the one before it needed, unless the user has since. */
export class Layers {
  private lent: string[] = [];
  private shading: { before: string; lent: string } | null = null;
  private cut: number | null = null;

  constructor(private readonly app: App) {
    app.watch(["map"], () => this.forget());
  }

  private forget() {
    this.lent = [];
    this.shading = null;
    this.cut = null;
  }

  /** Cuts away a roof that covers most of some points, and takes back a cut that would remove any of them. */
  uncover(points: readonly Point[]) {
    const { open, cut } = this.app.values;
    if (open?.scene.kind !== "mesh") return;
    const top = points.reduce((highest, point) => Math.max(highest, point[1]), -Infinity);
    const samples = points.filter((_, i) => i % Math.ceil(points.length / 30) === 0);
    const roofs = samples.map((point) => open.stage.topAt(point)).filter((y) => y > top + extent(open.scene) / 1000);
    const usersOwn = cut !== null && cut !== this.cut && cut > top ? cut : null;
    this.cut = roofs.length > samples.length / 2 ? round(mix(top, Math.min(...roofs), 0.4)) : null;
    this.app.set({ cut: usersOwn ?? this.cut });
  }

  showFor(finding: Finding | undefined) {
    const { values } = this.app;
    const layers = values.open?.stage.layers ?? [];
    const need = finding && needs.find(({ codes }) => codes.test(finding.code));
    const shown = new Set(shownOf(layers, values));
    for (const id of this.lent) shown.delete(id);
    const before = values.shading === this.shading?.lent ? this.shading.before : values.shading;

    this.lent = need?.layers.filter((id) => !shown.has(id)) ?? [];
    this.shading = need?.shading ? { before, lent: need.shading } : null;
    for (const id of this.lent) shown.add(id);
    const flipped = layers.filter(({ id, on }) => on !== shown.has(id)).map(({ id }) => id);
    this.app.set({ flipped, shading: need?.shading ?? before, cut: values.cut === this.cut ? null : values.cut });
  }
}
