import assert from "node:assert/strict";
import { beforeEach, mock, test } from "node:test";
import { load, prefs, save, setPrefs } from "../../src/quickbones/web/kit/saved.js";
import { bestStreak, firstTries, noteTiming, noteTry, streak } from "../../src/quickbones/web/state/daily.js";
import { dayAt } from "../../src/quickbones/web/state/days.js";
import { standingAt, withNextBot } from "../../src/quickbones/web/state/ladder.js";
import { forgetTable, notePlayed, playedMatches, playedTables } from "../../src/quickbones/web/state/played.js";
import { countMatch, noteReactions, reactionsByLength } from "../../src/quickbones/web/state/progress.js";
import { addProgressFile, progressFile } from "../../src/quickbones/web/state/progress-file.js";
import { newBrowser, person, room } from "./fakes.js";

const DAY = "2031-03-01";
const LOOP = { name: "loop", ladder: ["easy", "easy+1", "medium", "hard"], preset_options: [{ top: 6 }] };
const HERE = { games: [LOOP], isStatic: false, nameLength: 40, emblems: 12 };
const KEYS = ["prefs", "tables", "matches", "counted", "daily", "loop.ladder", "loop.times", "loop.levels"];

let now = 0;
mock.method(Date, "now", () => now);

function newDevice(entries) {
  newBrowser(entries);
  Object.assign(prefs, { name: "", emblem: undefined }, entries?.prefs);
}

beforeEach(() => {
  process.env.TZ = "UTC";
  now = Date.parse(`${DAY}T12:00Z`);
  newDevice();
});

function daily(id, clock, reason, day = DAY) {
  noteTry({ day, code: `T${id}`, match: { id, players: [{}], outcome: reason && { reason } } }, clock);
}

function playAt(time) {
  now = Date.parse(time);
  daily(time, 500, null, dayAt());
}

test("a day is the player's own", () => {
  process.env.TZ = "America/Los_Angeles";
  for (const time of ["2031-03-03T09:00-08:00", "2031-03-04T18:00-08:00"]) playAt(time);
  assert.deepEqual([Object.keys(firstTries()), streak()], [["2031-03-03", "2031-03-04"], 2]);
});

test("a past day is late, and mends no streak", () => {
  for (const day of ["20", "21", "22", "24", "25"]) playAt(`2031-02-${day}T12:00Z`);
  daily("late", 500, null, "2031-02-23");
  assert.deepEqual([firstTries()["2031-02-23"].isLate, streak(), bestStreak()], [true, 2, 3]);
});

test("a streak of UTC's days carries over to a player in the east, whose own day was the next", () => {
  process.env.TZ = "Asia/Tokyo";
  const old = (time) => ({ match: "m", at: Date.parse(time), code: null, ms: 50_000 });
  newDevice({ daily: { "2031-02-26": old("2031-02-27T08:00+09:00"), "2031-02-27": old("2031-02-28T08:00+09:00") } });
  playAt("2031-03-01T08:00+09:00");
  assert.equal(streak(), 3);
});

test("a try has a par only if it was played under today's rules", () => {
  daily("a", 50_000, "cleared");
  daily("b", 40_000, "cleared", "2031-02-28");
  noteTiming("a", { par: 55_000, pace: [] });
  noteTiming("b", { par: null, pace: [] });
  assert.deepEqual([firstTries()[DAY].par, "par" in firstTries()["2031-02-28"]], [55_000, false]);
});

test("only the first try at a deal has a time", () => {
  daily("a", 500);
  daily("a", 50_000, "cleared");
  daily("b", 500);
  daily("b", 30_000, "cleared");
  assert.equal(firstTries()[DAY].ms, 50_000);
});

test("a try that has shown no tile is not spent", () => {
  daily("a", 0);
  daily("b", 30_000, "cleared");
  assert.equal(firstTries()[DAY].ms, 30_000);
});

test("a try can be carried on until its table is left, or another try begins", () => {
  for (const spoil of [() => forgetTable("Ta"), () => daily("b", 500)]) {
    newDevice();
    daily("a", 500);
    daily("a", 900);
    assert.equal(firstTries()[DAY].code, "Ta");
    spoil();
    daily("a", 50_000, "cleared");
    assert.deepEqual([firstTries()[DAY].code, firstTries()[DAY].ms], [null, null]);
  }
});

test("running out of time earns no time", () => {
  daily("a", 80_000, "quiet");
  assert.deepEqual([firstTries()[DAY].ms, streak()], [null, 1]);
});

test("a try that runs past midnight belongs to its own deal", () => {
  daily("a", 500);
  now = Date.parse("2031-03-02T00:00:30Z");
  daily("a", 50_000, "cleared");
  assert.deepEqual(Object.keys(firstTries()), [DAY]);
});

test("a streak lasts until a whole day is missed", () => {
  for (const day of ["2031-02-25", "2031-02-27", "2031-02-28", DAY]) playAt(`${day}T12:00Z`);
  const at = (time) => {
    now = Date.parse(time);
    return streak();
  };
  assert.deepEqual(["2031-03-01T23:59Z", "2031-03-02T23:59Z", "2031-03-03T00:00Z"].map(at), [3, 3, 0]);
});

test("the first release's daily times are tries", () => {
  newDevice({ "loop.times": { "2031-02-28": 70_000, [DAY]: 61_000, "6x1 tapped": 50_000 } });
  daily("a", 30_000, "cleared");
  assert.deepEqual([Object.keys(firstTries()).length, firstTries()[DAY].ms, streak()], [2, 61_000, 2]);
});

function duel(bot, winners, { id = `m${++now}`, options = { top: 6 }, share = 0 } = {}) {
  const players = [
    { member: 1, bot: null, bot_share: share },
    { member: null, bot, bot_share: 0 },
  ];
  countMatch({ format: {}, match: { id, options, players, outcome: { winners } } }, LOOP, [0]);
  return withNextBot({ mode: "bot" }, LOOP).bot;
}

test("a win leads up a rung, two losses down one, and a draw nowhere", () => {
  assert.deepEqual([duel("easy", [1]), duel("easy", [1]), duel("easy", [0])], ["easy", "easy", "easy+1"]);
  assert.deepEqual([duel("easy+1", [1]), duel("easy+1", [0, 1]), duel("easy+1", [1])], ["easy+1", "easy+1", "easy"]);
  assert.equal(standingAt(LOOP).beaten, 0);
  assert.deepEqual([duel("hard", [0]), duel("easy", [0])], ["hard", "hard"]);
});

test("a result that is shown twice counts once", () => {
  duel("easy", [0]);
  assert.deepEqual([duel("easy+1", [1], { id: "x" }), duel("easy+1", [1], { id: "x" })], ["easy+1", "easy+1"]);
});

test("other rules, a stand-in and a bot that is no rung leave the ladder alone", () => {
  const wins = [duel("hard", [0], { options: { top: 9 } }), duel("hard", [0], { share: 0.1 }), duel("Mine", [0])];
  assert.deepEqual(wins, ["easy", "easy", "easy"]);
});

test("reaction times are the player's own, by length, against those before", () => {
  for (let game = 0; game < 15; game++) {
    duel("easy", [0], { id: `g${game}` });
    const own = { seat: 0, tiles: 7 + (game % 2), ms: game < 5 ? 4000 : 3000 };
    noteReactions(`g${game}`, { reactions: [own, { seat: 1, tiles: 1, ms: 900 }] }, 0);
  }
  const known = reactionsByLength().filter(({ recent }) => recent);
  assert.deepEqual(known, [{ tiles: 6, recent: 3000, earlier: 4000 }]);
});

test("a room that has not changed is not written again", () => {
  const writes = mock.method(localStorage, "setItem");
  const note = (name) => notePlayed(room([person(1, name)]), { hasCompany: true, role: "play", chairs: [] });
  for (const name of ["Ann", "Ann", "Ann", "Anna"]) note(name);
  assert.equal(writes.mock.callCount(), 2);
});

function annsFile(here = HERE) {
  newDevice({
    prefs: { name: "Änn", emblem: 3 },
    tokens: { "play.BCDFGH": "secret" },
    tables: [{ code: "BCDFGH", role: "play", at: 5, names: ["Änn"] }],
    matches: [{ id: "m1", game: "loop", at: 5, winners: ["Änn"] }],
    "loop.times": { "6x1 tapped": 50_000, "2031-02-28": 70_000 },
    "loop.levels": { any: 7, longest: 1 },
  });
  daily("a", 50_000, "cleared");
  duel("medium", [0]);
  return progressFile(here);
}

const add = (content) => addProgressFile(new Blob([content]), HERE);
const stored = () => KEYS.map((key) => load(key, null));

test("a file moves everything but the tokens to a new device", async () => {
  const [file, before] = [annsFile(), stored()];
  newDevice();
  await add(`\ufeff${file}\r\n`);
  assert.deepEqual(stored(), before);
  assert.doesNotMatch(file, /secret/);
});

test("a file is merged with what is here, and a second time changes nothing", async () => {
  const file = annsFile();
  newDevice({ matches: [{ id: "m2", game: "loop", at: 9, winners: [] }] });
  setPrefs({ name: "Bo" });
  save("loop.levels", { any: 2, longest: 4 });
  save("loop.times", { "6x1 tapped": 40_000 });
  duel("easy", [0]);
  daily("later", 20_000, "cleared");
  await add(file);
  assert.deepEqual([prefs.name, playedMatches().map(({ id }) => id)], ["Bo", ["m2", "m1"]]);
  assert.deepEqual([load("loop.levels"), load("loop.times")["6x1 tapped"]], [{ any: 7, longest: 4 }, 40_000]);
  assert.deepEqual([firstTries()[DAY].ms, streak(), standingAt(LOOP).beaten], [50_000, 2, 2]);
  const once = stored();
  await add(file);
  assert.deepEqual(stored(), once);
});

test("an open try arrives as open elsewhere, and its result can follow", async () => {
  daily("a", 500);
  const open = progressFile(HERE);
  daily("a", 50_000, "cleared");
  const finished = progressFile(HERE);
  await add(open);
  assert.equal(firstTries()[DAY].ms, 50_000);
  newDevice();
  await add(open);
  assert.equal(firstTries()[DAY].isElsewhere, true);
  await add(finished);
  assert.deepEqual([firstTries()[DAY].isElsewhere, firstTries()[DAY].ms], [undefined, 50_000]);
});

test("a file brings no name or emblem that a table would refuse", async () => {
  const file = { ...JSON.parse(annsFile()), name: `\ud83dA\0${"n".repeat(36)}🁣`, emblem: 12 };
  newDevice();
  await add(JSON.stringify(file));
  assert.deepEqual([prefs.name, prefs.emblem], [`A${"n".repeat(36)}`, undefined]);
});

test("the static site's tables stay behind, and its games lose their links", async () => {
  const file = annsFile({ ...HERE, isStatic: true });
  newDevice();
  await add(file);
  assert.deepEqual([playedTables(), playedMatches()[0].isAway], [[], true]);
});

test("a damaged, foreign or newer file is refused, and nothing changes", async () => {
  const file = annsFile();
  const changed = (changes) => JSON.stringify({ ...JSON.parse(file), ...changes });
  const files = [
    [/not a Quickbones/, ["", "null", "[]", "hello", '{"version":1,"game":"loop"}', new Uint8Array([255, 216, 0])]],
    [/newer/, [changed({ version: 2, daily: "another shape" })]],
    [/damaged/, [file.slice(0, -1), file.slice(0, 60), Buffer.from(file, "latin1"), changed({ version: "1" })]],
    [/damaged/, [{ matches: undefined }, { levels: { any: -1 } }, { times: { "6x1": null } }].map(changed)],
    [
      /damaged/,
      ["2027-19-45", "2027-02-30"].flatMap((day) => [file.replace(DAY, day), file.replace("2031-02-28", day)]),
    ],
    [/damaged/, [file.replace('"at":5', '"at":1e300'), file.replace("BCDFGH", "../x"), changed({ counted: [null] })]],
  ];
  newDevice({ "loop.levels": { any: 2 } });
  const before = stored();
  for (const [why, contents] of files) for (const content of contents) await assert.rejects(add(content), why);
  assert.deepEqual(stored(), before);
});
