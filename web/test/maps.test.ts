import assert from "node:assert/strict";
import { copyFileSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { agrees, browser, convert, root, scratch, startViewer, withPage } from "./harness";

const example = (name: string) => join(root, "examples", name);
const folder = join(scratch, "maps");
mkdirSync(folder);
copyFileSync(example("island.wpm"), join(folder, "a.wpm"));
const viewer = await startViewer(folder, example("house.obj"));
after(() => Promise.all([browser.close(), viewer.stop()]));

test("a file that turns bad or goes is told of, and a repaired or new one appears", () =>
  withPage(viewer.address, "map=a.wpm&from=496,656&to=1488,656", async (view) => {
    writeFileSync(join(folder, "a.wpm"), "MP3W");
    writeFileSync(join(folder, "b.wpm"), "MP3W");
    await view.shows("#stale", /a\.wpm.*last version that could be read/);
    assert.equal((await view.figures())[0], 992);
    rmSync(join(folder, "a.wpm"));
    await view.shows("#stale", "the file is gone");

    await view.page.selectOption("#map", "b.wpm");
    await view.shows("#error", "cannot be loaded: b.wpm");
    assert.ok(await view.page.isHidden("#stale"));
    copyFileSync(example("island.wpm"), join(folder, "b.wpm"));
    await view.shows("#facts", "192 × 128 cells");
    assert.ok(await view.page.isHidden("#error"));
  }));

test("a raw level is baked from the page, and the address keeps how", () =>
  withPage(viewer.address, "map=house.obj&top=1&from=3,0,-9&to=3,0,-5", async (view) => {
    const { page } = view;
    const throughWalls = await agrees(view, "house.obj");
    await view.press("Person");
    assert.ok((await agrees(view, "house.obj", "--person")) > throughWalls + 1);
    assert.equal(await page.getAttribute("#step", "placeholder"), "0.45");

    await view.enter("#to", "0 0.2 -3.7");
    await view.shows("#result", "too near a wall or an edge for a radius of 0.3");
    await view.enter("#to", "3 9 2");
    await view.shows("#result", "The goal is 5.8 above the floor that was taken");
    await view.enter("#to", "x=3 y=3.2 z=2");
    await agrees(view, "house.obj", "--person");
    await view.enter("#step", "0.1");
    await view.inAddress("step");
    await page.reload();
    await view.shows("#result", /Partial route.*cannot reach the goal: it is on another floor/);
    await view.enter("#height", "5");
    await view.enter("#to", "(0, 0.2, -2)");
    await view.shows("#result", /of headroom, for a height of 5/);

    await view.enter("#max_slope", "30");
    const loaded = page.waitForResponse(/view\/maps\/.*gap/);
    await view.enter("#gap", "0.2");
    const { ground } = await (await loaded).json();
    assert.deepEqual(ground, { height: 5, step: 0.1, max_slope: 30, gap: 0.2, person: false });

    await page.goto(`${viewer.address}#map=house.obj&height=-1`);
    await view.shows("#error", "the height must be");
    await view.press("Reset");
    await view.shows("#facts", "triangles");
  }));

test("files are opened by picking and by dropping", () =>
  withPage(viewer.address, "map=house.obj&top=1", async (view) => {
    const { page } = view;
    const prepared = join(scratch, "остров #1.walkmap");
    convert("examples/island.wpm", prepared);
    await page.setInputFiles("#pick-files", prepared);
    await view.shows("#facts", "192 × 128 cells");
    assert.equal(await page.inputValue("#map"), "dropped: остров #1.walkmap");

    const session = await page.context().newCDPSession(page);
    const drop = async (...files: string[]) => {
      const drag = { x: 500, y: 400, data: { items: [], files, dragOperationsMask: 1 } };
      await session.send("Input.dispatchDragEvent", { type: "dragEnter", ...drag });
      await session.send("Input.dispatchDragEvent", { type: "dragOver", ...drag });
      await view.shows("#drop", "Drop to open");
      await session.send("Input.dispatchDragEvent", { type: "drop", ...drag });
    };
    const [tile, unpacked] = [join(scratch, "0343131.mmtile"), join(scratch, "valley")];
    writeFileSync(tile, "tile");
    await drop(tile);
    await view.shows("#error", "need their .mmap");
    convert("examples/valley.w3x", unpacked);
    await drop(unpacked);
    await view.shows("#facts", "160 × 96 cells");
    assert.ok(await page.isHidden("#drop"));

    // An address from someone else names a map that is not here.
    await page.goto(`${viewer.address}#map=valley.w3x&from=0,0&fromPlace=start:1&to=0,0&toPlace=mine:2`);
    await view.shows("#error", "pick or drop its file");
    await drop(example("valley.w3x"));
    await view.shows("#result", "Length");
    await agrees(view, "valley.w3x");
  }));
