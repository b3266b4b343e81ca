/** The daily deal, the ladder, and what a browser keeps. ../progress.test.js has the rules in detail. */

import assert from "node:assert/strict";
import { Browser } from "./browser.js";
import { clearTheTable } from "./steps.js";
import { test } from "./world.js";

const [TODAY, YESTERDAY] = ["2027-01-15", "2027-01-14"];
const PLAYED = { daily: { [TODAY]: { match: "m", at: 1, code: null, ms: 52_300 } } };

test("a first try outlasts going home, shows in another tab, and is shared", async (world) => {
  const page = await world.open("#/", {
    address: "https://games.example.org/",
    stored: { "loop.times": { [YESTERDAY]: 70_000 } },
  });
  const otherTab = await page.browser.newTab("#/");
  await page.press(/Daily deal.*One try/);
  await world.wait(3500);
  await page.socket.ask("act", { seat: 0, action: { type: "flip" }, ref: 1e6 });
  await world.wait(500);
  await page.press("Menu", "Leave the table");
  assert.equal(page.dialog, "Give up this deal?");
  await page.press("Cancel", "Home");
  await page.reload();
  await page.press("Carry on");
  await world.until(() => page.find("Play on") || !page.texts(".curtain").length);
  if (page.find("Play on")) await page.press("Play on");
  await world.wait(3500);
  await clearTheTable(page);
  const [, time] = /Cleared in (\S+ s)/.exec(page.texts(".result h2"));
  await otherTab.sees(`${time} today`);
  await page.press("Share");
  const [title, picture, stars, ...rest] = page.copied.split("\n");
  assert.match(picture, /^[🟢🟨🔻]{7}$/u);
  assert.match(stars, new RegExp(`^★[★☆]{2} · ${time} · \\S+ s (under|over) par$`));
  assert.deepEqual(
    [title, ...rest],
    [`Quickbones daily deal, ${TODAY}`, "🔥 2 days in a row", "https://games.example.org/"],
  );
  await page.press("Practise it");
  await page.sees("Practice", "h1");
});

test("a try that midnight interrupts can be finished, and a past day can be played late", async (world) => {
  const page = await world.open("#/");
  await page.press("Daily deal");
  await world.wait(3500);
  await page.socket.ask("act", { seat: 0, action: { type: "flip" }, ref: 1e6 });
  await world.wait(500);
  await page.go("#/");
  page.clock.jump(86_400_000);
  await page.press("Carry on");
  assert.equal(page.room.day, TODAY);
  await page.go("#/me");
  await page.press("Past days", "Jan 10");
  await clearTheTable(page);
  await page.sees("Played late", ".result");
  await page.press("Share");
  assert.match(page.copied, /^Quickbones daily deal, 2027-01-10, played late/);
  await page.go("#/me");
  assert.deepEqual([page.texts(".week .late").length, page.texts(".spread b").filter(Number)], [1, ["1"]]);
});

test("running out of time alone is no win, in the result, the review or on Home", async (world) => {
  const page = await world.open("#/new/loop/bot/solo");
  while (!page.room.match.outcome) await world.wait(20_000);
  await page.sees("Not cleared", ".result h2");
  await page.press("Review");
  await page.sees("Not cleared", ".review h2");
  await page.go("#/");
  await page.sees("Loop: not cleared", ".played");
});

test("picking a bot moves the ladder only when it is beaten", async (world) => {
  const page = await world.open("#/me");
  await page.press("Bot 9, hard");
  assert.equal(page.room.match.players[1].bot, "hard");
  await page.go("#/");
  await page.press("Play Loop");
  assert.equal(page.room.match.players[1].bot, "easy");
});

test("Share gives the site's stated address, or warns of one that will not last", async (world) => {
  const shared = async (address, prepare) => {
    const page = await world.open("#/me", { address, prepare, stored: PLAYED });
    await page.press("Share");
    return [page.copied.split("\n")[2], page.shows("may not work for long", ".toast")];
  };
  for (const address of ["http://192.168.1.23:8765/", "http://attic.local/", "https://a-b-c.trycloudflare.com/"]) {
    assert.deepEqual(await shared(address), [address, true]);
  }
  assert.deepEqual(await shared("http://localhost:8765/"), [undefined, false]);
  const stated = "https://someone.itch.io/";
  const state = ({ document }) => {
    document.head.innerHTML = `<link rel="canonical" href="${stated}">`;
  };
  assert.deepEqual(await shared("https://html.itch.zone/html/123/", state), [stated, false]);
});

test("with no way to copy, the text to share is shown", async (world) => {
  const page = await world.open("#/me", { stored: PLAYED });
  Object.defineProperty(page.window.navigator, "clipboard", { value: undefined });
  page.window.document.execCommand = () => false;
  await page.press("Share");
  assert.ok(page.shows("52.3 s", "dialog"));
});

test("Home offers the next deal when it comes", async (world) => {
  const page = await world.open("#/", { stored: PLAYED });
  await page.sees("52.3 s today");
  const streak = () => page.top.querySelector(".streak")?.getAttribute("aria-label");
  for (const [line, days] of [
    ["One try", "1 day in a row"],
    ["One try", undefined],
  ]) {
    page.clock.jump(86_400_000);
    await world.settle();
    assert.deepEqual([page.shows(line), streak()], [true, days]);
  }
});

test("a win climbs the ladder, is told on Home as the player's own, and asks once for lasting storage", async (world) => {
  let asked = 0;
  const prepare = ({ navigator }) =>
    Object.defineProperty(navigator, "storage", { value: { persist: async () => asked++ } });
  const page = await world.open("#/", { prepare });
  await page.press("Play Loop");
  await world.playOut(page);
  await page.sees("You beat bot 1 of 9");
  const [own, rival] = page.room.match.outcome.scores;
  await page.press("Next bot");
  assert.deepEqual([page.room.match.players[1].bot, page.texts(".tag small")[1]], ["easy+1", "easy bot"]);
  await world.playOut(page);
  await page.reach("Next bot");
  await page.go("#/");
  await page.sees(`Loop: you beat Pip ${own}–${rival}`, ".played");
  assert.ok(page.find(/Play Loop.*Bot 3 of 9/) && asked === 1);
  await page.press("Progress");
  assert.ok(
    page.shows(/Double.*\d\.\d s/, ".reactions li") && !page.controls().some(({ name }) => name.includes("easy+")),
  );
});

test("what the first release stored carries over", async (world) => {
  const ann = await world.client({ type: "create", game: "shove", name: "Ann" });
  const { code } = ann.room;
  const old = await world.join(code, "Bo");
  old.close();
  const stored = {
    tokens: { [`play.${code}`]: null, [`watch.${code}`]: old.latest.welcome.token },
    prefs: { name: "Bo", sound: false, music: false, faces: "numerals", calm: true },
    last: { code, at: world.now },
    "loop.times": { "6x1 tapped": 61_200, [TODAY]: 58_000, [YESTERDAY]: 70_000 },
    "loop.levels": { any: 7 },
  };
  const bo = await world.open("#/practice/loop", { stored });
  for (const best of ["58.0 s today", "61.2 s", "level 7"]) assert.ok(bo.shows(best), best);
  assert.deepEqual(
    [bo.find("Sound").ariaPressed, bo.window.document.documentElement.dataset.faces],
    ["false", "numerals"],
  );
  await bo.go("#/me");
  await bo.press("Save a file");
  const file = JSON.parse(await bo.downloaded.blob.text());
  assert.deepEqual([file.name, file.times, file.levels], ["Bo", stored["loop.times"], stored["loop.levels"]]);
  await bo.press("Home", "Back to your table");
  assert.deepEqual(ann.seated, ["Ann", "Bo"]);
});

test("two sites on one origin each take a copy of what was shared, and then keep apart", async (world) => {
  const browser = new Browser(world, { name: "Ann", stored: PLAYED });
  const sites = [];
  for (const path of ["one/", "two/index.html", ""]) sites.push(await browser.newTab(`${path}#/`));
  await sites[0].press("Settings");
  await sites[0].type("Your name", "Annie");
  await sites[0].reload();
  for (const site of sites) await site.press("Settings");
  assert.deepEqual(
    sites.map((site) => site.find("Your name").value),
    ["Annie", "Ann", "Ann"],
  );
  assert.ok(sites.every((site) => site.shows("52.3 s today")));
});

test("on Apple's browsers the progress page says what Safari does", async (world) => {
  const apple = ({ navigator }) => Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." });
  const pages = [await world.open("#/me", { prepare: apple }), await world.open("#/me")];
  assert.deepEqual(
    pages.map((page) => page.shows("Safari may erase")),
    [true, false],
  );
});

const refuse = () => {
  throw new Error("Refused");
};
const NO_STORAGE = { full: { value: { getItem: () => null, setItem: refuse } }, blocked: { get: refuse } };

for (const [fault, storage] of Object.entries(NO_STORAGE)) {
  test(`with storage ${fault}, progress lasts for the page, which says so`, async (world) => {
    const prepare = (window) => Object.defineProperty(window, "localStorage", storage);
    const page = await world.open("#/", { prepare });
    await page.press("Daily deal");
    await world.wait(3500);
    await clearTheTable(page);
    await page.go("#/me");
    await page.sees("not storing your progress", "[role=status]");
    await page.press("Save a file");
    assert.equal(Object.keys(JSON.parse(await page.downloaded.blob.text()).daily).length, 1);
  });
}

test("progress moves by a file, and half a file is refused", async (world) => {
  const stored = { ...PLAYED, "loop.ladder": { beaten: "medium", next: "medium+1", losses: 0 } };
  const [old, fresh] = [await world.open("#/me", { name: "<b>Ann</b>", stored }), await world.open("#/me")];
  await old.press("Save a file");
  const whole = await old.downloaded.blob.text();
  for (const [content, answer] of [
    [whole.slice(0, -40), "That file is damaged"],
    [whole, "Welcome back, <b>Ann</b>!"],
  ]) {
    assert.ok(fresh.find("Play today’s deal"));
    await fresh.addFile(content);
    await fresh.sees(answer, "[role=status]");
  }
  assert.deepEqual(fresh.texts("section").slice(0, -1), old.texts("section").slice(0, -1));
});
