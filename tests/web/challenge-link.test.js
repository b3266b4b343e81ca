import assert from "node:assert/strict";
import { test } from "node:test";
import { readAddress } from "../../src/quickbones/web/state/address.js";
import { readChallenge, writeChallenge } from "../../src/quickbones/web/state/challenge-link.js";

const ANNS = {
  game: "loop",
  deal: "0123456789abcdef".repeat(2),
  settings: {},
  pace: [71, 150, 150, 301, 388, 452, 523],
  name: "Ann",
};

test("a challenge comes back as it was sent, from a link that fits a message", () => {
  const others = [
    { name: "<b>Zoë</b> | 🁣 {name} 李" },
    { name: "", pace: [] },
    { settings: { top: "9", "build_ms@1": "9000" } },
  ];
  for (const challenge of [ANNS, ...others.map((each) => ({ ...ANNS, ...each }))]) {
    assert.deepEqual(readChallenge(readAddress(`#/vs/${writeChallenge(challenge)}.`).link), challenge);
  }
  assert.ok(writeChallenge(ANNS).length < 100);
});

test("a link that has lost or changed any letter is refused", () => {
  const link = writeChallenge(ANNS);
  for (let index = 0; index < link.length; index++) {
    const changed = link.slice(0, index) + (link[index] === "A" ? "B" : "A") + link.slice(index + 1);
    for (const damaged of [link.slice(0, index), changed]) assert.throws(() => readChallenge(damaged), /damaged/);
  }
  assert.throws(() => readChallenge("%E2%80"), /damaged/);
  assert.throws(() => readChallenge("A".repeat(100_000)), /too long/);
});

test("a link that is well made but senseless is refused, and a name cannot turn words round", () => {
  for (const change of [{ pace: [5, 3] }, { pace: Array(40).fill(1) }, { deal: "../x" }, { name: "n".repeat(200) }]) {
    assert.throws(() => readChallenge(writeChallenge({ ...ANNS, ...change })), /damaged/);
  }
  assert.equal(readChallenge(writeChallenge({ ...ANNS, name: "\u202eAnn\n" })).name, "Ann");
});
