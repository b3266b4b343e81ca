import assert from "node:assert/strict";
import { test } from "node:test";
import { CELL, capacityFor, cellsOf, cutGrid } from "../../src/quickbones/games/loop/web/grid.js";
import { createRoute } from "../../src/quickbones/games/loop/web/route.js";
import { keysFor, rulesFor } from "../../src/quickbones/games/loop/web/rules.js";
import { builderAt, seatsToShow } from "../../src/quickbones/games/loop/web/state.js";
import { briefingFor, overruledText } from "../../src/quickbones/games/loop/web/words.js";

const USUAL = { top: 6, sets: 1, beat_ms: 2000, build_ms: 4000, lockout_beats: 3, quiet_ms: 20000, call_delay_ms: 0 };
const asPrinted = (key) => key;

function seated(options = {}, place = {}) {
  return {
    options: { ...USUAL, flipper: "auto", seats: 2, handicaps: {}, ...options },
    facts: { bounce_ms: 1000, growth_ms: 1500, last_loop_score: 2, ruling_ms: 5000 },
    seats: [0],
    mode: "play",
    input: "touch",
    name: (seat) => ["Ann", "Bo", "Jo"][seat],
    ...place,
  };
}

const briefing = (...table) => briefingFor(seated(...table), asPrinted).join(" ");
const help = (...table) => JSON.stringify(rulesFor(seated(...table), asPrinted));
const tiles = (count) => Array.from({ length: count }, (_, id) => [id, 0, 0]);

test("the count-in speaks to this seat, role and input", () => {
  assert.match(briefing(), /tap its tiles/);
  assert.match(briefing({}, { input: "keys" }), /Press Space/);
  assert.match(briefing({}, { input: "keys", seats: [0, 1] }), /A for Ann and L for Bo/);
  assert.match(briefing({}, { mode: "controller" }), /Watch the TV/);
  assert.doesNotMatch(briefing({}, { seats: [] }), /Press/);
  assert.doesNotMatch(briefing({ flipper: "judge" }, { seats: [2] }), /Loop!/);
  assert.match(briefing({ flipper: "judge" }), /Jo flips/);
  assert.match(briefing({ flipper: "player" }, { input: "keys" }), /Flip, or F/);
  assert.match(briefing({ sets: 2, last_loop_cap: true }), /twins.*scores 2 at most/);
  assert.match(briefing({ handicaps: { "call_delay_ms@1": 500 } }), /0.5 s late/);
  assert.doesNotMatch(briefing({ handicaps: { "call_delay_ms@2": 500 } }), /late/);
});

test("the help gives this table's figures, and only its rules", () => {
  assert.doesNotMatch(help(), /twins|points|Flipper/i);
  assert.match(help({ beat_ms: 700, handicaps: { "build_ms@1": 9000 } }), /has 9 s.*every 0.7 s/);
  assert.doesNotMatch(help({ lockout_beats: 0 }), /sit out/);
  assert.match(help({ last_loop_cap: true }), /Most points wins/);
  assert.match(help({ flipper: "judge" }, { seats: [2] }), /^\[\{"title":"You are the judge"/);
  assert.doesNotMatch(help({ top: 3 }), /\d-[4-9]|[4-9]-\d/);
  assert.deepEqual(keysFor(seated(), asPrinted), []);
  assert.deepEqual(keysFor(seated({ flipper: "judge" }, { seats: [2], input: "keys" }), asPrinted)[0], [
    "Space",
    "Flip",
  ]);
});

test("an overruled caller is told whether the judge or the clock decided", () => {
  const dispute = { closed: true, deadline: 5000, shouts: [{ seat: 1 }, { seat: 0 }] };
  assert.match(overruledText(seated(), dispute, 1, 900), /^Jo gave the call to Bo/);
  assert.match(overruledText(seated(), dispute, 1, 5000), /^No ruling came/);
  assert.equal(overruledText(seated(), dispute, 0, 900), "");
});

test("a tap counts for whoever at this screen has called", () => {
  assert.equal(builderAt([0, 1], { view: {}, calls: [1] }), 1);
  assert.equal(builderAt([0, 1], { view: { dispute: { shouts: [{ seat: 2 }, { seat: 1 }] } }, calls: [] }), 1);
  assert.equal(builderAt([0], { view: { build: { seat: 1 } }, calls: [0] }), undefined);
});

test("a crowd shows its leaders and you", () => {
  assert.deepEqual(seatsToShow([0, 5, 9, 1, 7], [0], 3), [2, 4, 0]);
});

test("after a flood the tiles come back into the first twenty cells, and a new tile moves none", () => {
  const spots = tiles(34).map((tile, spot) => (spot < 24 ? null : tile));
  const before = cellsOf(spots);
  assert.equal(capacityFor(spots, true), 20);
  assert.equal(new Set([...before.values()].filter((cell) => cell < 20)).size, 10);
  const after = cellsOf(spots.with(0, [99, 1, 1]));
  for (const [id, cell] of before) assert.equal(after.get(id), cell);
});

test("cells never overlap or leave the sides, and a TV fits a whole Double-12 set", () => {
  for (const [width, height, capacity, fits] of [
    [352, 262, 12, true],
    [352, 262, 20, true],
    [345, 230, 20, true],
    [352, 262, 100, false],
    [1000, 820, 100, true],
  ]) {
    const { half, at } = cutGrid(width, height, capacity);
    const cells = tiles(capacity).map(([cell]) => at(cell));
    const [across, down] = [half * CELL.width - 1, half * CELL.height - 1];
    for (const a of cells) {
      assert.ok(a.x >= 0 && a.x + across <= width && (!fits || a.y + down <= height));
      assert.equal(cells.filter((b) => Math.abs(a.x - b.x) < across && Math.abs(a.y - b.y) < down).length, 1);
    }
  }
});

function typing(top, faceUp) {
  const linked = [];
  const table = { tiles: () => faceUp, link: ([id]) => linked.push(id), undo() {}, changed() {}, complain() {} };
  const route = createRoute(new AbortController().signal, top, table);
  return { route, linked, type: (keys) => keys.split(" ").map((key) => route.key(key, true)()) };
}

test("above Double-9 a 1 waits, shows, and can be erased, ended or joined", () => {
  const { route, linked, type } = typing(12, [
    [0, 4, 1],
    [1, 12, 1],
  ]);
  type("4 1");
  assert.equal(route.text(), "4 1…");
  type("Backspace");
  assert.deepEqual([route.text(), linked], ["4", []]);
  type("1 Space 1 2");
  assert.deepEqual([route.text(), linked], ["4 1 12", [0, 1]]);
});

test("one space after the last digit is swallowed, and the next is left to call", () => {
  const { route, type } = typing(6, [[0, 4, 4]]);
  type("4 Space 4");
  route.key("Space", false)();
  assert.equal(route.key("Space", false), null);
});
