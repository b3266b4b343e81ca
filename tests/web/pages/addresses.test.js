/** Links, and the browser's Back button. */

import assert from "node:assert/strict";
import { afterAGame, QUICK_LOOP, startPlay } from "./steps.js";
import { test } from "./world.js";

const hashOf = (page) => page.window.location.hash;

async function fromHome(world) {
  const ann = await world.open("#/", { name: "Ann" });
  await ann.press("Play with friends");
  await world.join(ann.code, "Bo");
  return [ann, hashOf(ann)];
}

test("Back closes the top dialog, one at a time, and only then leaves the table", async (world) => {
  const [ann, table] = await fromHome(world);
  await ann.press("More", "People", "More for Bo", "Remove from the table");
  for (const dialog of ["Bo", "People", null]) {
    await ann.back();
    assert.deepEqual([ann.dialog, hashOf(ann)], [dialog, table]);
  }
  assert.equal(ann.sockets.length, 1);
  await ann.back();
  assert.equal(hashOf(ann), "#/");
});

test("dialogs that were closed in another way cost no extra press of Back", async (world) => {
  const [ann] = await fromHome(world);
  await ann.press("More", "Close", "People", "Close");
  await ann.back();
  assert.equal(hashOf(ann), "#/");
});

test("a page opened from a dialog, with a dialog of its own, leads back to the table", async (world) => {
  const [ann] = await afterAGame(world);
  await ann.press("Change game", "More", "All nights");
  await ann.sees("Night 1", ".past-night");
  await ann.press("Settings", "Close", "Back to the table");
  await ann.reach("Start Real Shove");
  assert.deepEqual([ann.dialog, ann.sockets.length], [null, 1]);
});

test("a typed code or a pasted link joins, and nonsense gets plain words", async (world) => {
  const [ann] = await world.gather("loop", "Ann");
  const bo = await world.open("#/");
  for (const [typed, answer] of [
    ["???", "has 6 letters"],
    ["AAAAAA", "no table with the code"],
  ]) {
    await bo.type("Got a code?", typed);
    await bo.press("Join");
    await bo.sees(answer);
  }
  await bo.go("#/t/???");
  await bo.sees("has 6 letters", "h1");
  await bo.type("Got a code?", `Come and play! http://games.example.org/#/t/${ann.code.toLowerCase()}.`);
  await bo.press("Join");
  assert.equal(ann.room.seats.length, 2);
});

test("a review has its own address, outlasts a rematch, and has its match's rules", async (world) => {
  const [ann, bo] = await world.gather("loop", "Ann Bo");
  await ann.socket.ask("configure", { settings: { ...QUICK_LOOP, top: 4, beat_ms: 700 } });
  await startPlay(ann, "Loop");
  await world.playOut(ann);
  await bo.press("Review");
  await world.until(() => /^#\/replay\/\w+\/\d+$/.test(hashOf(bo)));
  const [best] = bo.texts(".moment[aria-pressed=true]");
  await bo.press(/Quickest call/);
  await world.wait(1000);
  const friend = await world.open(hashOf(bo));
  await friend.sees("Quickest call", ".moment[aria-pressed=true]");
  assert.ok(!best.includes("Quickest call") && friend.texts(".spot.marked").length > 0);
  await bo.press("How to play");
  assert.ok(bo.shows("every 0.7 s", "dialog"));
  await bo.press("Close");

  await ann.press("Rematch");
  await bo.sees("A new game has started, and you are in it", "[role=alert]");
  assert.ok(bo.texts(".review").length && !ann.shows(/away|bot/, ".tag"));
  await bo.press("Go to the table");
  await bo.reach("Loop!");
});

test("a review's link warns on loopback, and opens with a full stop after it", async (world) => {
  const ann = await world.open("#/new/real_shove/friends", { name: "Ann", address: "http://localhost:8765/" });
  await world.join(ann.code, "Bo");
  await ann.press("Copy link");
  assert.deepEqual(ann.texts(".bubble"), ["Copied. It works only on this computer."]);
  await ann.press("Start Real Shove");
  await world.wait(5000);
  await ann.press("Ann won it", "Finish…", "Yes, finish", "Review", "Copy link");
  assert.deepEqual(ann.texts(".bubble"), ["Copied. It works only on this computer."]);
  await ann.press("Download the moves");
  assert.match(await ann.downloaded.blob.text(), /quickbones-record/);
  const { hash } = new URL(ann.copied);
  for (const link of [`${hash}.`, `${hash.replace(/\/\d+$/, "")}).`]) {
    const friend = await world.open(link);
    await friend.sees("Ann wins!", ".review h2");
    await friend.press("Copy link");
    assert.deepEqual(friend.texts(".bubble"), ["Copied"]);
  }
});

test("someone reading a review hears that the night is over", async (world) => {
  const [ann, bo] = await afterAGame(world);
  await bo.press("Review");
  await ann.press("Change game", "Finish the night");
  await bo.sees("The night is over", "[role=alert]");
  await bo.press("Go to the table");
  await bo.sees("Ann is tonight’s champion");
});

test("practice has an address for each puzzle, and none skips a level", async (world) => {
  const page = await world.open("#/practice/loop", { stored: { "loop.levels": { any: 2 } } });
  await page.press("Level 2, solved");
  await page.sees("Level 2", ".puzzle h2");
  await page.back();
  await page.sees("Your best: level 2");
  for (const [typed, level] of [
    ["29", 3],
    ["nonsense", 1],
  ]) {
    await page.go(`#/practice/loop/any/${typed}`);
    assert.deepEqual(page.texts(".puzzle h2"), [`Level ${level}`]);
  }
});

test("an address that names no game says so", async (world) => {
  for (const hash of ["#/new/chess/bot", "#/practice/chess"]) {
    await (await world.open(hash)).sees("There is no game called “chess” here.");
  }
});

test("a lesson can be skipped, and a lone game waits while the rules are open", async (world) => {
  const page = await world.open("#/");
  await page.press("Learn in a minute", "Skip");
  await page.sees("easy bot");
  await world.until(() => page.texts(".spot").length);
  await page.press("How to play");
  const tiles = page.texts(".spot").length;
  await world.wait(10_000);
  assert.deepEqual([page.texts(".spot").length, page.shows("Paused")], [tiles, true]);
  await page.back();
  await world.until(() => page.texts(".spot").length > tiles);
});
