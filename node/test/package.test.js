// Packs the package, installs the tarball in an empty folder, and uses it from there.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { once } from "node:events";
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { runInNewContext } from "node:vm";
import { build } from "esbuild";
import { chromium } from "playwright-core";

const root = fileURLToPath(new URL("../..", import.meta.url));
const work = mkdtempSync(join(tmpdir(), "walkmap-"));
process.on("exit", () => rmSync(work, { recursive: true }));
const run = (cwd, program, ...args) => execFileSync(program, args, { cwd, encoding: "utf8", stdio: "pipe" });

const project = join(work, "project");
run(join(root, "node"), "npm", "pack", "--pack-destination", work);
const tarball = join(work, readdirSync(work)[0]);
mkdirSync(project);
writeFileSync(join(project, "package.json"), '{"type":"module"}');
run(project, "npm", "install", "--offline", tarball);
writeFileSync(join(project, "entry.js"), 'export * from "walkmap";');
const { open, WalkmapError } = await import(pathToFileURL(join(project, "entry.js")));

const program = join(work, "walkmap");
run(root, "go", "build", "-o", program, "./cmd/walkmap");
const examples = join(root, "examples");
const example = (name, options) => open(readFileSync(join(examples, name)), options);

function commandLine(args, input) {
  const { stdout, stderr, status } = spawnSync(program, [...args, "--json"], {
    cwd: examples,
    encoding: "utf8",
    input,
  });
  assert.ok(status === 0 || status === 1, stderr);
  return stdout.trim().split("\n").map(JSON.parse);
}

// Where the processor can fuse a product and a sum, as on ARM, native code may differ in the last digits.
function assertSame(got, want, message) {
  const rounded = (value) =>
    JSON.parse(JSON.stringify(value), (_, v) =>
      typeof v === "number" && process.arch !== "x64" ? +v.toFixed(6) + 0 : v,
    );
  assert.deepEqual(rounded(got), rounded(want), message);
}

test("parts are picked by name, and scaled", () => {
  const text = "v 0 1 0\nv 0 1 4\nv 4 1 0\nv 0 3 0\nv 0 3 4\nv 4 3 0\no Floor\nf 1 2 3\no Roof\nf 4 5 6\n";
  const height = (options) => open(Buffer.from(text), options).height([1, 1]);
  assert.deepEqual([{}, { only: ["floor"] }, { except: ["R*"], scale: 2 }].map(height), [3, 1, 2]);
});

test("a prepared file answers like its source", () => {
  const file = join(work, "bridge.walkmap");
  run(examples, program, "prepare", "bridge.WM", file, "--radius", "4.5");
  const ready = open(readFileSync(file));
  const query = { from: [-330, 110], to: [10, 200], unit: { radius: 4.5 } };
  assertSame(ready.path(query), example("bridge.WM", { index: "on" }).path(query));
  assert.deepEqual(ready.prepare({ unit: query.unit }).notes ?? [], []);
  assert.ok(ready.info().prepared.sections.includes("surface with radius 4.5"));
  assert.throws(() => open(readFileSync(file).subarray(0, 9000)), /cut short/);
});

test("a Detour mesh takes a filter and prices", () => {
  const tiles = join(work, "bridge.navmesh");
  run(examples, program, "convert", "bridge.WM", tiles);
  const [world, ends] = [open(readFileSync(tiles)), { from: [-330, 110], to: [-320, 110] }];
  assert.equal(world.path({ ...ends, unit: { exclude: 1 } }).status, "start-blocked");
  assert.equal(Math.round(world.path({ ...ends, unit: { include: 1 }, costs: [{ area: 0, factor: 3 }] }).cost), 30);
});

test("height gives what at does, and refuses what at does", () => {
  const [zone, valley] = [example("bridge.WM"), example("valley.w3x")];
  assert.deepEqual([zone.height([0, 0]), zone.height([0, 10, 0]), zone.height([9000, 0])], [74, 0, undefined]);
  assert.equal(typeof valley.height([2496, 1952]), "number");
  assert.equal(valley.height([2496, 1952]), valley.at({ point: [2496, 1952] }).ground_height);
  assert.equal(example("island.wpm").height([0, 0]), undefined);
  for (const point of [[1], [1, 2, 3], [1, NaN], ["1", 2], [1e13, 0], [1, 2, 3, 4], undefined]) {
    assert.throws(() => valley.height(point), WalkmapError, String(point));
  }
  zone.close();
  assert.throws(() => zone.height([0, 0]), /closed/);
});

test("a place's name stands for a point", () => {
  const valley = example("valley.w3x");
  assert.equal(valley.height("start:1"), valley.height(valley.place({ name: "start:1" }).point));
  const linked = valley.with({ links: [{ from: "start:1", to: "start:2" }] });
  assert.equal(linked.path({ from: "start:1", to: "start:2" }).length, 0);
  assert.throws(() => valley.height("start:9"), /no place is called/);
});

const ends = { from: [-330, 110], to: [10, 200] };

test("every query answers as the command line does, singly and in batches", () => {
  for (const { query, map, flags, request } of JSON.parse(
    readFileSync(join(root, "internal/query/testdata/cases.json")),
  )) {
    const [answer] = commandLine([query, map, ...flags.split(" ").filter(Boolean)]);
    const { file: _file, accepted: _accepted, ...want } = answer.files?.[0] ?? answer; // check wraps its reports
    const world = example(map);
    const before = request.before && example(request.before);
    const { obstacles, links, costs, place, ...plain } = { ...request, before };
    const changes = { obstacles, links, costs, place };
    const message = `${query} ${map} ${flags}`;
    assertSame(world[query]({ ...plain, ...changes }), want, message);
    assertSame(world[`${query}Batch`]([plain, plain], changes), [want, want], message);
    assertSame(world.with(changes)[query](plain), want, message);
    world.close();
  }
});

/** Counts the answers that were read as JSON. */
function parsesIn(work) {
  const { parse } = JSON;
  let count = 0;
  JSON.parse = (text) => {
    count++;
    return parse(text);
  };
  try {
    work();
  } finally {
    JSON.parse = parse;
  }
  return count;
}

const hotMembers = {
  path: [
    ...[{ snap: 20 }, { partial: true }, { speed: 3 }, { stop_within: 40 }, { stop_within: 99, must_reach: true }],
    ...[{ max_length: 300 }, { budget: 2 }, { follow: true }, { distance_only: true }, { no_links: true }],
    ...[{ budget: 1.5 }, { snap: -1 }, { partial: 1 }, { snap: null }, { to: undefined }, { snapp: 1 }],
  ],
  walk: [{ from: [1] }],
  slide: [{ to: [1, "2"] }, { unit: { radius: Infinity } }, { unit: { size: -1 } }, { unit: [] }],
  reach: [{ unit: { move: "swim" } }, { unit: { include: 1 } }, { unit: { exclude: 1 } }],
  nearest: [{ within: 5 }],
  wall: [{ within: 5 }],
  move: [{ distance: 2000 }, { distance: 200, tolerance: 9, jump: 5 }, { distance: 900, links_allowed: true }],
  sight: [{ eye: 10 }, { move: "fly" }],
  ray: [],
};

test("hot calls answer and refuse as JSON does", () => {
  const outcome = (call) => {
    try {
      return call();
    } catch (error) {
      assert.ok(error instanceof WalkmapError, error);
      return error.message;
    }
  };
  const changes = {
    obstacles: [{ id: "gate", circle: [-260, 110], radius: 30 }],
    links: [{ from: [-320, 110], to: [10, 150] }],
    costs: [{ circle: [-100, 110], radius: 30, factor: 2 }],
  };
  for (const [world, units] of [
    [example("bridge.WM"), [undefined, { radius: 5 }]],
    [example("bridge.WM").with(changes), [undefined]],
    [example("island.wpm"), [{ size: 2 }, { move: "fly" }, { any_angle: true }]],
  ]) {
    const points = world.random({ count: 13 }).points.map((p, i) => p.map((v) => (i % 4 ? v : v + 60)));
    for (const [name, variants] of Object.entries(hotMembers)) {
      const isProbe = name === "nearest" || name === "wall";
      const takesUnit = name !== "sight" && name !== "ray";
      let [answered, parsed] = [0, 0];
      for (const [i, from] of points.slice(1).entries()) {
        const place = isProbe ? { point: from } : { from, to: points[i] };
        for (const members of [{}, ...variants]) {
          const request = { ...place, unit: takesUnit ? units[i % units.length] : undefined, ...members };
          const want = outcome(() => world[name]({ ...request, obstacles: [] })); // only JSON takes this member
          let got;
          const parses = parsesIn(() => {
            got = outcome(() => world[name](request));
          });
          assert.deepEqual(got, want, `${name} ${JSON.stringify(request)}`);
          answered += Number(typeof got === "object");
          parsed += parses;
        }
      }
      assert.ok(parsed < answered || answered === 0, `${name}: all ${answered} answers were JSON`);
    }
  }
  const world = example("bridge.WM");
  world.prepare();
  assert.equal(
    parsesIn(() => [world.path(ends), world.slide(ends), world.pathBatch([ends, ends])]),
    0,
  );
});

test("a point may be a typed array or a vector, from any context", () => {
  class Vector {
    get x() {
      return -330;
    }
    get z() {
      return 110;
    }
    toJSON() {
      return "a vector";
    }
  }
  const world = example("bridge.WM");
  const y = world.height(ends.from);
  const answers = (from) => [
    world.path({ ...ends, from }),
    world.path({ from: ends.to, goals: [from] }),
    world.with({ obstacles: [{ circle: from, radius: 3 }] }).at({ point: from }),
    world.height(from),
    world.crowd().add(from, { radius: 1, speed: 1 }),
  ];
  for (const from of [
    new Float32Array(ends.from),
    new Float64Array([9, -330, y, 110]).subarray(1),
    { x: -330, y, z: 110 },
    { x: -330, y: 110 },
    new Vector(),
    runInNewContext("new Int16Array([-330, 110])"),
  ]) {
    assert.deepEqual(answers(from), answers(ends.from));
  }
  for (const from of [new Float32Array(4), new Float32Array([1, NaN]), { x: 1 }, { x: 1, y: null, z: 2 }, { y: 1 }]) {
    assert.throws(() => world.slide({ ...ends, from }), WalkmapError);
    assert.throws(() => world.height(from), WalkmapError);
  }
});

test("bytes may come from another context", () => {
  const file = readFileSync(join(examples, "island.wpm"));
  const foreign = (kind, extra) => runInNewContext(`new Uint8Array(new ${kind}(${file.length + extra}), ${extra})`);
  const [inner, plain, shared] = [
    foreign("ArrayBuffer", 3),
    foreign("ArrayBuffer", 0),
    foreign("SharedArrayBuffer", 0),
  ];
  for (const bytes of [inner, plain, shared]) {
    bytes.set(file);
  }
  for (const bytes of [inner, plain.buffer, shared.buffer, new DataView(inner.buffer, 3)]) {
    assert.deepEqual(open(bytes).info(), open(file).info());
  }
});

test("the manual's page works in Chromium, through a bundler", async (t) => {
  const [, page] = /```ts\n(.*?)```/s.exec(readFileSync(join(root, "docs/node.md"), "utf8"));
  const early = `import { init, open } from "walkmap";
    try { open(new Uint8Array(1)); } catch (error) { console.log(error.message); }
    await init("absent.wasm").catch((error) => console.log(error.message));
    await init();
    console.log(open(await (await fetch("bridge.WM")).arrayBuffer()).height([0, 0]));`;
  const site = join(work, "site");
  writeFileSync(join(project, "page.ts"), page);
  writeFileSync(join(project, "early.ts"), early);
  const entryPoints = ["page.ts", "early.ts"].map((name) => join(project, name));
  await build({ entryPoints, bundle: true, format: "esm", minify: true, loader: { ".wasm": "file" }, outdir: site });
  copyFileSync(join(examples, "bridge.WM"), join(site, "bridge.WM"));
  copyFileSync(join(project, "node_modules/walkmap/dist/walkmap.wasm"), join(site, "walkmap.wasm"));

  const server = createServer(({ url }, response) => {
    const name = url.slice(1);
    if (name === "page" || name === "early") {
      response.setHeader("Content-Type", "text/html");
      response.end(`<link rel="icon" href="data:,"><script type="module" src="${name}.js"></script>`);
    } else {
      response.setHeader("Content-Type", name.endsWith(".js") ? "text/javascript" : "application/octet-stream");
      response.end(readdirSync(site).includes(name) ? readFileSync(join(site, name)) : "<p>A site's fallback page");
    }
  }).listen(0, "127.0.0.1");
  t.after(() => server.close());
  await once(server, "listening");
  const onPath = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium"));
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? onPath.find(existsSync),
    args: ["--disable-gpu", "--disable-quic", "--disable-background-networking"],
  });
  t.after(() => browser.close());
  const logOf = async (name, count) => {
    const tab = await browser.newPage();
    const lines = [];
    await new Promise((resolve, reject) => {
      tab.on("console", (message) => lines.push(message.text()) === count && resolve());
      tab.on("pageerror", reject);
      setTimeout(() => reject(new Error(`${name} logged only: ${lines}`)), 120_000).unref();
      tab.goto(`http://127.0.0.1:${server.address().port}/${name}`).catch(reject);
    });
    return lines.join("\n");
  };
  const { length } = example("bridge.WM").path({ ...ends, unit: { radius: 5 } });
  assert.equal(await logOf("page", 1), `ok ${length}`);
  assert.match(await logOf("early", 3), /await init\(\) before open\n.*cannot be loaded from absent.wasm.*\n74$/);
});

test("options mean what the flags do", () => {
  for (const [map, options, flags] of [
    ["bridge.WM", { max_slope: 25, gap: 0.5, step: 1 }, "--max-slope 25 --gap 0.5 --step 1"],
    ["bridge.WM", { index: "on", index_time: 90.5 }, "--index on --index-time 90.5s"],
    ["house.obj", { person: true }, "--person"],
    ["house.obj", { height: 1.4 }, "--height 1.4"],
    ["island.wpm", { cells: true, index: "on" }, "--cells --index on"],
    ["valley.w3x", { no_objects: true }, "--no-objects"],
  ]) {
    const world = example(map, options);
    const { points } = world.random({ count: 101 });
    const queries = points.slice(1).map((to, i) => ({ from: points[i], to }));
    const table = queries.map(({ from, to }) => `${from},${to}\n`).join("");
    assertSame(world.pathBatch(queries), commandLine(["path", map, "--batch", "-", ...flags.split(" ")], table), flags);
  }
});

test("a changed world stands apart from the one that it came from", () => {
  const world = example("bridge.WM");
  const before = world.path(ends);
  const shut = world.with({ obstacles: [{ id: "gate", circle: [-260, 110], radius: 12 }] });
  assert.deepEqual(world.path(ends), before);
  world.close();
  assert.ok(shut.path(ends).length > before.length);
  assert.deepEqual(shut.with({ remove: ["gate"] }).path(ends), before);
  assert.throws(() => world.path(ends), /the world is closed/);
  assert.throws(() => shut.diff({ before: world }), /before: the world is closed/);
});

test("bad input throws, and the engine goes on", () => {
  const world = example("bridge.WM");
  const refused = (call, message) => assert.throws(call, (e) => e instanceof WalkmapError && message.test(e.message));
  refused(() => open(new Uint8Array()), /the file is empty/);
  refused(() => open(readFileSync(join(examples, "island.wpm")).subarray(0, 99)), /byte/);
  refused(() => example("bridge.WM", { gäp: 1 }), /options: "gäp" is unknown/);
  refused(() => world.path({ ...ends, unit: { radius: Number.NaN } }), /radius must be a finite number/);
  refused(() => world.pathBatch([ends, { from: [1], to: [1, 2] }]), /queries\[1\]\.from/);
  refused(() => example("bridge.WM", { index_time: -1 }), /index_time must be 0 or more/);
  refused(() => world.path(), /expected an object, not null/);
  assert.throws(() => open("bridge.WM"), /the bytes of a file/);
  assert.equal(world.path(ends).status, "ok");
});

test("a crowd moves as the command's does", () => {
  const crowd = example("market.obj").crowd();
  for (const line of readFileSync(join(examples, "market.csv"), "utf8").trim().split("\n").slice(1)) {
    const ends = line.split(",").map(Number);
    crowd.moveTo(crowd.add(ends.slice(0, 2), { radius: 0.5, speed: 3.5 }), ends.slice(2));
  }
  for (let tick = 0; tick < 20; tick++) {
    assert.deepEqual(crowd.step(1 / 20), []);
  }
  const [frame] = commandLine("crowd market.obj --batch market.csv --radius 0.5 --speed 3.5 --ticks 20".split(" "));
  const agents = crowd.agents();
  assertSame(
    agents.map((agent) => agent.position),
    frame.positions,
  );
  assert.deepEqual(
    [...crowd.motion()],
    agents.flatMap(({ id, position, velocity }) => [id, ...position, ...velocity]),
  );
});

test("simulate runs a crowd in one call, and fit tells where a building stands", () => {
  const valley = example("valley.w3x");
  const groups = [{ from: "mine:1", to: { x: 1296, y: 1296 }, count: 3 }];
  const { frames } = valley.simulate({ groups, unit: { radius: 16 }, speed: 270, ticks: 100 });
  assert.deepEqual(frames[0].states, [{ arrived: 3 }]);
  const { buildings } = valley.fit({ buildings: [{ type: "Farm", position: [1000, 2010] }] });
  assert.deepEqual(buildings[0].position, [960, 1984]);
});

test("a crowd takes every order, and refuses nonsense", () => {
  const world = example("market.obj");
  const crowd = world.crowd({ plan_budget: 1000 });
  const run = (seconds) => crowd.step(seconds).map(({ agent, kind }) => [agent, kind]);
  const [leader, dog] = [2, 6].map((z) => crowd.add([4, z], { radius: 0.5, speed: 4 }));
  crowd.moveAlong(leader, [
    [30, 11],
    [46, 2],
  ]);
  crowd.follow(dog, leader, 1);
  run(15);
  assert.ok(Math.abs(crowd.agent(leader).position[0] - 30) < 0.1);
  assert.equal(crowd.agent(dog).state, "arrived");
  crowd.remove(leader);
  assert.deepEqual(run(0.1), [[dog, "lost-target"]]);
  crowd.teleport(dog, [4, 11]);
  crowd.update(dog, { radius: 0.5, speed: 8 });
  crowd.setWorld(world.with({ obstacles: [{ circle: [18, 11], radius: 4 }] }));
  world.close();
  crowd.steer(dog, [1, 0]);
  run(1);
  crowd.stop(dog);
  crowd.moveTo(dog, [30, 11]);
  assert.deepEqual(run(10), [[dog, "unreachable"]]);
  for (const [call, message] of [
    [() => crowd.agent(leader), /no such agent/],
    [() => crowd.add([4, 4], { speed: 1 }), /radius/],
    [() => crowd.moveTo(dog), /lacks an argument/],
    [() => crowd.step(NaN), /a step must be/],
    [() => crowd.setWorld(example("market.obj")), /the same loaded map/],
    [() => crowd.close() ?? crowd.motion(), /the crowd is closed/],
  ]) {
    assert.throws(call, (error) => error instanceof WalkmapError && message.test(error.message));
  }
});

test("closed worlds give their memory back", () => {
  const churn = () => {
    for (let i = 0; i < 100; i++) {
      example("bridge.WM").close();
    }
    return process.memoryUsage().rss;
  };
  const before = churn();
  assert.ok(churn() - before < 40e6); // kept, they would take about twice that
});

test("the types accept right use and refuse wrong use", () => {
  copyFileSync(new URL("types.ts", import.meta.url), join(project, "types.ts"));
  run(project, join(root, "node/node_modules/.bin/tsc"), "--strict", "--noEmit", "--module", "nodenext", "types.ts");
});

test("the examples in the manual run", () => {
  const blocks = readFileSync(join(root, "docs/node.md"), "utf8").matchAll(/```js\n(.*?)```/gs);
  writeFileSync(join(project, "manual.js"), [...blocks].map((block) => block[1]).join("\n"));
  const { stdout, stderr } = spawnSync(process.execPath, [join(project, "manual.js")], { cwd: root, encoding: "utf8" });
  assert.equal(stderr, "");
  assert.match(stdout, /^ok /);
});
