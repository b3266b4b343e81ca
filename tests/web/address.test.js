import assert from "node:assert/strict";
import { test } from "node:test";
import { readAddress, readInvitation, replayHash, tableHash } from "../../src/quickbones/web/state/address.js";

test("the released addresses are read, and written back the same", () => {
  for (const hash of ["#/t/BCDFGH", "#/watch/BCDFGH", "#/tv/BCDFGH"]) {
    assert.equal(tableHash(readAddress(hash).table), hash);
  }
  for (const hash of ["#/replay/a-b", "#/replay/a-b/0", "#/replay/a-b/57"]) {
    const { id, entries } = readAddress(hash);
    assert.equal(replayHash(id, entries), hash);
  }
  assert.deepEqual(readAddress("#/new/loop/daily/solo").create, { game: "loop", mode: "daily", preset: "solo" });
});

test("an address with no code in it never reaches the server", () => {
  for (const hash of ["#/t", "#/t/", "#/t/???", "#/tv/%20"]) assert.equal(readAddress(hash).page, "bad_code");
  for (const hash of ["", "#/", "#/constructor/x"]) assert.equal(readAddress(hash).page, "home");
});

test("a code is found however it is typed or pasted", () => {
  const link = "http://127.0.0.1:8765/games/#/t/BCDFGH";
  for (const text of [" bcdfgh ", "BCD-FGH", "bcd fgh.", "ＢＣＤＦＧＨ", link, `Come and play: ${link}. Now!`]) {
    assert.deepEqual(readInvitation(text, 6), { code: "BCDFGH", role: "play" }, text);
  }
  assert.equal(readInvitation(link.replace("/t/", "/watch/"), 6).role, "watch");
});

test("anything else is no code", () => {
  for (const text of ["???", "", "BCD", "http://127.0.0.1:8765/", "#/replay/abc", "привет"]) {
    assert.equal(readInvitation(text, 6), null, text);
  }
});
