import assert from "node:assert/strict";
import { after, test } from "node:test";
import { browser, gridCamera, root, startViewer, type View, withPage } from "./harness";

const examples = await startViewer(`${root}/examples`);
after(() => Promise.all([browser.close(), examples.stop()]));

const pageTest = (name: string, hash: string, body: (view: View) => Promise<void>) =>
  test(name, () => withPage(examples.address, hash, body));

type Halves = { left: number; right: number };

/** How many pixels of the overlay have the first group's colour. */
function drawn(view: View): Promise<Halves> {
  return view.page.evaluate(async () => {
    await new Promise(requestAnimationFrame);
    const canvas = document.querySelector("#overlay") as HTMLCanvasElement;
    const { width, height } = canvas;
    const data = canvas.getContext("2d")?.getImageData(0, 0, width, height).data ?? [];
    const halves = { left: 0, right: 0 };
    for (let i = 0; i < width * height; i++) {
      const matches = data[4 * i] === 0xff && data[4 * i + 1] === 0x9f && data[4 * i + 2] === 0x43;
      if (matches) halves[i % width < width / 2 ? "left" : "right"]++;
    }
    return halves;
  });
}

function wentRight(start: Halves, end: Halves) {
  assert.ok(start.left - end.left > 60 && end.right - start.right > 60, JSON.stringify({ start, end }));
}

/** Goes to the end of the run, and returns its seconds. */
async function toEnd(view: View): Promise<number> {
  const slider = view.page.getByLabel("Time of the crowd");
  await view.page.locator("#crowd[aria-busy=false]").waitFor();
  await view.page.waitForFunction(() => {
    const input = document.querySelector("#crowd [type=range]") as HTMLInputElement;
    input.value = input.max;
    input.dispatchEvent(new Event("input"));
    return /of \d/.test(document.querySelector("#crowd output")?.textContent ?? "");
  });
  return Number(await slider.inputValue()) / 20;
}

pageTest("a crowd is placed on a grid, given a goal, and walks there", "map=valley.w3x&radius=24", async (view) => {
  await gridCamera(view, 1400, 1600);
  await view.press("Crowd");
  await view.click([-80, -80]);
  await view.shows("#crowd", "Group 1: 30 without a goal");
  await view.click([80, -80]);
  await view.shows("#crowd", "Group 1: 30 planning");
  const start = await drawn(view);
  await view.page.getByLabel("Pace of the crowd").selectOption("16");
  await view.press("Play");
  await view.shows("#crowd", "Group 1: 30 arrived");
  wentRight(start, await drawn(view));

  const seconds = await toEnd(view);
  assert.ok(seconds > 1280 / 270 && seconds < 15, `it took ${seconds} s`);
  await view.inAddress("groups");
  await view.page.reload();
  await view.shows("#crowd", "Group 1: 30 planning");
  assert.equal(await toEnd(view), seconds);

  await view.drag([80, -80 + 18], [-20, -80 + 18]);
  await view.shows("#crowd", "Group 1: 30 planning");
  assert.ok((await toEnd(view)) < seconds);
  await view.click([-20, -80 + 18], "right");
  await view.shows("#crowd", "Group 1: 30 without a goal");
  await view.press("Undo");
  await view.shows("#crowd", "Group 1: 30 planning");
  await view.press("Remove groups");
  await view.shows("#crowd", "Click the map to place a group");
  assert.deepEqual(await drawn(view), { left: 0, right: 0 });
});

const across = "map=valley.w3x&agents=4&groups=2000,2000~3100,2000";

pageTest("the radius, obstacles and buildings decide its way", `${across}&radius=16`, async (view) => {
  const rerun = async (hash: string) => {
    await view.page.goto(`${examples.address}#${across}&${hash}`);
    if (hash.includes("buildings")) await view.shows("#maze", "1 building");
    await view.shows("#crowd", "4 planning");
    return toEnd(view);
  };
  const throughTheGap = await toEnd(view);
  assert.ok((await rerun("radius=40")) > throughTheGap + 2);
  assert.ok((await rerun("radius=16&obstacles=2560,1984,100")) > throughTheGap + 2);
  assert.ok((await rerun("radius=16&buildings=hhou,2432,1984")) > throughTheGap + 2);
  await rerun("radius=40&obstacles=2560,2944,200");
  await view.shows("#crowd .problem", "4 with no way there");
});

pageTest("what is guessed or wrong is told", "map=bridge.WM&groups=-330,110;9000,0", async (view) => {
  await view.shows("#crowd .problem", /^Group 2: the agent cannot stand there/);
  await view.shows("#crowd", /no radius, so agents get [\d.]+, which is a guess/);
});

pageTest("a crowd crosses a mesh in 3D and from the top", "map=market.obj&radius=0.5&speed=3.5", async (view) => {
  await view.page.emulateMedia({ reducedMotion: "no-preference" });
  await view.press("Crowd");
  await view.page.getByLabel("Agents in a group").fill("8");
  await view.click([-110, 0]);
  await view.click([110, 0]);
  await view.shows("#crowd", /Group 1: \d moving/); // it starts by itself
  await view.press("Pause");
  for (const projection of ["3D", "Top"]) {
    await view.press(projection);
    await view.page.getByLabel("Time of the crowd").fill("0");
    const start = await drawn(view);
    await toEnd(view);
    wentRight(start, await drawn(view));
    await view.shows("#crowd", "Group 1: 8 arrived");
  }
});

pageTest("a run that does not end is cut off", `${across}&speed=0.01`, async (view) => {
  assert.equal(await toEnd(view), 600);
  await view.shows("#crowd .problem", "cut off after 10:00 min");
});
