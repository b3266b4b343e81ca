import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { load, prefs, save, setPrefs } from "../../src/quickbones/web/kit/saved.js";
import { isPending, keepToken, lastTable, noteTable, tokenFor } from "../../src/quickbones/web/state/identity.js";
import { newBrowser, newTab } from "./fakes.js";

beforeEach(() => newBrowser());

test("a browser is one person whether it plays or watches, and its TV is another", () => {
  const token = tokenFor("A", "watch");
  assert.match(token, /^[\w-]{22,64}$/);
  newTab();
  assert.equal(tokenFor("A", "play"), token);
  assert.notEqual(tokenFor("A", "tv"), token);
  assert.notEqual(tokenFor("B", "play"), token);
});

test("someone else in a second tab stays in that tab", () => {
  const first = tokenFor("A", "play");
  newTab();
  const second = tokenFor("A", "play", true);
  keepToken("A", "play", second);
  assert.equal(tokenFor("A", "watch"), second);
  newTab();
  assert.equal(tokenFor("A", "play"), first);
});

test("the first release's tokens are found, and count as accepted", () => {
  newBrowser({ tokens: { "play.A": "a", "watch.B": "b", "tv.C": "c", "play.D": null, "watch.D": "d" } });
  const found = [tokenFor("A", "watch"), tokenFor("B", "play"), tokenFor("C", "tv"), tokenFor("D", "play")];
  assert.deepEqual(found, ["a", "b", "c", "d"]);
  assert.ok(!found.some(isPending));
  newTab({ "play.A": "the tab's" });
  assert.equal(tokenFor("A", "play"), "the tab's");
});

test("a table that is still visited is not pushed out by newer ones", () => {
  const club = tokenFor("CLUB", "play");
  for (let table = 0; table < 100; table++) {
    tokenFor(`T${table}`, "play");
    if (table % 20 === 0) keepToken("CLUB", "play", club);
  }
  newTab();
  assert.equal(tokenFor("CLUB", "play"), club);
});

test("finishing with one table leaves the way back to another", () => {
  noteTable("A", true);
  noteTable("B", false);
  assert.equal(lastTable(), "A");
  noteTable("A", false);
  assert.equal(lastTable(), null);
});

test("a setting goes on top of what another tab has saved", () => {
  save("prefs", { faces: "numerals" });
  setPrefs({ sound: false });
  assert.deepEqual(load("prefs", {}), { faces: "numerals", sound: false });
  assert.equal(prefs.faces, "numerals");
});

test("a club's token outlasts any number of quick games", () => {
  save("tables", [{ code: "CLUB", role: "play", at: 0, names: [] }]);
  const [club, quick] = [tokenFor("CLUB", "play"), tokenFor("QUICK", "play")];
  for (let game = 0; game < 40; game++) tokenFor(`G${game}`, "play");
  newTab();
  assert.equal(tokenFor("CLUB", "play"), club);
  assert.notEqual(tokenFor("QUICK", "play"), quick);
});
