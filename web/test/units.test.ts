import assert from "node:assert/strict";
import { test } from "node:test";
import { latest } from "../src/latest";
import { formatState, parseState, type State } from "../src/state";
import { parsePoint } from "../src/typed";
import { stretches } from "../src/zone/sight";

test("every field of the state survives the address", () => {
  const state: State = {
    ...parseState(""),
    map: "maps/a&b=c #1, 100%.w3x",
    from: [-1.5, 2],
    to: [1e21, -2, 3],
    toPlace: "region:a&b",
    height: 1.8,
    step: 0,
    maxSlope: 50,
    gap: 0.05,
    move: "fly",
    size: 3,
    radius: 0.5,
    include: 3,
    exclude: 16,
    anyAngle: true,
    speed: 320,
    game: true,
    obstacles: [
      { centre: [1, 2], radius: 3 },
      { centre: [4, 5, 6], radius: 7 },
    ],
    obstacleRadius: 9,
    tool: "obstacle",
    shading: "slope",
    flipped: ["walk", "seams"],
    top: true,
    finding: 2,
    showFindings: false,
    camera: { centre: [1, 2, 3], span: 40, yaw: -10, pitch: 45 },
  };
  assert.deepEqual(parseState(formatState(state)), state);
});

test("what cannot be read in an address is left as it starts out", () => {
  const state = parseState("#from=1&to=1,2,3,4&size=NaN&radius=Infinity&obstacles=1,2,-3;;x&camera=0,0,0,1,1&other=%");
  assert.deepEqual(state, parseState(""));
  assert.equal(formatState(state), "#");
});

test("inputs that come during a job are skipped but for the last", async () => {
  const done: number[] = [];
  const run = latest(async (input: number) => {
    await Promise.resolve();
    done.push(input);
  });
  await Promise.all([1, 2, 3, 4].map(run));
  assert.deepEqual(done, [1, 4]);
});

test("a line is cut where it passes under something", () => {
  const found = stretches(
    [
      [0, 0],
      [4, 0],
      [4, 0],
      [8, 0],
    ],
    1,
    ([x]) => x > 3 && x < 6,
  );
  const summary = found.map(({ points, hidden }) => [points[0]?.[0], points.at(-1)?.[0], hidden]);
  assert.deepEqual(summary, [
    [0, 3, false],
    [3, 6, true],
    [6, 8, false],
  ]);
});

test("a point is read as logs print it, and never guessed at", () => {
  for (const text of [
    "135 0 -1027",
    "135,0,-1027",
    "135\t0\t−1027",
    "135; 0; -1027",
    "(135, 0, -1027)",
    "[135 0 -1.027e+3]",
    "x=135 y=0 z=-1027",
    "X=135.000 Y=0.000 Z=-1027.000",
    "z: -1027, x: 135, y: 0",
    '{"x":135,"y":0,"z":-1027}',
    "Vector3(135.0f, 0f, -1027f)",
  ]) {
    assert.deepEqual(parsePoint(text), [135, 0, -1027], text);
  }
  assert.deepEqual(parsePoint("x=1 z=2"), [1, 2]);
  for (const text of [
    "",
    "1",
    "1 2 3 4",
    "1,5 2",
    "1,5; 2",
    "1,,2",
    "y=1 z=2",
    "x=1 x=2",
    "x=1 2",
    "1e999 0",
    "mine:1",
  ]) {
    assert.equal(parsePoint(text), null, text);
  }
});
