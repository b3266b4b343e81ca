/** How much there is to read, and to press, with nothing opened. */

import assert from "node:assert/strict";
import { afterAGame, winRealGame } from "./steps.js";
import { test } from "./world.js";

const GUEST = { words: 30, controls: 10 };
const HOST = { words: 50, controls: 14 };
/** Names and addresses are not read, and nor are the words in a picture. */
const UNREAD = "bdi, .url, .demo, .example, .unseen, [hidden]";
const CLASS = Array.from({ length: 26 }, (_, index) => `Pupil${"abcdefghijklmnopqrstuvwxyz"[index]}`);

function wordsOn(page) {
  const names = page.room.people.map(({ name }) => name);
  const walker = page.window.document.createTreeWalker(page.top, page.window.NodeFilter.SHOW_TEXT);
  const words = [];
  while (walker.nextNode()) {
    if (!walker.currentNode.parentElement.closest(UNREAD)) words.push(...walker.currentNode.data.split(/\s+/));
  }
  return words.filter((word) => /[\p{L}\p{N}]/u.test(word) && !names.includes(word.replace(/[.,]$/, "")));
}

function holdTo(page, most) {
  const [words, controls] = [wordsOn(page), page.controls().map(({ name }) => name)];
  assert.ok(words.length > 3 && words.length <= most.words, `${words.length} words: ${words.join(" ")}`);
  assert.ok(controls.length <= most.controls, `${controls.length} controls: ${controls.join(" | ")}`);
}

test("the host's first page and a guest's, as the table fills", async (world) => {
  const options = { name: "Ann", address: "http://127.0.0.1:8765/", stored: { ownerKey: world.ownerKey } };
  const ann = await world.open("#/new/loop/friends", options);
  await ann.reach("Let phones join");
  holdTo(ann, HOST);
  const bo = await world.open(`#/t/${ann.code}`);
  const watcher = await world.open(`#/watch/${ann.code}`);
  for (const names of [[], CLASS.slice(0, 1), CLASS.slice(1, 6), CLASS.slice(6)]) {
    for (const name of names) await world.join(ann.code, name);
    await world.wait(1000);
    holdTo(ann, HOST);
    for (const guest of [bo, watcher]) holdTo(guest, GUEST);
  }
});

test("the same at a table of teams and bots that nobody else can reach", async (world) => {
  const options = { name: "Ann", address: "http://127.0.0.1:8765/", stored: { ownerKey: world.ownerKey } };
  const ann = await world.open("#/new/shove/friends/teams", options);
  const bo = await world.open(`#/t/${ann.code}`);
  for (let bots = 0; bots < 7; bots++) {
    holdTo(ann, HOST);
    holdTo(bo, GUEST);
    await ann.socket.ask("add_seat", { bot: "easy" });
  }
});

test("between games, under each rota, with someone away and someone new", async (world) => {
  const [ann, bo, , , ed] = await afterAGame(world, "Ann Bo Cy Di Ed");
  await ann.press("Standings");
  await ed.leave();
  await world.join(ann.code, "Flo");
  for (const rota of ["together", "winner_stays", "knockout", "arena"]) {
    await ann.socket.ask("set_rota", { rota });
    holdTo(ann, HOST);
    holdTo(bo, GUEST);
  }
  assert.ok(["Start the arena", "Real Loop", "Finish the night"].every((name) => ann.find(name)));
  assert.ok(bo.shows("Place 2"));
});

test("between two games of an arena, for a pupil and for a teacher", async (world) => {
  const [ann, bo] = await world.gather("shove", "Ann Bo");
  for (let bots = 0; bots < 6; bots++) await ann.socket.ask("add_seat", { bot: "hard" });
  await ann.socket.ask("configure", { preset: "quick" });
  await ann.socket.ask("set_role", { role: "watch" });
  await ann.socket.ask("set_rota", { rota: "arena" });
  await ann.socket.ask("start");
  await bo.socket.ask("set_break", { on: true });
  await world.wait(20_000);
  await bo.sees("You are taking a break.");
  holdTo(ann, HOST);
  holdTo(bo, GUEST);
});

test("a TV shows no advice, rule of scoring or form", async (world) => {
  const tv = await world.open("#/new/loop/tv");
  const ann = await world.open(`#/t/${tv.code}`, { name: "Ann" });
  const pupils = [];
  for (const name of CLASS.slice(0, 7)) pupils.push(await world.join(tv.code, name));
  const [advice] = ann.room.advice;
  const isBare = () => {
    assert.deepEqual(
      tv.controls().map(({ name }) => name),
      ["Sound", "More"],
    );
    assert.ok(tv.shows(tv.code) && !tv.shows(advice.text) && !tv.shows("scores 1 to 10"));
  };
  isBare();
  await ann.socket.ask("configure", { game: "real_shove" });
  await ann.socket.ask("start");
  await winRealGame(ann, "Ann");
  await ann.press("Standings");
  await tv.sees("Ann", ".standings");
  isBare();
  assert.ok(!ann.shows(tv.code));
});

test("a child is called by their emblem, and gets by on pictures", async (world) => {
  const tv = await world.open("#/new/loop/tv");
  const [mum, child] = [await world.open(`#/t/${tv.code}`, { name: "Mum" }), await world.open(`#/t/${tv.code}`)];
  await child.press("Pick an emblem");
  const emblems = child
    .controls()
    .map(({ name }) => name)
    .slice(1);
  await child.press("Close");
  for (const emblem of emblems) {
    await child.press("Pick an emblem", emblem);
    assert.equal(child.find("Your name").value, emblem);
  }
  assert.ok(emblems.length === 12 && tv.shows("Gem", ".arrivals"));
  const isPicture = async (name) => assert.ok((await child.reach(name)).querySelector("svg"), name);
  await isPicture("Wow!");
  assert.equal(child.find("Wow!").textContent, "");
  await child.press("Wow!");
  assert.ok(tv.shows("Gem says: Wow!", "#announcer") && tv.shows("Gem", ".cheer"));
  await mum.press("Start Loop", "I’m ready");
  await isPicture("I’m ready");
  await child.press("I’m ready");
  await child.reach("Loop!");
  const elsewhere = await child.browser.newTab("#/new/loop/friends");
  assert.equal(elsewhere.find("Your name").value, "Gem");
});

test("no one press on a waiting guest's page costs them anything", async (world) => {
  const [ann, bo] = await afterAGame(world, "Ann Bo Cy");
  await ann.press("Standings");
  const before = JSON.stringify([ann.room, bo.window.location.hash]);
  const inMore = ["Just watch", "Use this screen as the TV", "Leave the table"].map((name) => ["More", name]);
  for (const way of [...bo.controls().map(({ name }) => [name]), ...inMore]) {
    await bo.press(...way);
    while (bo.dialog) await bo.press("Close");
    assert.equal(JSON.stringify([ann.room, bo.window.location.hash]), before, `${way}`);
  }
});
