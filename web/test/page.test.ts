import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { copyFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import {
  agrees,
  browser,
  convert,
  gridCamera,
  root,
  scratch,
  startViewer,
  type View,
  walkmap,
  withPage,
} from "./harness";

const examples = await startViewer();
after(() => Promise.all([browser.close(), examples.stop()]));

const pageTest = (name: string, hash: string, body: (view: View) => Promise<void>) =>
  test(name, () => withPage(examples.address, hash, body));

/** Checks that each action gives a picture unlike all before it. */
async function eachRedraws(view: View, names: string[], act: (name: string) => Promise<void>) {
  const seen = [await view.picture()];
  for (const name of names) {
    await act(name);
    const picture = await view.picture();
    assert.ok(!seen.some((earlier) => earlier.equals(picture)), `${name} changed nothing`);
    seen.push(picture);
  }
}

pageTest("a route on a grid follows clicks, drags, the unit and the address", "map=island.wpm", async (view) => {
  const { page } = view;
  await gridCamera(view, 0, 0);
  await view.click([62, -82]);
  await view.click([186, -82]);
  assert.deepEqual([await view.end("from"), await view.end("to")], ["496,656", "1488,656"]);
  assert.deepEqual(await view.figures(), [992, 3.7]);

  await page.fill("#size", "2");
  const roundTheRidge = await agrees(view, "island.wpm", "--size", "2");
  assert.ok(roundTheRidge > 2000);
  await view.drag([186, -82], [202, -42]);
  assert.equal(await view.end("to"), "1616,336");
  await agrees(view, "island.wpm", "--size", "2");
  await page.getByLabel("Any angle").check();
  await agrees(view, "island.wpm", "--size", "2", "--any-angle");
  await page.selectOption("#move", "fly");
  const flown = await agrees(view, "island.wpm", "--size", "2", "--any-angle", "--move", "fly");

  await page.fill("#speed", "100");
  await view.inAddress("speed");
  await page.reload();
  assert.deepEqual(await view.figures(), [flown, Number((flown / 100).toFixed(1))]);
  await page.selectOption("#move", "float");
  await view.shows("#result", "cannot stand at the start");
});

pageTest("a grid pans, and zooms about the pointer down to single cells", "map=island.wpm", async (view) => {
  await gridCamera(view, 0, 0);
  await view.drag([0, 0], [-62, 82]);
  const before = await view.inAddress("camera", [8 * (await view.box()).height, 0, 0, 0, 0]);
  assert.deepEqual(before.slice(3), [496, 656]);
  await view.point([100, 0]);
  await view.shows("#hover", "1296, 656");
  await view.page.mouse.wheel(0, -5000);
  assert.equal((await view.inAddress("camera", before))[0], 6 * 32);
  await view.point([101, 0]);
  await view.shows("#hover", /1296, 656.*136, 84.*0x40.*walk, fly, build, amphibious/);
});

pageTest("a whole map shows its layers, what blocks a cell, and the game's route", "map=valley.w3x", async (view) => {
  const layers = ["Starts, mines", "Objects", "No walking", "No amphibious"];
  await eachRedraws(view, layers, (name) => view.page.getByLabel(name).click());
  await eachRedraws(view, ["Editor colours"], view.press);

  const { starts, mines } = walkmap("info", "valley.w3x");
  await gridCamera(view, mines[0].position[0], mines[0].position[1]);
  await view.point([2, 2]);
  await view.shows("#hover", /Blocked by.*mine ngol/);

  for (const [i, id] of ["#from", "#to"].entries()) {
    await view.page.fill(id, starts[i].position.join());
    await view.page.press(id, "Enter");
  }
  await view.page.fill("#size", "2");
  await view.page.getByLabel("Game's likely route").check();
  const shortest = await agrees(view, "valley.w3x", "--size", "2");
  const ends = ["--from", await view.end("from"), "--to", await view.end("to")];
  const { length } = walkmap("path", "valley.w3x", ...ends, "--size", "2", "--game");
  assert.equal((await view.figures("likely"))[0], Number(length.toFixed(2)));
  assert.ok(length > shortest);
});

pageTest("the findings are those of check, and the camera flies to each", "map=valley.w3x", async (view) => {
  const { findings } = walkmap("check", "valley.w3x", "--fail-on", "never");
  await view.shows("#finding-count", String(findings.length));
  const messages = await view.page.locator("#findings span").allInnerTexts();
  assert.deepEqual(
    messages,
    findings.map((finding: { message: string }) => finding.message),
  );
  await view.page.locator("#findings button").first().click();
  const [span = 0, , , x = 0, y = 0] = await view.inAddress("camera");
  assert.ok(span < 5000 && Math.hypot(x - findings[0].position[0], y - findings[0].position[1]) < span / 2);
});

/** Drops an obstacle in the middle of the view, where the route must pass, then moves it aside and removes it. */
async function dodges(view: View) {
  const [direct = 0] = await view.figures();
  await view.press("Obstacle");
  await view.click([0, 0]);
  assert.ok(((await view.figures())[0] ?? 0) > direct + 1);
  await view.drag([0, 0], [0, 110]);
  assert.equal((await view.figures())[0], direct);
  await view.click([0, 110], "right");
  assert.ok(await view.page.isDisabled("#clear-obstacles"));
}

pageTest(
  "a route on a grid goes round an obstacle",
  "map=island.wpm&from=-400,900&to=500,900&camera=2400,0,0,50,900",
  dodges,
);

pageTest(
  "a route on a zone goes round an obstacle",
  "map=bridge.WM&from=200,-20&to=380,-20&top=1&camera=400,0,90,290,0,-20",
  dodges,
);

pageTest("a zone shows heights, takes clicks and a radius, and orbits", "map=bridge.WM&top=1", async (view) => {
  await view.point([-200, -60]);
  await view.shows("#hover", "Height");
  const [place = "", height] = await view.page.locator("#hover dd").allInnerTexts();
  const spot = walkmap("at", "bridge.WM", place.replace(" ", ""));
  assert.ok(Math.abs(Number(height) - spot.height) < 0.02);
  assert.match(place, /^-[\d.]+, [\d.]+$/, "left is west and up is north");

  await view.click([-200, -60]);
  await view.click([200, -10]);
  const forPoint = await agrees(view, "bridge.WM");
  await view.page.fill("#radius", "8");
  assert.ok((await agrees(view, "bridge.WM", "--radius", "8")) > forPoint);

  await view.press("3D");
  await view.drag([0, 200], [-100, 220]);
  assert.deepEqual((await view.inAddress("camera")).slice(1, 3), [50, 54]);
});

pageTest("each shading and layer of a zone is drawn", "map=bridge.WM", async (view) => {
  await eachRedraws(view, ["Slope", "Piece", "Top"], view.press);
  await eachRedraws(view, ["Wireframe", "Outline", "Seams", "Quadtree"], (name) => view.page.getByLabel(name).check());
  await view.shows("#finding-count", String(walkmap("check", "bridge.WM", "--fail-on", "never").findings.length));
});

test("names are text, errors show on the page, and a saved file is shown anew", async (t) => {
  const file = (name: string) => join(scratch, name);
  const [markup, broken, saved] = [file("<b> #1 & 100%.w3x"), file("<i>broken.wpm"), file("saved.map")];
  writeFileSync(markup, execFileSync("go", ["run", "./internal/viewer/testdata/markup"], { cwd: root }));
  writeFileSync(broken, "MP3W");
  writeFileSync(saved, "type octile\nheight 1\nwidth 3\nmap\n.@.\n");
  const viewer = await startViewer(markup, broken, saved);
  t.after(viewer.stop);
  await withPage(viewer.address, "camera=NaN&from=x&obstacles=;1", async (view) => {
    const { page } = view;
    await view.shows("#facts", "<img src=x> Valley");
    assert.ok(await page.isHidden("#error"));
    await page.selectOption("#map", "<i>broken.wpm");
    await view.shows("#error", "cannot be loaded: <i>broken.wpm");
    assert.equal(await page.locator("#facts *, #error-text *, option *").count(), 0);

    await page.selectOption("#map", "saved.map");
    await view.shows("#facts", "3 × 1 cells");
    assert.ok(await page.isHidden("#error"));
    await view.point([0, 0]);
    await view.shows("#hover", /1, 0.*blocked/);
    copyFileSync(join(root, "examples/island.wpm"), saved);
    await view.shows("#facts", "192 × 128 cells");

    await viewer.stop();
    await view.click([0, 0]);
    await view.click([50, 0]);
    await view.shows("#result", "walkmap does not answer");
  });
});

test("a Detour mesh takes a filter", async (t) => {
  const tiles = join(scratch, "bridge.navmesh");
  convert("examples/bridge.WM", tiles);
  const viewer = await startViewer(tiles);
  t.after(viewer.stop);
  await withPage(viewer.address, "from=-330,110&to=10,200", async (view) => {
    await agrees(view, tiles);
    await eachRedraws(view, ["Flags"], view.press);
    assert.ok(await view.page.isDisabled("#height"));
    await view.shows("#ground-advice", "baked already");
    await view.page.fill("#exclude", "1");
    await view.shows("#result", "cannot stand at the start: the flags leave out");
  });
});
