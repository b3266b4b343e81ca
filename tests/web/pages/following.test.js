/** Every page follows the state, whatever changes under it. */

import assert from "node:assert/strict";
import { afterAGame, startPlay, winRealGame } from "./steps.js";
import { test } from "./world.js";

const qrOf = (page) => decodeURIComponent(page.top.querySelector(".qr").src);

test("a TV's QR code follows the server's address, before, in and between games", async (world) => {
  const tv = await world.open("#/new/real_shove/tv");
  const [ann] = [await world.open(`#/t/${tv.code}`, { name: "Ann" }), await world.join(tv.code, "Bo")];
  let tunnels = 0;
  const moves = async () => {
    const url = `https://tunnel-${++tunnels}.example.org/`;
    tv.socket.hear("text", JSON.stringify({ ...tv.room, public_url: url }));
    await world.settle();
    assert.ok(qrOf(tv).endsWith(`${url}#/t/${tv.code}`));
  };
  await moves();
  await ann.socket.ask("start");
  await moves();
  await winRealGame(ann, "Ann");
  await moves();
  await ann.press("Standings");
  await moves();
});

test("a restore that undoes a match's end takes its result off every screen", async (world) => {
  const [ann, bo] = await world.gather("real_shove", "Ann Bo");
  const tv = await world.open(`#/tv/${ann.code}`);
  await ann.socket.ask("start");
  await world.wait(4000);
  await world.order("back_up", "monday.db");
  await winRealGame(ann, "Ann");
  await tv.sees("Standings", ".between-games");
  for (const order of [["stop"], ["restore", "monday.db"], ["start"]]) await world.order(...order);
  await world.until(() => [ann, bo, tv].every((page) => page.texts(".board").length && !page.texts(".result").length));
  await winRealGame(ann, "Bo");
  assert.deepEqual(
    [ann, bo].flatMap((page) => page.texts(".result h2")),
    ["Bo wins!", "You win!"],
  );
  await ann.press("Review");
  await ann.sees("Bo wins!", ".review h2");
  await ann.go("#/");
  await ann.sees("Real Shove: Bo beat you 1–0", ".played");
});

test("Home drops what the owner has deleted, even while it is open", async (world) => {
  const [ann] = await afterAGame(world);
  const { code } = ann;
  await ann.go("#/");
  await ann.sees("Real Shove: you beat Bo 1–0", ".played");
  assert.ok(ann.find("Back to your table"));
  await world.order("back_up", "monday.db");
  const owner = await world.open(`#/owner?key=${world.ownerKey}`);
  await owner.press("Delete");
  await owner.sees("in the data folder: monday.db", "dialog");
  await owner.press("Delete for good");
  await owner.sees("There are no tables yet");
  ann.window.document.dispatchEvent(new ann.window.Event("visibilitychange"));
  await world.settle();
  assert.deepEqual([ann.texts(".played"), ann.find("Back to your table"), ann.shows(code)], [[""], undefined, false]);
});

test("a name and a look follow their person into an open dialog and onto the board", async (world) => {
  const [ann, bo] = await world.gather("loop", "Ann Bo");
  await ann.press("People", "More for Bo");
  await bo.type("Your name", "Bobby");
  assert.equal(ann.dialog, "Bobby");
  await bo.press("Pick an emblem", "Owl");
  const lookIn = (selector) => {
    const { style, firstChild } = ann.window.document.querySelector(selector);
    return style.cssText + firstChild.innerHTML;
  };
  const look = lookIn(".faces .avatar");
  await ann.socket.ask("start");
  assert.equal(ann.dialog, null);
  await bo.press("Settings");
  await bo.type("Your name", "Robert");
  await ann.sees("Robert", ".tag");
  assert.ok([...ann.top.querySelectorAll(".tag")].some((tag) => tag.innerHTML.includes("Robert")));
  assert.equal(lookIn(".board li:nth-child(2) .tag .avatar"), look);
});

test("a person's dialog closes when they go, and all of a table's when it shuts", async (world) => {
  const [ann, bo] = await world.gather("loop", "Ann Bo");
  await ann.press("People", "More for Bo");
  await bo.press("More", "Leave the table", "Leave for good");
  assert.equal(ann.dialog, "People");
  const owner = await world.open(`#/owner?key=${world.ownerKey}`);
  await owner.press("Close the table", "Close the table");
  assert.deepEqual([ann.dialog, ann.shows("has closed this table")], [null, true]);
  await owner.press("Reopen");
  await ann.press("Try again");
  assert.equal(ann.find("Your name").value, "Ann");
});

test("a control that news has brought or reworded ignores presses at first", async (world) => {
  const [ann] = await world.gather("loop", "Ann");
  await world.wait(1000);
  await world.join(ann.code, "Bo");
  assert.equal(ann.find("Start Loop").getAttribute("aria-disabled"), "true");
  await ann.press("Shove");
  assert.equal(ann.find("Start Shove").getAttribute("aria-disabled"), "true");
  assert.equal(ann.find("Copy link").getAttribute("aria-disabled"), null);
});

test("a ping shows only when it is bad, or asked for", async (world) => {
  const [ann, bo, cy] = await world.gather("shove", "Ann Bo Cy");
  const pings = { [bo.socket.latest.welcome.member]: 40, [cy.socket.latest.welcome.member]: 340 };
  const shown = async () => {
    await ann.press("People");
    ann.socket.hear("text", JSON.stringify({ type: "pings", ms: pings }));
    await world.settle();
    const notes = ann.texts(".seats small").slice(1);
    await ann.press("Close");
    return notes;
  };
  assert.deepEqual(await shown(), ["", "340 ms"]);
  await ann.press("More", "Settings", "Show pings", "Close");
  assert.deepEqual(await shown(), ["40 ms", "340 ms"]);
});

test("a restart is told as it is, and play goes on without whoever has gone", async (world) => {
  const [ann, bo] = await world.gather("shove", "Ann Bo");
  await startPlay(ann, "Shove");
  await world.order("stop");
  await ann.sees("Connection lost", ".offline");
  await bo.leave();
  await world.order("start");
  await ann.sees("The server restarted", ".curtain");
  await ann.sees(/Play goes on in \d seconds, with or without Bo/, ".curtain");
  await ann.sees("in 1 second,", ".curtain");
  await world.until(() => !ann.texts(".curtain").length);
});

test("a press that goes unanswered says so within two seconds, over any dialog", async (world) => {
  const [ann] = await world.gather("shove", "Ann Bo");
  await startPlay(ann, "Shove");
  ann.socket.held = [];
  await ann.press("Draw");
  await world.wait(2000);
  await ann.press("Menu");
  assert.ok(ann.shows("No answer from the server yet", "dialog .offline"));
  const { held } = ann.socket;
  ann.socket.held = null;
  for (const event of held) ann.socket.hear(...event);
  await world.settle();
  assert.deepEqual([ann.texts(".offline"), ann.texts(".held .half").length], [[""], 2]);
});

test("two tabs keep each other's settings", async (world) => {
  const first = await world.open("#/");
  const second = await first.browser.newTab("#/");
  await second.press("Settings", "Always numerals", "Close");
  await first.press("Sound");
  await first.reload();
  await first.press("Settings");
  assert.deepEqual([first.find("Always numerals").checked, second.find("Sound").ariaPressed], [true, "false"]);
});

test("after an upgrade the page reloads once, and not in play or under a dialog", async (world) => {
  const older = async (ask) => Response.json({ ...(await (await ask()).json()), build: "older" });
  const bo = await world.client({ type: "create", game: "shove", name: "Bo" });
  const ann = await world.open(`#/t/${bo.room.code}`, { prepare: (_, tab) => tab.answers.set("api/games", older) });
  const reloadsAfterAWhile = () => world.wait(5000).then(() => ann.reloads);
  await bo.ask("start");
  assert.equal(await reloadsAfterAWhile(), 0);
  await bo.ask("to_lobby");
  await ann.press("More");
  assert.equal(await reloadsAfterAWhile(), 0);
  await ann.press("Close");
  assert.equal(await reloadsAfterAWhile(), 1);
  await ann.reload();
  assert.equal(await reloadsAfterAWhile(), 1);
});
