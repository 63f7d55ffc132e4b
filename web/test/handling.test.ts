import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { agrees, browser, gridCamera, root, scratch, startViewer, type View, walkmap, withPage } from "./harness";

const examples = await startViewer();
after(() => Promise.all([browser.close(), examples.stop()]));

const pageTest = (name: string, hash: string, body: (view: View) => Promise<void>) =>
  test(name, () => withPage(examples.address, hash, body));

/** The centre and the radius of each obstacle, as the list has them. */
const obstaclesOf = (view: View) =>
  view.page.locator("#obstacles input").evaluateAll((all) => all.map((input) => (input as HTMLInputElement).value));

pageTest("ends snap to places, and fields take names and points from logs", "map=valley.w3x", async (view) => {
  const [x, y] = walkmap("info", "valley.w3x").mines[0].position;
  await gridCamera(view, x, y);
  await view.point([9, 0]);
  await view.shows("#hover", "Snaps tomine:1");
  await view.click([9, 0]);
  await view.enter("#to", "Start 2");
  assert.deepEqual([await view.end("from"), await view.end("to")], ["mine:1", "start:2"]);
  await view.page.fill("#size", "2");
  const length = await agrees(view, "valley.w3x", "--size", "2");
  await view.inAddress("size");
  await view.page.reload();
  assert.equal((await view.figures())[0], length);

  await view.drag([0, 0], [0, 60]);
  assert.match(await view.end("from"), /^-?\d+,-?\d+$/);
  await view.enter("#to", `(x=${x} y=${y})`);
  await view.shows("#result", /Partial route.*Length so far.*cannot stand at the goal: it is blocked by a mine/);
  await view.enter("#to", "start:9");
  assert.equal(await view.page.locator("#to:invalid").count(), 1);
});

pageTest("an obstacle is grabbed anywhere, resized, and undone step by step", "map=island.wpm", async (view) => {
  const { keyboard, mouse } = view.page;
  await gridCamera(view, 16, 912);
  await view.page.fill("#obstacle-radius", "400");
  await view.enter("#next-obstacle", "16 912");
  await view.drag([-30, 20], [10, 20]);
  assert.deepEqual(await obstaclesOf(view), ["336, 912", "400"]);

  await view.point([40, -50]);
  await mouse.down();
  for (const up of [60, 70, 80]) await view.point([40, -up]);
  await mouse.up();
  assert.deepEqual(await obstaclesOf(view), ["336, 912", "640"]);
  await view.press("Remove all");

  for (const before of [["336, 912", "640"], ["336, 912", "400"], ["16, 912", "400"], []]) {
    await keyboard.press("Control+z");
    assert.deepEqual(await obstaclesOf(view), before);
  }
  assert.ok(await view.page.isDisabled("#undo"));
  await view.press("Redo");
  assert.deepEqual(await obstaclesOf(view), ["16, 912", "400"]);
  await view.click([100, 0]);
  assert.ok(await view.page.isDisabled("#redo"));

  await view.click([25, 0]);
  await view.shows("#result", "cannot stand at the goal: it is inside your obstacle");

  await view.enter("#obstacles input[type=number]", "80");
  await view.drag([8, 0], [8, 50]);
  assert.equal((await obstaclesOf(view))[1], "80", "a small one moves, wherever it is held");
});

pageTest("the keys work from anywhere, and the hover box keeps clear", "map=island.wpm", async (view) => {
  const { page } = view;
  await gridCamera(view, -464, 912);
  for (const key of ["a", "ArrowRight", "o", "[", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  assert.deepEqual([await view.end("from"), await view.end("to")], ["-464,912", "496,912"]);
  assert.deepEqual(await obstaclesOf(view), ["16, 912", "133"]);
  assert.ok((await agrees(view, "island.wpm", "--obstacle", "circle:16,912,133")) > 960);
  await view.shows("#hover", "496, 912");
  for (const key of ["ArrowLeft", "Delete"]) await page.keyboard.press(key);
  assert.equal((await view.figures())[0], 960);

  await page.focus("#speed");
  await page.keyboard.press("o");
  assert.deepEqual(await obstaclesOf(view), [], "a field keeps its keys");
  await page.keyboard.press("Escape");
  assert.equal(await page.locator("#overlay").evaluate((map) => getComputedStyle(map).outlineStyle), "solid");

  const map = await view.box();
  await view.point([40 - map.width / 2, map.height / 2 - 40]);
  await view.shows("#hover", /Position-1\d\d\d, -/);
  const box = await page.locator("#hover").boundingBox();
  assert.ok(box && box.y + box.height < map.y + map.height - 80);
});

test("a route that does not arrive names its cause", async (t) => {
  const cliff = join(scratch, "cliff.w3x");
  writeFileSync(cliff, execFileSync("go", ["run", "./internal/viewer/testdata/cliff"], { cwd: root }));
  const viewer = await startViewer(cliff);
  t.after(viewer.stop);
  const causes = [
    ["to=256,768", "stand at the goal: it is blocked by a tree"],
    ["to=560,500", "stand at the goal: it is blocked by a cliff"],
    ["to=99999,0", "stand at the goal: it is outside the map"],
    ["to=500,500&radius=40", "stand at the goal: it is too near a wall for a radius of 40"],
    ["to=900,500&move=float", "stand at the start: it is not on water"],
    ["to=900,500&size=3&obstacles=208,272,40", "stand at the start: it is too near your obstacle"],
    ["to=900,500&via=300,300;560,500", "stand at checkpoint 2: it is blocked by a cliff"],
    ["to=320,448&buildings=hwtw,320,448", "stand at the goal: a building that you placed is in the way"],
    ["to=900,500&size=2", "reach the goal: every way is too narrow for a size of 2"],
    ["to=900,500&obstacles=570,144,60", "reach the goal: your obstacles shut every way"],
  ] as const;
  await withPage(viewer.address, "from=208,208&to=900,500", async (view) => {
    assert.doesNotMatch(await view.text("#result"), /Partial|cannot/);
    for (const [hash, cause] of causes) {
      await view.page.goto(`${viewer.address}#from=208,208&${hash}`);
      await view.shows("#result", cause);
    }
  });
});
