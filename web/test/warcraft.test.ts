import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { after, test } from "node:test";
import type { Review, Spots } from "../src/warcraft/answers";
import { agrees, browser, gridCamera, root, scratch, startViewer, type View, walkmap, withPage } from "./harness";

const melee = join(scratch, "melee.w3x");
execFileSync("go", ["run", "./internal/viewer/testdata/melee", melee], { cwd: root });
const viewer = await startViewer(melee, join(root, "examples/island.wpm"), join(root, "examples/market.obj"));
after(() => Promise.all([browser.close(), viewer.stop()]));

const pageTest = (name: string, hash: string, body: (view: View) => Promise<void>) =>
  test(name, () => withPage(viewer.address, hash, body));

const shown = (value: number) => value.toLocaleString("en", { maximumFractionDigits: 2 });

/** The overlay's red, green and blue, so many pixels from the middle of the map. */
function colorAt(view: View, offset: [number, number]): Promise<number[]> {
  return view.page.evaluate(async ([right = 0, down = 0]) => {
    await new Promise(requestAnimationFrame);
    const canvas = document.querySelector("#overlay") as HTMLCanvasElement;
    const pixel = canvas.getContext("2d")?.getImageData(canvas.width / 2 + right, canvas.height / 2 + down, 1, 1);
    return [...(pixel?.data ?? [])].slice(0, 3);
  }, offset);
}

async function turns(view: View, offset: [number, number], fits: (color: number[]) => boolean) {
  for (let frame = 0; frame < 600; frame++) if (fits(await colorAt(view, offset))) return;
  assert.fail(`the colour at ${offset} stays ${await colorAt(view, offset)}`);
}

const cell = (view: View, row: string, column: number) =>
  view.page.locator("#review tbody tr", { hasText: row }).first().locator("td").nth(column);

const review: Review = walkmap("review", melee);

pageTest("camps show their levels, and a click on one opens its row", "map=melee.w3x", async (view) => {
  await gridCamera(view, 2800, 2560);
  await view.page.getByLabel("Creep camps").check();
  await view.shows("#camps", /1 of level 1–9.*0 of level 10–19.*1 of level 20 up.*random or unknown level/);
  const [green, red] = [
    [-146, 0],
    [146, -80],
  ] as const;
  assert.deepEqual(await colorAt(view, [green[0], green[1] - 7]), [0x6e, 0xdc, 0x6e]);
  assert.deepEqual(await colorAt(view, [red[0], red[1] - 7]), [0xff, 0x64, 0x64]);
  await view.click(red);
  await view.shows("#review [aria-pressed=true]", "C2 red");
  assert.deepEqual([await cell(view, "C1", 1).innerText(), await cell(view, "C2", 1).innerText()], ["1+", "21"]);
  assert.equal(await cell(view, "C2", 5).innerText(), "<img src=x>Ogre (7), 2 Ogre Lord (7)");
  assert.equal(await view.page.locator("#review img").count(), 0);
});

pageTest("the tables are the command's, and each figure shows its walk", "map=melee.w3x&review=1", async (view) => {
  await view.shows("#review", /Unequal in \d figures.*size 2 at speed 270/);
  const walks = async (target: ReturnType<typeof cell>, ...lengths: (number | null | undefined)[]) => {
    await target.locator("button").click();
    const text = `On the map: ${lengths.map((length) => shown(length ?? 0)).join(" · ")}`;
    await view.page.locator("#review[aria-busy=false]").getByText(text, { exact: true }).waitFor();
  };
  for (const { of, unit, values, unequal } of review.measures ?? []) {
    const title = view.page.locator("#review td", { has: view.page.getByText(of, { exact: true }) });
    const [, verdict, ...figures] = await title.locator("..").locator("td").allInnerTexts();
    assert.equal(verdict, unequal ? "unequal" : "");
    assert.deepEqual(
      figures.map((text) => text.split(" ")[0]),
      values.map((v) => (v === null ? "none" : shown(v))),
    );
    if (unit === "length") await walks(title, ...values.filter((value) => value !== null));
  }
  await view.press("Mines and shops");
  await walks(cell(view, "Tavern", 5), review.sites[2]?.walks[1]?.length);
  await view.page.waitForURL(/cell=shop/);
  await view.page.reload();
  await view.shows("#review .status", shown(review.sites[2]?.walks[1]?.length ?? 0));

  await view.press("Back doors");
  const before = await view.inAddress("camera");
  await cell(view, "S1", 2).click();
  const [span = 0, , , x = 0, y = 0] = await view.inAddress("camera", before);
  assert.ok(span < 2500 && x > 1280 && x < 2560 && Math.abs(y - 640) < 100, `the camera spans ${span} at ${x},${y}`);
  const { height } = await view.box();
  const [red = 0, , blue = 0] = await colorAt(view, [((2560 - x) * height) / span, ((y - 640) * height) / span]);
  assert.ok(red > 250 && blue > 220, "the tree is not marked");

  await view.press("Routes");
  await view.shows("#review", "is a model");
  assert.equal(await cell(view, "S1 to S2", 1).innerText(), shown(review.routes[0]?.length ?? 0));
  await view.page.getByLabel("Walker's size").fill("5");
  await view.page.getByRole("button", { name: "Routes", exact: true }).waitFor({ state: "detached" });
  await view.press("Close the review");
  assert.ok((await view.box()).height > height);
});

const route = "map=melee.w3x&size=2&from=1296,3280&to=3856,3280";

pageTest("the maze's length follows its buildings", route, async (view) => {
  await gridCamera(view, 2560, 3264);
  const plain = await agrees(view, melee, "--size", "2");
  await view.press("Building");
  await view.page.getByLabel("Type of building").selectOption({ label: "<b>Hut</b> (h;,%), 4 × 4" });
  await view.point([-62, -2]);
  await turns(view, [-69, 5], ([red = 0, green = 0]) => green > red + 100); // the building to be
  await view.click([-62, -2]);
  await view.shows("#maze .result[aria-busy=false]", "The buildings add");
  const longer = await agrees(view, melee, "--size", "2", "--place", "hhou:2048,3264");
  assert.ok(longer > plain);
  await view.inAddress("buildings");
  await view.page.reload();
  await view.shows("#maze .figures", new RegExp(`Maze${shown(longer)}The buildings add${shown(longer - plain)}`));

  await view.drag([-62, -2], [2, -2]);
  await view.shows("#maze", "The buildings close the way to the goal.");
  await view.click([2, 40]);
  await view.shows("#maze .problem", /Left out: .*<b>Hut<\/b>.* cannot stand at 2560,2944/);
  assert.equal(await view.page.locator("#maze .problem b").count(), 0);
  await view.click([2, -2], "right");
  await view.shows("#maze .figures", shown(plain));
  await view.press("Undo");
  await view.shows("#maze", "The buildings close the way");
});

pageTest("checkpoints lead the route, and the heat map is that of spots", route, async (view) => {
  await gridCamera(view, 2560, 3264);
  await view.press("Checkpoint");
  await view.click([-102, 102]);
  await view.enter("#maze label input:not([type])", "mine:1");
  await view.shows("#maze", /Legs: [\d,]+ \+ [\d,]+ \+ [\d,]+/);
  const flags = ["--size", "2", "--via", "1744,2448", "--via", "mine:1"];
  await agrees(view, melee, ...flags);

  await view.page.getByLabel("Heat map of spots").check();
  const { spots = [] }: Spots = walkmap("spots", melee, "--from", "1296,3280", "--to", "3856,3280", ...flags);
  const [blocking, longer] = [spots.filter((spot) => spot.blocks), spots.filter((spot) => spot.longer > 0)];
  const most = shown(Math.max(...longer.map((spot) => spot.longer)));
  await view.shows(
    "#maze",
    `${blocking.length} spots would close the route${longer.length} lengthen it, by up to ${most}`,
  );
  const [red = 0, green = 0] = await colorAt(view, [0, -3]);
  assert.ok(red > 200 && green < 40, "the gap in the wall is not red");
  await view.page.getByLabel("Any angle").check();
  await view.shows("#maze .problem", "The heat map is for the shortest route from cell to cell");
  await view.page.selectOption("#move", "float");
  await view.shows("#maze .problem", "There is no heat map: a size 2 unit cannot stand at");
});

pageTest("other maps say why they have no review, or do not offer one", "map=island.wpm&camps=1", async (view) => {
  await view.shows("#camps .problem", "a review needs a whole map with start locations");
  await view.page.goto(`${viewer.address}#map=market.obj&camps=1&review=1&spots=1&buildings=hhou,0,0&via=1,1`);
  await view.page.locator("#projection").waitFor();
  for (const id of ["#camps", "#review", "#maze"]) assert.ok(await view.page.locator(id).isHidden(), id);
  assert.deepEqual(await view.page.locator("#tools button").allInnerTexts(), ["Route", "Obstacle", "Crowd"]);
});
