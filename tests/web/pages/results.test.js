/** Results, standings, and the end of a night. */

import assert from "node:assert/strict";
import { afterAGame, QUICK_LOOP, startPlay, winRealGame } from "./steps.js";
import { test } from "./world.js";

test("a podium's big number is the score", async (world) => {
  const [ann, bo] = await world.gather("loop", "Ann Bo");
  await ann.socket.ask("configure", { settings: QUICK_LOOP });
  await startPlay(ann, "Loop");
  await world.playOut(bo);
  await ann.sees("Bo wins!", ".result h2");
  const { scores } = ann.room.match.outcome;
  assert.deepEqual(
    [ann.texts(".step b"), ann.texts(".step .rank")],
    [
      [`${scores[1]}`, "0"],
      ["Place 1", "Place 2"],
    ],
  );
});

test("a result stands without its review", async (world) => {
  const [ann] = await world.gather("real_shove", "Ann Bo");
  ann.answers.set("/summary", () => Promise.reject(new TypeError("Failed to fetch")));
  await ann.press("Start Real Shove");
  await winRealGame(ann, "Ann");
  assert.ok(ann.shows("You win!") && ann.shows("The awards could not be loaded."));
});

test("the result and the review say what a stand-in did", async (world) => {
  const [ann, bo] = await world.gather("loop", "Ann Bo");
  await ann.socket.ask("configure", { settings: QUICK_LOOP });
  await ann.press("Start Loop");
  await bo.socket.ask("leave");
  await world.wait(20_000);
  await ann.sees("A bot wins for Bo", ".result h2");
  assert.ok(ann.shows("A bot made every move", ".ranking"));
  await ann.press("Review");
  await ann.sees("A bot wins for Bo", ".review h2");
  assert.ok(ann.shows("A bot made every move", ".figures"));
});

for (const [names, headline] of [
  ["Ben Cara", "You won the knockout!"],
  ["Ben Di Ed Cara", "You go through"],
]) {
  test(`a knockout's result agrees with its bracket: ${headline}`, async (world) => {
    const [ben, ...others] = await world.gather("loop", names);
    await ben.socket.ask("configure", { settings: QUICK_LOOP });
    await ben.socket.ask("set_rota", { rota: "knockout" });
    await startPlay(ben, "Loop");
    await others.at(-1).leave();
    await ben.press("Let a bot play for Cara");
    await world.wait(20_000);
    await ben.sees(headline, ".result h2");
    assert.deepEqual(ben.room.match.outcome.winners, [1]);
  });
}

test("a lesson that was not learnt is offered again", async (world) => {
  const page = await world.open("#/new/shove/lesson");
  const first = page.room.match.id;
  page.socket.hear(
    "text",
    JSON.stringify({
      ...page.room,
      match: { ...page.room.match, outcome: { winners: [1], scores: [0, 1], reason: "wins" } },
    }),
  );
  await page.reach("Try the lesson again");
  assert.ok(!page.shows("ready", ".result") && page.find("Play Shove"));
  await page.press("Try the lesson again");
  assert.ok(page.socket.sent.at(-1).type === "start" && first);
});

test("the host voids a game, and it leaves the standings and every home page", async (world) => {
  const [ann, bo] = await afterAGame(world);
  const review = `#/replay/${ann.room.match.id}`;
  await ann.press("Rematch");
  await winRealGame(ann, "Bo");
  await ann.press("Change game");
  await bo.press("More");
  assert.ok(!bo.find("Wrong result?"));
  await ann.press("More", "Wrong result?", /Ann won/);
  assert.deepEqual(ann.texts(".standings .points"), ["11", "11"]);
  await ann.press("Don’t count it");
  assert.deepEqual(ann.texts(".standings .points"), ["10", "1"]);
  await bo.go("#/");
  await bo.sees("you beat Ann 1–0", ".played");
  assert.ok(!bo.shows("beat you"));
  await bo.go(review);
  await bo.sees("The host voided this game");
});

test("a TV moves from a result to the standings by itself, and on to the next game", async (world) => {
  const [ann] = await afterAGame(world, "Ann Bo Cy");
  const tv = await world.open(`#/tv/${ann.code}`);
  await tv.sees("Ann wins!");
  await world.wait(15_000);
  assert.equal(tv.texts(".standings li").length, 3);
  await ann.socket.ask("start");
  assert.equal(tv.texts(".board").length, 1);
});

test("a new night asks first, and the old one can be played on", async (world) => {
  const [ann, bo] = await afterAGame(world);
  await ann.press("Change game", "Finish the night");
  await bo.sees("Ann is tonight’s champion!");
  await ann.press("Play on", "Finish the night", "New night");
  assert.ok(ann.room.night.is_finished && !bo.find("New night"));
  await ann.press("New night");
  assert.equal(bo.room.night.number, 2);
});

test("ending a knockout early asks first", async (world) => {
  const [ann, bo, cy] = await world.gather("real_shove", "Ann Bo Cy");
  await ann.press("Who plays", /^Knockout/);
  assert.ok(ann.shows("Next: Bo against Cy") && bo.shows("You play next, against Cy."));
  await ann.press("Start Real Shove");
  await winRealGame(bo, "Bo");
  await ann.press("Standings");
  await cy.press("More", "Standings");
  assert.ok(cy.shows("You are out of the knockout") && cy.shows("Final", "dialog"));
  for (const way of [["Finish the night"], ["Who plays", /^All together/]]) {
    await ann.press(...way);
    assert.equal(ann.dialog, "End this knockout?");
    await ann.press("Cancel");
  }
  assert.equal(ann.room.night.rota, "knockout");
});

test("a club's nights come a page at a time", async (world) => {
  const ann = await world.client({ type: "create", game: "real_shove", name: "Ann" });
  const bo = await world.join(ann.room.code, "Bo");
  let page;
  for (let nights = 1; !page?.find("Earlier nights"); nights++) {
    assert.ok(nights < 30);
    await ann.ask("start");
    await world.wait(3100);
    for (const action of [
      { type: "win", step: 0, side: 0 },
      { type: "finish", step: 1 },
    ]) {
      await ann.ask("act", { seat: 0, action });
      await world.wait(300);
    }
    await ann.ask("finish_night");
    await ann.ask("new_night");
    page ??= await world.open("#/");
    await page.go(`#/club/${bo.room.code}/${nights}`);
  }
  const shown = page.texts(".past-night").length;
  await page.press("Earlier nights");
  assert.deepEqual([page.texts(".past-night").length, page.find("Earlier nights")], [shown + 1, undefined]);
});

for (const [language, separator] of [
  ["en-GB", ","],
  ["nl-NL", ";"],
]) {
  test(`only its people read a locked table, and the spreadsheet suits ${language}`, async (world) => {
    const [ann] = await afterAGame(world);
    await ann.socket.ask("set_lock", { locked: true });
    const club = `#/club/${ann.code}`;
    await (await world.open(club)).sees("Only the people at this table");
    Object.defineProperty(ann.window.navigator, "language", { value: language });
    await ann.go(club);
    await ann.press("Results for a spreadsheet");
    assert.ok((await ann.downloaded.blob.text()).startsWith(`night${separator}match${separator}`));
  });
}
