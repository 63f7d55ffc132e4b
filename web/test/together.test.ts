// The parts of the page in use at once.
import assert from "node:assert/strict";
import { copyFileSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { browser, gridCamera, root, scratch, startViewer, type View, walkmap, withPage } from "./harness";
import { near, Shot, writeObj } from "./pixels";

const example = (name: string) => join(root, "examples", name);
const damaged = join(scratch, "damaged");
mkdirSync(damaged);
copyFileSync(example("island.wpm"), join(damaged, "war3map.wpm"));
writeFileSync(join(damaged, "war3map.doo"), "W3do");
// It rises by 0.5 with each unit of x.
const ramp = writeObj("ramp.obj", [
  [-20, -10, -20],
  [-20, -10, 20],
  [20, 10, 20],
  [20, 10, -20],
]);
const viewer = await startViewer(example("valley.w3x"), example("house.obj"), damaged, ramp);
after(() => Promise.all([browser.close(), viewer.stop()]));

const pageTest = (name: string, hash: string, body: (view: View) => Promise<void>) =>
  test(name, () => withPage(viewer.address, hash, body));

pageTest("a place's label steps aside for an end, and lies over the route", "map=valley.w3x", async (view) => {
  const [x, y] = walkmap("info", "valley.w3x").starts[0].position;
  await gridCamera(view, x, y);
  const label = async () => (await Shot.of(view)).find(near([255, 255, 255], 0));
  const alone = await label();
  await view.enter("#from", "start:1");
  await view.enter("#to", `${x} ${y - 800}`);
  await view.settled();
  const aside = await label();
  assert.ok(aside.bottom > alone.bottom + 15, "it is below the end");
  assert.ok(alone.count > 100 && aside.count > 0.97 * alone.count, "none of it is covered");
});

pageTest("Escape leaves a finding first, and Back loses nothing", "map=valley.w3x&from=1280,1280", async (view) => {
  const { page } = view;
  await page.click(".finding");
  await page.keyboard.press("Escape");
  await page.locator(".details").waitFor({ state: "hidden" });
  assert.equal(await view.end("from"), "1280,1280");

  // Both come at once, sooner than the address follows.
  await page.evaluate(() => {
    document.getElementById("swap")?.click();
    const maps = document.getElementById("map") as HTMLSelectElement;
    maps.value = "damaged";
    maps.dispatchEvent(new Event("change"));
  });
  await view.shows("#facts", "192 × 128 cells");
  await page.goBack();
  await view.shows("#facts", "160 × 96 cells");
  assert.deepEqual([await view.end("from"), await view.end("to")], ["", "1280,1280"]);
  await page.keyboard.press("Escape");
  assert.equal(await view.end("to"), "");
});

pageTest("a map clears the buttons, a miss is told, and so is damage", "map=damaged&showFindings=0", async (view) => {
  const { page } = view;
  await page.setViewportSize({ width: 1100, height: 500 });
  await page.waitForFunction(() => document.querySelector("#stage canvas")?.getAttribute("height") === "429");
  const [map, bar] = [await view.box(), await page.locator("#bar").boundingBox()];
  assert.ok(bar);
  await page.mouse.click(map.x + map.width / 2, bar.y + bar.height + 2);
  await view.shows("#miss", "Outside the map");
  await view.click([0, 0]);
  assert.ok(await page.isHidden("#miss"));

  await view.click([20, 20]);
  await view.shows("#result", "Part of the map could not be read");
  assert.doesNotMatch(await view.text("#result"), /war3map\.doo/);
  assert.match((await page.textContent("#notes")) ?? "", /war3map\.doo/);
});

pageTest("a check that is no longer wanted is not waited for", "map=valley.w3x", async (view) => {
  const { page } = view;
  await page.route("**/house.obj/check", () => {});
  const held = page.waitForRequest("**/house.obj/check");
  await page.selectOption("#map", "house.obj");
  await held;
  const aborted = page.waitForEvent("requestfailed", (request) => request.url().endsWith("/check"));
  await page.selectOption("#map", "valley.w3x");
  await aborted;
  await view.shows(".finding", "ignored-gap");
});

pageTest("an obstacle lies on the slope", "map=ramp.obj&obstacles=0,0,0,10&camera=50,0,30,0,0,0", async (view) => {
  const { page } = view;
  const grip = (await Shot.of(view)).find(near([255, 217, 218], 4));
  assert.ok(grip.count > 0);
  await view.enter("#from", "10 5 0");
  await page.locator("#from").blur();
  const start = (await Shot.of(view)).find(near([61, 220, 132], 4));
  assert.ok(start.top < grip.top && grip.bottom < start.bottom, "its grip is on the ground, not level with its centre");
});
