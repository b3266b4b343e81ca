/** Challenges, and Shove for one. */

import assert from "node:assert/strict";
import { clearTheTable } from "./steps.js";
import { test } from "./world.js";

const address = "https://games.example.org/";
const hashIn = (page) => new URL(page.copied.split("\n")[1]).hash;
const piles = (page) => page.socket.latest.frame.view.piles;

test("a friend plays the same deal against the sender's pace, and sends the result back", async (world) => {
  const ann = await world.open("#/new/loop/bot/solo", { name: "<i>Ann</i>", address });
  await clearTheTable(ann, 400);
  await ann.press("Challenge");
  const bo = await world.open(hashIn(ann), { name: "Bo", address });
  await ann.go(hashIn(ann));
  await ann.sees("This is your own challenge");
  await bo.sees("<i>Ann</i> challenges you");
  await bo.press("Play Loop");
  await world.wait(13_000);
  await bo.reload();
  assert.match(bo.texts(".pace")[0], /^You0<i>Ann<\/i>[1-9]/);
  await clearTheTable(bo, 200);
  assert.deepEqual(piles(bo), piles(ann));
  await bo.sees("You beat <i>Ann</i>!", ".result h2");
  assert.equal(bo.browser.storage.getItem("quickbones.loop.times"), null);

  await bo.press("Send it back");
  await ann.go(hashIn(bo));
  await ann.sees(/Bo wins!You: [\d.]+ s\. Bo: [\d.]+ s\./);
  await ann.press("New deal");
  assert.equal(ann.room.deal, null);
});

test("a challenge keeps its table's rules, and one from the daily deal is the friend's own try", async (world) => {
  const [ann] = await world.gather("loop", "Ann");
  await ann.socket.ask("configure", { settings: { top: 4, beat_ms: 500 } });
  await ann.socket.ask("start");
  await world.playOut(ann);
  await ann.press("Challenge");
  const bo = await world.open(hashIn(ann));
  await bo.press("Play Loop");
  assert.deepEqual(bo.room.match.options, ann.room.match.options);

  await ann.go("#/new/loop/daily/solo");
  await clearTheTable(ann);
  await ann.press("Challenge");
  await bo.go(hashIn(ann));
  await bo.sees("your one try");
  await bo.press("Play Loop");
  await clearTheTable(bo);
  await bo.go("#/");
  await bo.sees(/Daily deal[\d.]+ s today/);
});

test("a damaged challenge says so, wherever it is opened", async (world) => {
  for (const hash of ["#/vs/MXxsb29w", "#/vs/", "#/new/loop/challenge/solo/xyz", "#/practice/shove/vs/xyz"]) {
    await (await world.open(hash)).sees("damaged or cut short", "h1");
  }
});

/** Answers the position on the page from what it shows, rightly or with a chain of four that does not fit. */
async function answer(page, isRight) {
  await page.world.until(() => page.texts(".held .half").length && !page.texts(".verdict").length);
  const held = [...page.top.querySelectorAll(".held .half")].map((half) => half.dataset.number);
  const near = page.controls().filter(({ name }) => /chain of 4/.test(name));
  const chosen = near.filter(({ name }) => held.includes(/live (\d)/.exec(name)[1]) === isRight);
  (chosen.find(({ name }) => name.startsWith("Your")) ?? chosen[0]).element.click();
  await page.world.settle();
}

test("a run counts right plays, charges for slips, shows them afterwards, and can be sent", async (world) => {
  const ann = await world.open("#/", { name: "Ann", address });
  await ann.press("Practice", "Daily run", "Start");
  const began = world.now;
  for (const isRight of [true, false, true, true, false]) await answer(ann, isRight);
  await world.wait(45_000);
  await ann.sees("3 points", "h2");
  assert.ok(Math.abs(world.now - began - 50_000) < 300);
  await ann.press("See your 2 slips");
  assert.ok(ann.texts(".lane.marked").length > 0);
  await ann.press("Next", "Done", "Challenge");

  const bo = await world.open(hashIn(ann), { address });
  await bo.sees("To beat: 3 points");
  await bo.press("Play Shove", "Start");
  await answer(bo, true);
  await world.wait(60_000);
  await bo.sees("Ann wins!You: 1 point. Ann: 3 points.");

  await ann.press("All practice");
  assert.ok(ann.find(/Daily run.*Today: 3 points/) && ann.find(/Shove for one.*Your best: 3 points/));
  await ann.press("Daily run");
  await ann.sees("this is practice");
});

test("a daily run that is left halfway is spent", async (world) => {
  const page = await world.open("#/practice/shove/daily");
  await page.press("Start");
  await answer(page, true);
  await page.reload();
  await page.sees("this is practice");
  await page.go("#/practice");
  assert.ok(page.find(/Today: 1 point/));
});

test("a challenge's run that is left halfway counts as far as it got", async (world) => {
  const ann = await world.open("#/practice/shove/run", { name: "Ann", address });
  await ann.press("Start");
  await world.wait(61_000);
  await ann.press("Challenge");
  const bo = await world.open(hashIn(ann));
  await bo.press("Play Shove", "Start");
  await answer(bo, true);
  await bo.go(hashIn(ann));
  await bo.sees("You beat Ann!");
});

test("a run carries on when the language changes", async (world) => {
  const language = { tag: "en", names: { en: "English", de: "Deutsch" }, find() {} };
  language.use = (tag, done) => done(Object.assign(language, { tag }));
  const prepare = (window) => Object.assign(window, { quickbonesLanguage: language });
  const page = await world.open("#/practice/shove/daily", { prepare });
  await page.press("Start");
  await answer(page, true);
  await world.wait(30_000);
  await page.press("Settings");
  await page.choose("Language", "Deutsch");
  await world.wait(31_000);
  assert.deepEqual(page.texts(".run-page h2"), ["1 point"]);
});
