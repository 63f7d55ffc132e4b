import type { Pixel, Point } from "../geometry";
import type { Patch } from "../stage";

/** The ends of sides by the line that they lie on. Where two boxes touch, their sides cancel out. */
class Sides {
  private readonly ends = new Map<number, number[]>();

  add(line: number, from: number, to: number) {
    const ends = this.ends.get(line) ?? [];
    ends.push(from, to);
    this.ends.set(line, ends);
  }

  *outer(): Generator<[line: number, from: number, to: number]> {
    for (const [line, ends] of this.ends) {
      ends.sort((a, b) => a - b);
      for (let i = 0; i < ends.length; i += 2) {
        const [from = 0, to = 0] = ends.slice(i, i + 2);
        if (from < to) yield [line, from, to];
      }
    }
  }
}

/** The area and the outline of boxes that do not overlap, in the world's coordinates. */
function trace(corners: readonly Point[]) {
  const [area, outline, rows, columns] = [new Path2D(), new Path2D(), new Sides(), new Sides()];
  for (let i = 0; i < corners.length; i += 2) {
    const [[left, low] = [0, 0], [right, high] = [0, 0]] = corners.slice(i, i + 2);
    area.rect(left, low, right - left, high - low);
    for (const y of [low, high]) rows.add(y, left, right);
    for (const x of [left, right]) columns.add(x, low, high);
  }
  const side = (from: Pixel, to: Pixel) => {
    outline.moveTo(...from);
    outline.lineTo(...to);
  };
  for (const [y, from, to] of rows.outer()) side([from, y], [to, y]);
  for (const [x, from, to] of columns.outer()) side([x, from], [x, to]);
  return { area, outline };
}

/** Returns a function that draws patches, given the pixel of the world's origin and the pixels to a unit. */
export function patchPainter(patches: readonly Patch[]) {
  const traced = patches.map((patch) => ({ ...patch, ...trace(patch.points) }));
  return (context: CanvasRenderingContext2D, origin: Pixel, scale: Pixel) => {
    context.save();
    context.transform(scale[0], 0, 0, scale[1], ...origin);
    context.lineCap = "square";
    for (const { area, color, strong } of traced) {
      context.fillStyle = color + (strong ? "8c" : "48");
      context.fill(area);
    }
    for (const { outline, color, strong } of traced) {
      Object.assign(context, { strokeStyle: color, lineWidth: (strong ? 2 : 0.75) / scale[0] });
      context.stroke(outline);
    }
    context.restore();
  };
}
