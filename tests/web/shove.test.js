import assert from "node:assert/strict";
import { test } from "node:test";
import { shapeOf } from "../../src/quickbones/games/shove/web/chain-shape.js";
import { exampleOf } from "../../src/quickbones/games/shove/web/example-script.js";
import { cutPanel, layOutTable, roomAt } from "../../src/quickbones/games/shove/web/geometry.js";
import { holdUp, promptFor } from "../../src/quickbones/games/shove/web/prompts.js";
import { emptySlots, fillSlots, MORE, showMore } from "../../src/quickbones/games/shove/web/slots.js";

const needs = (kind, style = "duel") => ({ kind, style, wanted: 12, goal: 5, longestGoal: 5, keys: 0, largest: 120 });
const chainsOf = (...lengths) => lengths.map((length, id) => ({ id, lane: id, tiles: Array(length) }));
const OPTIONS = { top: 9, goals: [5, 5], hand: 1, roles: "none", dry: "replay" };

/** Each tile's box, as [back, front, left, right]. */
function boxesOf({ poses }, half) {
  return poses.map(({ x, y, turn, scale = 1 }) => {
    const [along, across] = turn ? [scale / 2, scale] : [scale, scale / 2];
    return [x - along * half, x + along * half, y - across * half, y + across * half];
  });
}

test("twelve chains of any kind fit on a small phone, and no tile leaves its cell or lies on another", () => {
  for (const [width, depth] of [
    [360, 190],
    [528, 109],
    [1700, 400],
  ]) {
    for (const kind of ["plain", "upright", "sideways"]) {
      const grid = cutPanel(width, depth, needs(kind));
      const { half, rows, columns } = grid;
      assert.ok(rows * columns >= 12 && grid.width >= 44 && grid.pitch >= 44 && half >= 30, kind);
      const space = {
        half,
        room: roomAt(grid, 0, Array(rows * columns).fill(1)),
        width: kind === "sideways" ? grid.pitch : grid.width,
        ends: kind === "plain" ? 1 : 2,
      };
      for (let length = 1; length <= 9; length++) {
        const shape = shapeOf(length, 4, space);
        const boxes = boxesOf(shape, half);
        const overlap = (a, b) => a[0] < b[1] - 0.01 && b[0] < a[1] - 0.01 && a[2] < b[3] - 0.01 && b[2] < a[3] - 0.01;
        assert.equal(boxes.length, length);
        assert.ok(shape.extent <= space.room + 0.01 && boxes.every((box) => box[3] <= space.width / 2));
        assert.ok(boxes.every((a) => boxes.every((b) => a === b || !overlap(a, b))));
      }
    }
  }
});

test("on a wide screen chains are whole tiles, and one of four has come up to the line", () => {
  for (const [height, depth] of [
    [520, 495],
    [610, 700],
    [790, 745],
  ]) {
    const grid = cutPanel(height, depth, needs("plain", "flanks"));
    const { half, rows, columns, pitch, width } = grid;
    const room = roomAt(grid, 0, Array(rows * columns).fill(null));
    const { poses, extent } = shapeOf(4, 4, { half, room, width, ends: 1 });
    assert.ok(half >= 50 && columns >= 9 && rows * columns >= 12);
    assert.deepEqual([extent, poses.every(({ scale = 1 }) => scale === 1)], [8 * half, true]);
    assert.ok(rows * pitch - extent <= half + 0.01);
  }
});

test("a chain that must share a lane takes the one with the shortest chain", () => {
  const slots = fillSlots(emptySlots(3, 2), chainsOf(4, 1, 2), 5);
  assert.deepEqual(fillSlots(slots, chainsOf(4, 1, 2, 1, 1), 5).cells, [0, 1, 2, null, 3, 4]);
});

test("a rival's row is never too low to press", () => {
  for (let sides = 3; sides <= 8; sides++) {
    for (const [width, height] of [
      [360, 496],
      [528, 316],
      [360, 300],
    ]) {
      const { columns, farHeight } = layOutTable(width, height, { sides, isSeated: true, isAcross: false });
      assert.ok(Number.parseInt(farHeight, 10) / Math.ceil((sides - 1) / columns) >= 44);
    }
  }
});

test("a chain keeps its cell when others fall", () => {
  const [first, , third] = chainsOf(1, 1, 1);
  const slots = fillSlots(fillSlots(emptySlots(4, 1), chainsOf(1, 1, 1), 5), [first, third], 5);
  assert.deepEqual(slots.cells, [0, null, 2, null]);
});

test("a hidden chain shows once it is one short, and turning pages never hides it again", () => {
  let slots = fillSlots(emptySlots(4, 1), chainsOf(2, 2, 2, 1, 1, 1, 1), 5);
  assert.deepEqual(slots.cells, [0, 1, 2, MORE]);
  const chains = chainsOf(2, 2, 2, 1, 1, 1, 4);
  const seen = new Set();
  for (let page = 0; page < 4; page++) {
    slots = fillSlots(slots, chains, 5);
    assert.ok(slots.cells.includes(6) && slots.hidden.length === 4);
    for (const id of slots.cells) seen.add(id);
    slots = showMore(slots, 5);
  }
  assert.equal(seen.size, chains.length + 1);
});

test("even the cue gives way to a chain that is one short", () => {
  const slots = fillSlots(emptySlots(3, 1), chainsOf(4, 4, 1, 1, 1), 5);
  assert.deepEqual(fillSlots(slots, chainsOf(4, 4, 1, 1, 4), 5).cells, [0, 1, 4]);
});

test("a wait lasts as long as the view says", () => {
  assert.equal(holdUp({ busy_until: 5000 }, 4999, 3).until, 5000);
  assert.equal(holdUp({ busy_until: 5000 }, 5000, 3), null);
});

test("the prompt follows the variant and the input", () => {
  const view = { hands: [{ move: "play", tiles: [[0, 1, 2]], count: 1 }] };
  const prompt = (options, rest) => promptFor({ options, seat: 0, keys: null, mustDrag: false, ...rest }, view);
  assert.match(prompt({ across: true }), /Tap a matching end/);
  assert.match(prompt({ hand: 3 }), /^Choose a tile/);
  assert.match(prompt({}, { mustDrag: true }), /^Drag/);
  assert.match(prompt({}, { keys: { left: "Z", right: "C" } }), /Z or C/);
});

test("each variant has an example of its own, with this table's numbers and goal", () => {
  const variants = [
    {},
    { turns: true },
    { teams: true },
    { teams: true, relay: true },
    { teams: true, roles: "grabber" },
    { teams: true, roles: "heckler" },
    { teams: true, across: true },
    { open_draw: true },
    { hand: 3 },
    { dry: "longest" },
    { top: 3, goals: [9, 3] },
  ].map((variant) => ({ ...OPTIONS, ...variant }));
  const scripts = variants.map((options) => exampleOf(options).steps.map(({ caption }) => caption));
  assert.equal(new Set(scripts.map(String)).size, variants.length);
  assert.match(scripts.at(-1).at(-1), /chain of 9/);
  for (const options of variants) {
    const { half, steps } = exampleOf(options);
    for (const { a, b, x, kind } of steps.flatMap(({ pieces }) => Object.values(pieces))) {
      assert.ok(a <= options.top && b <= options.top && (kind === "fallen" || (x > half && x + half <= 100)));
    }
  }
});
