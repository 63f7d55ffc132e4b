import assert from "node:assert/strict";
import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { browser, gridCamera, root, scratch, startViewer, type View, withPage } from "./harness";
import { faultyMaps, floor, isFault, near, Shot, writeObj } from "./pixels";

const [faults, next] = faultyMaps();
const saved = join(scratch, "saved.w3x");
copyFileSync(faults, saved);
const zone = writeObj("zone.obj", floor(-60, 0, 0, -30, 30), floor(0, 20, 0, -10, 10), floor(50, 90, 0, -10, 10));
const viewer = await startViewer(faults, saved, zone, join(root, "examples/house.obj"));
after(() => Promise.all([browser.close(), viewer.stop()]));

const pageTest = (name: string, hash: string, body: (view: View) => Promise<void>) =>
  test(name, () => withPage(viewer.address, hash, body));

const choose = (view: View, code: string) => view.page.locator(".finding", { hasText: `· ${code}` }).click();
const isSecond = near([255, 233, 61]);

pageTest("a pocket is tinted, and its places are stepped through", "map=faults.w3x", async (view) => {
  await choose(view, "pocket");
  await view.shows(".details", /1 of 3.*49 cells/);
  const [span = 0, , , ...centre] = await view.inAddress("camera");
  assert.deepEqual(centre, [34 * 32, 94 * 32]);
  const shot = await Shot.of(view);
  const { left, right, top, bottom } = shot.find(isFault);
  const side = (8 * 32 * shot.height) / span;
  assert.ok(Math.abs(right - left - side) < 4 && Math.abs(bottom - top - side) < 4, "its 8 by 8 cells and no others");

  await view.drag([150, 150], [50, 100]);
  await view.press("Next place");
  await view.shows(".details", /2 of 3.*25 cells/);
  assert.doesNotMatch(await view.text("#findings [aria-pressed=true]"), /49/);
  await view.page.keyboard.press("n");
  await view.shows(".details", /3 of 3.*9 cells/);
  await view.press("Next place");
  await view.press("Previous place");
  assert.deepEqual(await view.inAddress("instance", [2]), [3]);
  await view.page.reload();
  await view.shows(".details", /3 of 3.*9 cells/);
});

pageTest("routes are drawn whole, with the layers that they need", "map=faults.w3x&flipped=places", async (view) => {
  await gridCamera(view, 0, 0);
  await choose(view, "uneven-distance");
  await view.shows("#instance-key", /from start:2 to mine:2.*from start:1 to mine:1/);
  assert.ok(await view.page.getByLabel("Starts, mines").isChecked());
  const shot = await Shot.of(view);
  const [longest, shortest] = [shot.find(isFault), shot.find(isSecond)];
  assert.ok(shot.frames(longest) && shot.frames(shortest) && shortest.right < 0 && longest.left > 0);

  await choose(view, "unsupported-part");
  await view.shows(".details", "the map as a whole");
  await view.page.waitForURL((url) => !url.hash.includes("camera") && url.hash.includes("finding"));
  assert.ok(!(await view.page.getByLabel("Starts, mines").isChecked()), "what was switched on for the last goes off");
});

pageTest(
  "a click on a pin chooses its finding, and leaves the route alone",
  "map=faults.w3x&from=99,99&to=999,99",
  async (view) => {
    await view.shows("#findings", "pocket");
    await gridCamera(view, 34 * 32 + 16, 94 * 32 + 16);
    await view.click([0, -20]);
    await view.shows(".details", "1 of 3");
    await view.press("All places");
    await view.page.waitForURL(/camera=.*,2304,/);
    await view.click([5, 2]);
    await view.shows(".details", "2 of 3");
    assert.equal(await view.end("to"), "999,99");
  },
);

pageTest("the choice follows its place into the map's next version", "map=saved.w3x", async (view) => {
  await choose(view, "pocket");
  await view.press("Previous place");
  const number = Number(await view.text("#findings [aria-pressed=true] b"));
  copyFileSync(next, saved);
  await view.shows(".details", /2 of 2.*9 cells/);
  assert.equal(Number(await view.text("#findings [aria-pressed=true] b")), number + 1);

  await choose(view, "no-hall-at-start");
  copyFileSync(faults, saved);
  await view.shows("#findings-status", "no-hall-at-start that you had chosen is gone");
  assert.equal(await view.page.locator(".details").count(), 0);
});

pageTest("on a mesh, a piece is tinted whole and a seam is drawn", "map=zone.obj&top=1", async (view) => {
  await choose(view, "island");
  const camera = await view.inAddress("camera");
  const [span = 0] = camera;
  const shot = await Shot.of(view);
  const { left, right, top, bottom } = shot.find(isFault);
  const [width = 0, depth = 0] = [right - left, bottom - top].map((pixels) => (pixels * span) / shot.height);
  assert.ok(Math.abs(width - 40) < 0.5 && Math.abs(depth - 20) < 0.5, `${width} by ${depth} is tinted`);

  await choose(view, "stitched-seam");
  assert.ok(await view.page.getByLabel("Seams").isChecked());
  const seam = (await Shot.of(view)).find(isFault);
  const [closer = 0] = await view.inAddress("camera", camera);
  const length = ((seam.bottom - seam.top) * closer) / shot.height;
  assert.ok(shot.frames(seam) && seam.right - seam.left < 6 && Math.abs(length - 20) < 1, `the seam is ${length} long`);
});

pageTest("a level is checked for the radius", "map=house.obj&height=1.8", async (view) => {
  await view.shows("#findings", "too-low");
  assert.doesNotMatch(await view.text("#findings"), /too-narrow/);
  await view.page.fill("#radius", "0.3");
  await choose(view, "too-narrow");
  await view.shows("#instance-key", /cut off.*the way with --radius 0.24/);
  const room = await Shot.of(view);
  assert.ok(room.find(isFault).count > 3000, "the roof over the room is cut away");
  await view.page.locator("#cut").press("End");
  assert.equal((await Shot.of(view)).find(isFault).count, 0);
  await view.page.fill("#radius", "0.2");
  await view.shows("#findings-status", "too-narrow that you had chosen is gone");
});
