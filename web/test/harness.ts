// Builds walkmap and drives its page in Chromium, which is taken from CHROMIUM or else from PATH.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { chromium, type Page } from "playwright-core";

export const root = join(import.meta.dirname, "../..");
export const scratch = mkdtempSync(join(tmpdir(), "walkmap-viewer-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));

// It outlives each test file, so that Go finds it up to date for the next.
const program = join(import.meta.dirname, "walkmap");
execFileSync("go", ["build", "-o", program, "./cmd/walkmap"], { cwd: root });

/** What the command line answers. */
export const walkmap = (...args: string[]) =>
  JSON.parse(execFileSync(program, [...args, "--json"], { cwd: join(root, "examples"), stdio: "pipe" }).toString());

export const convert = (from: string, to: string) => execFileSync(program, ["convert", from, to], { cwd: root });

export const prepare = (from: string, to: string) => execFileSync(program, ["prepare", from, to], { cwd: root });

/** Checks the length on the page against the command line's for the same ends, and returns it. */
export async function agrees(view: View, file: string, ...flags: string[]): Promise<number> {
  const [length = Number.NaN] = await view.figures();
  const route = walkmap("path", file, "--from", await view.end("from"), "--to", await view.end("to"), ...flags);
  assert.ok(Math.abs(length - route.length) < 0.03, `the page shows ${length}, and the command line ${route.length}`);
  return length;
}

/** A camera on a grid with 8 units to a pixel. */
export async function gridCamera(view: View, x: number, y: number) {
  const camera = [8 * (await view.box()).height, 0, 0, x, y].join();
  await view.page.goto(`${view.page.url().replace(/&camera=.*/, "")}&camera=${camera}`);
  await view.settled();
}

function findChromium(): string {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const found = process.env.CHROMIUM ?? names.flatMap((name) => folders.map((f) => join(f, name))).find(existsSync);
  assert.ok(found, "install Chromium, or set CHROMIUM to its path");
  return found;
}

export const browser = await chromium.launch({
  executablePath: findChromium(),
  // Without a GPU, only WebGL goes through the slow software one.
  args: ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--enable-unsafe-swiftshader"],
});

export async function startViewer(...files: string[]) {
  const child = spawn(program, ["view", "--port", "0", ...files], { stdio: ["ignore", "pipe", "inherit"] });
  const exited = once(child, "exit");
  const [line] = await Promise.race([once(child.stdout, "data"), exited]);
  const address = /http\S+/.exec(String(line))?.[0];
  assert.ok(address, "walkmap view printed no address");
  const stop = () => {
    child.kill();
    return exited;
  };
  return { address, stop };
}

/** Opens the page for one test, which fails if the page throws or turns to any other server. */
export async function withPage(address: string, hash: string, test: (view: View) => Promise<void>) {
  const page = await browser.newPage({ viewport: { width: 1100, height: 700 }, reducedMotion: "reduce" });
  const faults: string[] = [];
  page.on("request", (request) => request.url().startsWith(address) || faults.push(request.url()));
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => /Content Security Policy|THREE/.test(message.text()) && faults.push(message.text()));
  try {
    await page.goto(`${address}#${hash}`);
    const view = new View(page);
    await view.settled();
    await test(view);
    assert.deepEqual(faults, []);
  } finally {
    await page.close();
  }
}

/** A place on the map, in pixels right of and below its middle. */
type Offset = readonly [number, number];

export class View {
  constructor(readonly page: Page) {}

  async settled() {
    await this.page.locator("#loading").waitFor({ state: "hidden" });
    await this.page.locator("#result[aria-busy=false]").waitFor();
  }

  text = (selector: string) => this.page.locator(selector).innerText();

  shows = (selector: string, text: string | RegExp) => this.page.locator(selector, { hasText: text }).waitFor();

  press = (name: string) => this.page.getByRole("button", { name, exact: true }).click();

  async enter(selector: string, text: string) {
    await this.page.fill(selector, text);
    await this.page.press(selector, "Enter");
  }

  async box() {
    const box = await this.page.locator("#overlay").boundingBox();
    assert.ok(box);
    return box;
  }

  async point([right, down]: Offset) {
    const { x, y, width, height } = await this.box();
    await this.page.mouse.move(x + width / 2 + right, y + height / 2 + down);
  }

  async click(at: Offset, button: "left" | "right" = "left") {
    await this.point(at);
    await this.page.mouse.down({ button });
    await this.page.mouse.up({ button });
  }

  async drag(from: Offset, to: Offset) {
    await this.point(from);
    await this.page.mouse.down();
    await this.point(to);
    await this.page.mouse.up();
  }

  /** The length and the time of a route, as shown. */
  async figures(route = "shortest"): Promise<number[]> {
    await this.settled();
    const texts = await this.page.locator(`#result .${route} b`).allInnerTexts();
    return texts.map((text) => Number.parseFloat(text.replaceAll(",", "")));
  }

  /** An end of the route, as the command line takes it. */
  end = async (id: "from" | "to") => (await this.page.inputValue(`#${id}`)).replaceAll(" ", "");

  /** Waits until the address has a field, and returns its numbers. */
  async inAddress(key: string, unlike: number[] = []): Promise<number[]> {
    const read = ([name, old]: string[]) => {
      const value = new URLSearchParams(location.hash.slice(1)).get(name ?? "");
      return value !== old && value;
    };
    const value = await (await this.page.waitForFunction(read, [key, unlike.join()])).jsonValue();
    return String(value).split(",").map(Number);
  }

  /** The middle of the map, clear of the buttons. */
  async picture(): Promise<Buffer> {
    const { x, y, width, height } = await this.box();
    await this.page.evaluate(() => new Promise(requestAnimationFrame));
    return this.page.screenshot({ clip: { x, y: y + 120, width, height: height - 240 } });
  }
}
