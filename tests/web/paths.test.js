/** The explanation's claims are theorems, so they are tried on every case, or on many. */

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  countAt,
  fullSet,
  isSame,
  loopThrough,
  neighbours,
  setOut,
  someLoop,
  step,
  without,
} from "../../src/quickbones/games/loop/web/why/paths.js";

function seeded(seed) {
  let state = seed;
  return () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
}

/** By the rules: touching halves match all the way round, and no number stands at two joins. */
function assertIsLoop(loop, lines) {
  assert.ok(loop.every(([, b], index) => b === loop[(index + 1) % loop.length][0]));
  assert.equal(new Set(loop.map(([a]) => a)).size, loop.length);
  assert.ok(loop.length !== 2 && loop.every((line) => lines.some((each) => isSame(each, line))));
}

const counts = (lines, top) => Array.from({ length: top + 1 }, (_, number) => countAt(lines, number));

test("a walk in an even set is never trapped, and its loops take every tile", () => {
  for (let seed = 1; seed <= 100; seed++) {
    const [random, top] = [seeded(seed * 7919), seed % 2 ? 4 : 6];
    const pick = (all) => all[Math.floor(random() * all.length)];
    for (let walk = setOut(fullSet(top)); walk.lines.length; ) {
      const { lines, path } = walk;
      const ways = path.length ? neighbours(lines, path.at(-1)).filter((each) => each !== path.at(-2)) : lines.flat();
      assert.ok(ways.length > 0);
      walk = step(walk, pick(ways));
      if (walk.loop.length) assertIsLoop(walk.loop, lines);
      assert.equal(walk.lines.length, lines.length - walk.loop.length);
      assert.ok(counts(walk.lines, top).every((count) => count % 2 === 0));
    }
  }
});

test("Double-5 starts at 7 and always leaves three to five tiles, and Double-6 starts at 8 and leaves none", () => {
  assert.deepEqual([counts(fullSet(5), 5), counts(fullSet(6), 6)], [Array(6).fill(7), Array(7).fill(8)]);
  const left = (top, random) => {
    let lines = fullSet(top);
    for (let loop = someLoop(lines, random); loop.length; loop = someLoop(lines, random)) {
      assertIsLoop(loop, lines);
      lines = without(lines, loop).lines;
    }
    return lines.length;
  };
  const seeds = Array.from({ length: 200 }, (_, index) => (index + 1) * 7919);
  assert.deepEqual(new Set(seeds.map((seed) => left(5, seeded(seed)))), new Set([3, 4, 5]));
  assert.deepEqual(new Set(seeds.map((seed) => left(6, seeded(seed)))), new Set([0]));
});

test("six tiles with no loop can lie in Cayley's 16,807 ways, and seven in none", () => {
  const [all, found] = [fullSet(6), Array(8).fill(0)];
  const lay = (lines, from) => {
    found[lines.length]++;
    for (let index = from; index < all.length; index++) {
      if (!loopThrough(lines, all[index]).length) lay([...lines, all[index]], index + 1);
    }
  };
  lay([], 0);
  assert.deepEqual(found.slice(6), [7 ** 5, 0]);
});

test("a step can be taken back, and one with no line is refused", () => {
  const lines = [
    [1, 2],
    [2, 3],
  ];
  const paths = [[1, 2, 1], [1, 1], [1, 3], [0]].map((numbers) => numbers.reduce(step, setOut(lines)));
  assert.deepEqual(
    paths.map(({ path, isRefused }) => `${path} ${isRefused}`),
    ["1 false", " false", "1 true", " true"],
  );
});
