/** All that a host can ask for between games. */

import assert from "node:assert/strict";
import { QUICK_LOOP, seated, startPlay } from "./steps.js";
import { test } from "./world.js";

test("each game keeps its own options, and choosing what is chosen sends nothing", async (world) => {
  const [ann] = await world.gather("loop", "Ann Bo");
  await ann.press("Ways to play", "Two sets", "More options");
  await ann.type(/^Beat/, "0.7");
  await ann.press("Close", "Shove", "Loop");
  const sent = ann.socket.sent.length;
  await ann.press("Loop");
  assert.deepEqual([ann.room.settings, ann.socket.sent.length], [{ sets: 2, beat_ms: 700 }, sent]);
  await ann.press("Ways to play: Your own rules", "With real dominoes", "Close");
  await ann.reach("Start Real Loop");
});

test("an option that the table refuses goes back to what is so", async (world) => {
  const [ann] = await world.gather("loop", "Ann Bo");
  await ann.press("Ways to play", "More options");
  await ann.cut();
  await ann.type(/^Beat/, "0.7");
  assert.deepEqual([ann.find(/^Beat/).value, ann.shows("Not connected", ".toast")], ["2", true]);
});

test("a second Start, before the first is answered, does nothing", async (world) => {
  const [ann] = await world.gather("shove", "Ann Bo");
  const start = await ann.reach("Start Shove");
  start.click();
  start.click();
  await world.settle();
  assert.deepEqual([ann.socket.sent.filter(({ type }) => type === "start").length, ann.texts(".toast")], [1, []]);
});

test("the host seats, strengthens and handicaps, and is told what stands in the way", async (world) => {
  const [ann, bo] = await world.gather("shove", "Ann Bo");
  await ann.press("Ways to play", "Other ways to play");
  await ann.press(/^Teams/, "Close", "Add a bot");
  assert.ok(ann.shows("Teams needs 4, 6 or 8", ".problem") && ann.find("Start Shove").disabled);
  await ann.press("People", "Add a bot", "More for Pip");
  await ann.choose("Level of Pip", "hard");
  await ann.choose("Seat", "swap with Bo");
  await ann.press("Done", "Close", "Ways to play", "More options");
  await ann.choose("Handicaps", "Ann");
  const reach = ann.top.querySelector(".handicaps [name=reach_ms]");
  reach.value = "1.2";
  reach.dispatchEvent(new ann.window.Event("change"));
  await ann.press("Close");
  assert.deepEqual([seated(ann), ann.room.seats[1].bot], [["Ann", "Pip", "Bo", "Dot"], "hard"]);
  assert.deepEqual(ann.room.seats[0].handicaps, { reach_ms: 1200 });
  assert.ok(bo.shows("Shove · Team 1") && ann.shows("Team 2PipbotDotbot", ".faces"));
  await startPlay(ann, "Shove");
  assert.ok(bo.shows(/Ann.*slowed/, ".tag"));
});

test("advice is marked, waits until it is asked for, and can be followed", async (world) => {
  const [ann] = await world.gather("loop", "Ann");
  for (let bots = 0; bots < 11; bots++) await ann.socket.ask("add_seat", { bot: "easy" });
  const [{ text, settings }] = ann.room.advice;
  assert.ok(!ann.shows(text) && ann.find("Ways to play").getAttribute("aria-description") === text);
  await ann.press("Ways to play", "Do that");
  assert.deepEqual(ann.room.settings, settings);
});

test("levels and the catch-up are in one place, with no milliseconds", async (world) => {
  const [ann, bo] = await world.gather("loop", "Ann Bo");
  await ann.press("More", "Levels", "Catch-up", "Sharp");
  await bo.press("More", "Levels", "Keen");
  assert.deepEqual(
    ann.room.people.map(({ level }) => level),
    ["sharp", "keen"],
  );
  assert.ok(ann.room.night.catch_up && !bo.find("Catch-up") && bo.texts(".level-picker").length === 1);
  await ann.press("Close", "People");
  assert.ok(ann.shows("Sharp", ".people") && !ann.shows(/\d m?s\b/));
});

test("after a lopsided game, a handicap is offered there too, and follows its person", async (world) => {
  const [ann, bo, cy] = await world.gather("loop", "Ann Bo Cy");
  await ann.socket.ask("configure", { settings: { ...QUICK_LOOP, top: 4 } });
  await startPlay(ann, "Loop");
  await world.playOut(cy);
  await ann.reach("Even it out");
  assert.ok(!ann.shows("closer rematch"));
  await bo.socket.ask("leave");
  await ann.press("Even it out", "More options", "Do that");
  const slowed = ann.room.seats.filter(({ handicaps }) => Object.keys(handicaps).length);
  assert.deepEqual([slowed.map(({ name }) => name), ann.room.match.outcome, ann.dialog], [["Cy"], null, null]);
});

test("a TV with no phone to lead can set up and start", async (world) => {
  const tv = await world.open("#/new/loop/tv");
  await tv.sees("Nobody is here yet");
  await tv.press("Set up", "Shove", "Close", "More", "People", "Add a bot", "Add a bot", "Close");
  assert.ok(tv.shows("Pip has joined.", "#announcer"));
  await tv.press("Start Shove");
  await tv.sees("Pip", ".board");
});

test("the rules cover every option of each game", async (world) => {
  const page = await world.open("#/");
  const catalogue = world.fetch("api/games");
  await world.settle();
  for (const [index, game] of (await (await catalogue).json()).games.entries()) {
    page
      .controls()
      .filter(({ name }) => name === "Rules")
      [index].element.click();
    await page.press("Every option");
    await world.wait(100);
    assert.deepEqual(
      game.options.filter(({ help }) => !page.shows(help, "dialog")),
      [],
    );
    await page.press("Close");
  }
});
