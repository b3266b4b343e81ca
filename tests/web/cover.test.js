import assert from "node:assert/strict";
import { test } from "node:test";
import { coverFor } from "../../src/quickbones/web/state/cover.js";
import { match, person, room } from "./fakes.js";

const PEOPLE = [person(1, "Ann"), person(2, "Bo")];

function cover(more, { rights = ["resume"], now = 0, page = 0, awaitsFrame = false } = {}) {
  const state = { room: room(PEOPLE, { match: match(PEOPLE, more) }), roomAt: 0, frame: {}, awaitsFrame };
  return coverFor(state, { may: (right) => rights.includes(right) }, { match: now, page });
}

const paused = (reason, more) => ({ pause: { reason, awaited: [], ends_in: null, ...more } });

test("each reason has words of its own, and only a restart speaks of one", () => {
  const reasons = ["storage", "host", "asked", "idle", "restart", "sleep", "away"];
  const words = reasons.map((reason) => cover(paused(reason)).reason);
  assert.equal(new Set(words).size, reasons.length);
  assert.equal(words.filter((each) => each.includes("restart")).length, 1);
});

test("a pause that will end without someone counts down to it", () => {
  const { outlook, changesIn } = cover(paused("restart", { awaited: [1], ends_in: 8000 }), { page: 2400 });
  assert.deepEqual([outlook, changesIn], ["Play goes on in 6 seconds, with or without Bo.", 600]);
});

test("resuming follows the rights", () => {
  assert.equal(cover(paused("idle")).mayResume, true);
  assert.equal(cover(paused("idle"), { rights: [] }).mayResume, false);
  assert.equal(cover(paused("storage")).mayResume, false);
  assert.equal(cover(paused("host")).mayResume, false);
  assert.equal(cover(paused("host"), { rights: ["end_hosts_pause"] }).mayResume, true);
});

test("tiles stay hidden from a pause to the end of the count-in after it", () => {
  assert.ok(cover(paused("host")).hidesTiles);
  assert.ok(cover({ opens: 9000 }, { now: 9000, awaitsFrame: true }).hidesTiles);
  assert.ok(cover({ opens: 9000 }, { now: 8999 }).hidesTiles);
  assert.equal(cover({ opens: 9000 }, { now: 9000 }), null);
});
