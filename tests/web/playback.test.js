import assert from "node:assert/strict";
import { test } from "node:test";
import { Playback } from "../../src/quickbones/web/state/playback.js";

const SUMMARY = { page_entries: 10, page_times: [0, 1000, 2000, 3000, 4000], duration: 4500 };
const settled = () => new Promise(setImmediate);

/** 45 entries, a tenth of a second apart. */
function replay() {
  const log = { fetched: [], shown: [], failures: 0, isDown: false };
  const fetchPage = async (page) => {
    log.fetched.push(page);
    if (log.isDown) throw new Error("down");
    const all = Array.from({ length: 11 }, (_, index) => page * 10 + index).filter((seq) => seq <= 45);
    return { frames: all.map((seq, index) => ({ seq, at: seq * 100, events: index ? ["moved"] : [] })) };
  };
  const viewer = { show: (frame) => log.shown.push(frame), change() {}, fail: () => log.failures++ };
  return { playback: new Playback(SUMMARY, fetchPage, viewer), log };
}

test("a place needs only its page and the next, and is shown without ceremony", async () => {
  const { playback, log } = replay();
  await playback.seek({ entries: 23 });
  assert.deepEqual([log.fetched, log.shown], [[2, 3], [{ seq: 23, at: 2300, events: [] }]]);
  await playback.seek({ entries: 999 });
  assert.equal(playback.state.entries, 45);
  await playback.seek({ time: 2050 });
  assert.deepEqual([log.fetched, playback.state.entries], [[2, 3, 4, 2, 3], 20]);
});

test("playing shows every entry once, across pages, and stops at the end", async () => {
  const { playback, log } = replay();
  await playback.seek({ entries: 0 });
  playback.setPlaying(true);
  for (let step = 0; step < 100; step++) {
    playback.advance(170);
    await settled();
  }
  assert.deepEqual(
    log.shown.map(({ seq }) => seq),
    [...Array(46).keys()],
  );
  assert.deepEqual([log.fetched, playback.state.isPlaying], [[0, 1, 2, 3, 4], false]);
});

test("a dragged slider shows only where it ends up", async () => {
  const { playback, log } = replay();
  for (let time = 0; time <= 4500; time += 50) playback.seek({ time });
  await settled();
  assert.deepEqual([log.shown.map(({ seq }) => seq), log.fetched.includes(2)], [[45], false]);
});

test("a page that failed is told once, and asked for again", async () => {
  const { playback, log } = replay();
  log.isDown = true;
  await playback.seek({ entries: 5 });
  log.isDown = false;
  await playback.seek({ entries: 5 });
  assert.deepEqual([log.failures, playback.state.entries], [1, 5]);
});
