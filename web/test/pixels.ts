// Reads what the page has drawn, and makes the maps with known faults on which it is read.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { root, scratch, type View } from "./harness";

export type Color = readonly [red: number, green: number, blue: number];

/** The pixels of one colour. Their box is in pixels right of and below the middle of the map. */
export interface Blot {
  count: number;
  left: number;
  right: number;
  top: number;
  bottom: number;
}

export class Shot {
  private constructor(
    readonly width: number,
    readonly height: number,
    private readonly data: Buffer,
  ) {}

  /** The map's two canvases, without the buttons over them. */
  static async of(view: View): Promise<Shot> {
    await view.page.evaluate(() => new Promise(requestAnimationFrame));
    const png = await view.page.screenshot({ clip: await view.box() });
    const { width, height, text } = await view.page.evaluate(async (encoded) => {
      const image = await createImageBitmap(new Blob([Uint8Array.from(atob(encoded), (c) => c.charCodeAt(0))]));
      const { width, height } = image;
      const context = new OffscreenCanvas(width, height).getContext("2d");
      context?.drawImage(image, 0, 0);
      const main = document.querySelector("main")?.getBoundingClientRect();
      for (const over of document.querySelectorAll("main .floating")) {
        const box = over.getBoundingClientRect();
        context?.clearRect(box.x - (main?.x ?? 0), box.y - (main?.y ?? 0), box.width, box.height);
      }
      const reader = new FileReader();
      reader.readAsDataURL(new Blob([context?.getImageData(0, 0, width, height).data ?? ""]));
      await new Promise((done) => reader.addEventListener("load", done));
      return { width, height, text: String(reader.result).split(",")[1] ?? "" };
    }, png.toString("base64"));
    return new Shot(width, height, Buffer.from(text, "base64"));
  }

  at(right: number, down: number): Color {
    const start = 4 * (Math.floor(this.height / 2 + down) * this.width + Math.floor(this.width / 2 + right));
    return [this.data[start] ?? 0, this.data[start + 1] ?? 0, this.data[start + 2] ?? 0];
  }

  find(test: (color: Color) => boolean): Blot {
    const blot = { count: 0, left: Infinity, right: -Infinity, top: Infinity, bottom: -Infinity };
    for (let y = -this.height / 2; y < this.height / 2; y++) {
      for (let x = -this.width / 2; x < this.width / 2; x++) {
        if (!test(this.at(x, y))) continue;
        blot.count++;
        [blot.left, blot.right] = [Math.min(blot.left, x), Math.max(blot.right, x)];
        [blot.top, blot.bottom] = [Math.min(blot.top, y), Math.max(blot.bottom, y)];
      }
    }
    return blot;
  }

  /** Whether a blot is there, and keeps off the edges. */
  frames = ({ count, left, right, top, bottom }: Blot) =>
    count > 0 && Math.max(-left, right) < this.width / 2 - 10 && Math.max(-top, bottom) < this.height / 2 - 10;
}

export const near =
  (want: Color, slack = 12) =>
  (color: Color) =>
    color.every((level, i) => Math.abs(level - (want[i] ?? 0)) <= slack);

export const lightness = ([red, green, blue]: Color) => 0.3 * red + 0.6 * green + 0.1 * blue;

/** The tint of a chosen fault, over any ground. */
export const isFault = ([red, green, blue]: Color) => red > 190 && red - green > 100 && blue - green > 30;

/** Writes faults.w3x and next.w3x, and returns their paths. */
export function faultyMaps(): [string, string] {
  execFileSync("go", ["run", "./internal/viewer/testdata/faults", scratch], { cwd: root });
  return [join(scratch, "faults.w3x"), join(scratch, "next.w3x")];
}

type Quad = readonly (readonly [number, number, number])[];

export const floor = (left: number, right: number, y: number, front: number, back: number): Quad => [
  [left, y, front],
  [left, y, back],
  [right, y, back],
  [right, y, front],
];

export function writeObj(name: string, ...quads: Quad[]): string {
  const lines = quads.flatMap((quad) => [...quad.map((corner) => `v ${corner.join(" ")}`), "f -4 -3 -2 -1"]);
  writeFileSync(join(scratch, name), `${lines.join("\n")}\n`);
  return join(scratch, name);
}
