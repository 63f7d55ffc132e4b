// Runs in the browser: draws with a pen on a stage that is 10 pixels to a unit, and hides all east of x = 5.
import { context2d, make } from "../src/dom";
import { ground, type Point } from "../src/geometry";
import { Pen } from "../src/pen";
import { Tint } from "../src/tint";

/** Returns the colours at the middles of the marks, and of a square that is left out. */
export function sketch(inSpace: boolean): number[][] {
  const canvas = document.body.appendChild(make("canvas", ""));
  const context = context2d(canvas);
  const at = (x: number, y: number): Point => (inSpace ? [x, 7, y] : [x, y]);
  const pen = new Pen(context, {
    project: (point) => [10 * point[0], 100 - 10 * ground(point)[1]],
    scaleAt: () => 10,
    hides: ([x]) => x > 5,
    sight: (line) => [{ points: [...line], hidden: false }],
  });
  pen.cells(
    new Tint(2, [
      { centre: at(1, 1), color: "#ff0000" },
      { centre: at(3, 3), color: "#0000ff80" },
    ]),
  );
  pen.discs([at(2, 7), at(8, 7)], 1, "#00ff00");
  const probes = [
    [1, 1],
    [3, 3],
    [3, 1],
    [2.7, 7],
    [8, 7],
  ] as const;
  return probes.map(([x, y]) => [...context.getImageData(10 * x, 100 - 10 * y, 1, 1).data]);
}
