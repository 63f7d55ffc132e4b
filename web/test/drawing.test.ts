import assert from "node:assert/strict";
import { join } from "node:path";
import { after, test } from "node:test";
import { buildSync } from "esbuild";
import { lookOf } from "../src/grid/palette";
import { channels } from "../src/tint";
import { browser, convert, gridCamera, prepare, root, scratch, startViewer, type View, withPage } from "./harness";
import { type Color, faultyMaps, floor, lightness, near, Shot, writeObj } from "./pixels";

const [faults] = faultyMaps();
const flat = writeObj("flat.obj", floor(-100, -10, 0, -50, 50), floor(10, 40, 0.01, -50, 50));
const wall = [
  [-10, 0, 0],
  [-10, 10, 0],
  [10, 10, 0],
  [10, 0, 0],
] as const;
const yard = writeObj("yard.obj", floor(-30, 30, 0, -30, 30), wall, wall.toReversed());
// A roof at 1.5 covers the eastern half of a floor that is two triangles.
const porch = writeObj("porch.obj", floor(-10, 10, 0, -5, 5), floor(0, 10, 1.5, -5, 5).toReversed());
const [tiles, prepared] = [join(scratch, "bridge.navmesh"), join(scratch, "bridge.walkmap")];
convert("examples/bridge.WM", tiles);
prepare("examples/bridge.WM", prepared);
const viewer = await startViewer(faults, flat, yard, porch, tiles, prepared, join(root, "examples/bridge.WM"));
after(() => Promise.all([browser.close(), viewer.stop()]));

const pageTest = (name: string, hash: string, body: (view: View) => Promise<void>) =>
  test(name, () => withPage(viewer.address, `${hash}&showFindings=0`, body));

async function keyColor(view: View, label: string): Promise<Color> {
  const swatch = view.page
    .locator("#legend li")
    .filter({ hasText: new RegExp(`^${label}$`) })
    .locator("i");
  const [red = 0, green = 0, blue = 0] =
    (await swatch.evaluate((i) => i.style.background)).match(/\d+/g)?.map(Number) ?? [];
  return [red, green, blue];
}

test("every cell that can be walked on is lighter than every cell that cannot", () => {
  const shown = new Set(["walk", "fly", "build", "float", "blight", "amphibious"]);
  const light = (flags: number) => {
    const [red = 0, green = 0, blue = 0] = channels(lookOf(flags, "terrain", shown).color);
    return lightness([red, green, blue]);
  };
  const all = Array.from({ length: 256 }, (_, flags) => flags);
  const [walkable, blocked] = [all.filter((flags) => !(flags & 2)), all.filter((flags) => flags & 2)];
  assert.ok(Math.min(...walkable.map(light)) > Math.max(...blocked.map(light)) + 25);
});

pageTest("cells have the colours of the key, and shallow water does not block", "map=faults.w3x", async (view) => {
  await gridCamera(view, 75 * 32, 9 * 32);
  const agree = async (places: Record<string, readonly [number, number]>) => {
    const shot = await Shot.of(view);
    for (const [label, at] of Object.entries(places)) assert.deepEqual(shot.at(...at), await keyColor(view, label));
  };
  await agree({ "Open, no flying": [-80, 0], "Shallow water": [0, 0], Blocked: [80, 0], Tree: [-20, -204] });
  await view.press("Editor colours");
  await agree({ "No fly": [-80, 0], "No build": [0, 0], "No walk, build": [80, 0], Open: [0, -80] });
  await view.point([0, 0]);
  await view.shows("#hover", /Limited by.*shallow water/);
  assert.doesNotMatch(await view.text("#hover"), /blocked/i);
});

pageTest(
  "flat ground has one colour, and pieces have a key",
  "map=flat.obj&top=1&camera=300,0,90,0,0,0",
  async (view) => {
    const level = await Shot.of(view);
    assert.ok(near(level.at(-50, 0), 2)(level.at(50, 0)) && lightness(level.at(50, 0)) > 100);
    await view.press("Piece");
    const pieces = await Shot.of(view);
    assert.ok(near(await keyColor(view, "Piece 0: 75%"), 2)(pieces.at(-50, 0)));
    assert.ok(near(await keyColor(view, "Piece 1: 25%"), 2)(pieces.at(50, 0)));
  },
);

const [isRoute, isGame, isPartial] = [near([40, 200, 255]), near([255, 140, 20]), near([255, 210, 63])];

pageTest(
  "the game's route leaves the shortest in view, and a partial one looks unlike both",
  "map=faults.w3x&from=2000,2480&to=3000,2480&game=1",
  async (view) => {
    await gridCamera(view, 2500, 2480);
    const both = await Shot.of(view);
    assert.ok(both.find(isRoute).count > 200 && both.find(isGame).count > 100);
    await view.page.getByLabel("Game's likely route").uncheck();
    await view.enter("#to", "3580, 2940");
    await view.shows("#result", "Partial route");
    const partial = await Shot.of(view);
    assert.ok(partial.find(isRoute).count === 0 && partial.find(isPartial).count > 100);
  },
);

pageTest(
  "a wall takes no click for the floor behind it, and hides marks",
  "map=yard.obj&from=0,0,5&camera=40,0,30,0,2.1,0",
  async (view) => {
    const isStart = near([61, 220, 132]);
    assert.equal((await Shot.of(view)).find(isStart).count, 0);
    await view.click([80, -20]);
    assert.equal(await view.end("to"), "");
    await view.page.getByLabel("Walls").uncheck();
    assert.ok((await Shot.of(view)).find(isStart).count > 100);
    await view.click([80, -20]);
    assert.match(await view.end("to"), /^[\d.]+,0,[\d.]+$/);
  },
);

pageTest(
  "the baked surface lies over the level, and follows the height",
  "map=porch.obj&height=2&top=1&camera=30,0,90,0,0,0",
  async (view) => {
    const isGround = ([red, green, blue]: Color) => green > blue + 20 && green > red;
    const isLevel = near([97, 106, 120]);
    const low = await Shot.of(view);
    assert.ok(isGround(low.at(-90, 30)) && isLevel(low.at(90, 30)) && isLevel(low.at(90, -30)));
    await view.enter("#height", "1");
    await view.inAddress("height", [2]);
    await view.settled();
    assert.ok(isGround((await Shot.of(view)).at(90, 30)));
    await view.page.getByLabel("Baked surface").uncheck();
    assert.ok(isLevel((await Shot.of(view)).at(-90, 30)));
  },
);

test("a Detour mesh and a prepared file show the ground of their source", async () => {
  const areas: number[] = [];
  for (const map of ["bridge.WM", "bridge.navmesh", "bridge.walkmap"]) {
    await withPage(viewer.address, `map=${map}&top=1&showFindings=0&camera=900,0,90,0,0,0`, async (view) => {
      areas.push((await Shot.of(view)).find((color) => lightness(color) > 60).count);
    });
  }
  const [source = 0] = areas;
  assert.ok(source > 50_000 && areas.every((area) => Math.abs(area / source - 1) < 0.03), String(areas));
});

test("the pen tints cells and draws discs on a grid and in space", async () => {
  const options = { entryPoints: [join(root, "web/test/sketch.ts")], bundle: true, globalName: "made", write: false };
  const code = buildSync(options).outputFiles?.[0]?.text;
  const page = await browser.newPage();
  for (const inSpace of [false, true]) {
    const colors = await page.evaluate(`(() => { ${code}; return made.sketch(${inSpace}); })()`);
    assert.deepEqual(colors, [
      [255, 0, 0, 255],
      [0, 0, 255, 128],
      [0, 0, 0, 0],
      [0, 255, 0, 255],
      [0, 255, 0, 97],
    ]);
  }
});
