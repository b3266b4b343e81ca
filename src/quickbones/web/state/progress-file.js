/** The file that moves a player's name, history and progress to another device. It holds no table's token. */

import { load, prefs, save, setPrefs } from "../kit/saved.js";
import { phrase } from "../kit/wording.js";
import { storedTries } from "./daily.js";
import { isDay } from "./days.js";
import { setStanding, standingAt } from "./ladder.js";
import { KEPT, playedMatches, playedTables } from "./played.js";
import { countedMatches, MOST_COUNTED } from "./progress.js";

/** @import { FirstTry } from "./daily.js" */
/** @import { Laddered } from "./ladder.js" */
/** @typedef {(value: any) => boolean} Check */
/** @typedef {{ games: Laddered[], isStatic: boolean, nameLength: number, emblems: number }} Here */

const FORMAT = "quickbones-progress";
const VERSION = 1;
/** Decades of daily play come to less. */
const MOST_BYTES = 5_000_000;
const LAST_DATE = 8.64e15;

/** @type {Check} */
const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
/** @type {Check} */
const text = (value) => typeof value === "string" && value.length <= 1000;
/** @type {Check} */
const count = (value) => Number.isInteger(value) && value >= 0 && value <= LAST_DATE;
/** @type {(pattern: RegExp) => Check} */
const like = (pattern) => (value) => text(value) && pattern.test(value);
/** @type {(check: Check) => Check} */
const orNone = (check) => (value) => value === null || value === undefined || check(value);
/** @type {(check: Check) => Check} */
const listOf = (check) => (value) => Array.isArray(value) && value.every(check);
/** @type {(key: Check, check: Check) => Check} */
const mapOf = (key, check) => (value) => isObject(value) && Object.entries(value).every(([k, v]) => key(k) && check(v));
/** @type {(fields: Record<string, Check>) => Check} */
const shape = (fields) => (value) => isObject(value) && Object.entries(fields).every(([k, check]) => check(value[k]));

const word = like(/^[\w-]+$/);
/** @type {Check} */
const flag = (value) => typeof value === "boolean";
const ownResult = shape({ hasWon: flag, scores: listOf(Number.isInteger), rival: text, players: count });
const TRY = {
  match: word,
  at: count,
  ms: orNone(count),
  par: orNone(count),
  pace: orNone((value) => listOf(count)(value) && value.length <= 7),
  isLate: orNone(flag),
  isElsewhere: orNone(flag),
};
/** @type {Record<string, Check>} */
const PARTS = {
  name: text,
  emblem: orNone(count),
  is_static: flag,
  tables: listOf(shape({ code: word, role: like(/^(play|tv)$/), at: count, names: listOf(text) })),
  matches: listOf(shape({ id: word, game: word, at: count, winners: listOf(text), own: orNone(ownResult) })),
  counted: listOf(shape({ id: word, game: word, at: count, reactions: mapOf(like(/^[1-9]\d?$/), count) })),
  daily: mapOf(isDay, shape(TRY)),
  ladders: mapOf(word, shape({ beaten: orNone(text), next: text })),
  times: mapOf((key) => isDay(key) || /^\d+x\d/.test(key), count),
  runs: orNone(mapOf((key) => isDay(key) || key === "best", count)),
  levels: mapOf(like(/^(any|longest)$/), count),
};

/** @param {Here} here */
export function progressFile({ games, isStatic }) {
  const ladders = games.map((game) => {
    const { beaten, next } = standingAt(game);
    return [game.name, { beaten: game.ladder[beaten] ?? null, next: game.ladder[next] }];
  });
  const tries = Object.entries(storedTries()).map(([day, { code, ...first }]) => [
    day,
    code ? { ...first, isElsewhere: true } : first,
  ]);
  return JSON.stringify({
    format: FORMAT,
    version: VERSION,
    name: prefs.name,
    emblem: prefs.emblem,
    is_static: isStatic,
    tables: playedTables(),
    matches: playedMatches(),
    counted: countedMatches(),
    daily: Object.fromEntries(tries),
    ladders: Object.fromEntries(ladders),
    times: load("loop.times", {}),
    levels: load("loop.levels", {}),
    runs: load("shove.runs", {}),
  });
}

/**
 * @param {Blob} blob
 * @returns {Promise<any>} Every part of it has been checked. An error has a message that is fit to show.
 */
async function read(blob) {
  const foreign = new Error(phrase("That is not a Quickbones progress file. Nothing has changed."));
  const damaged = new Error(phrase("That file is damaged. Save it again on the other device. Nothing has changed."));
  if (blob.size > MOST_BYTES) throw foreign;
  let source = "";
  let file;
  try {
    const bytes = await blob.arrayBuffer();
    source = new TextDecoder().decode(bytes);
    file = JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes));
  } catch {
    throw source.replaceAll("\0", "").includes(FORMAT) ? damaged : foreign;
  }
  if (file?.format !== FORMAT) throw foreign;
  if (count(file.version) && file.version > VERSION) {
    throw new Error(phrase("That file is from a newer Quickbones. Update this one first. Nothing has changed."));
  }
  if (file.version !== VERSION || !shape(PARTS)(file)) throw damaged;
  return file;
}

/**
 * Newest first. Where both have an entry, the one from `ours` is kept.
 * @template {{ at: number }} T
 * @param {T[]} ours
 * @param {T[]} theirs
 * @param {(entry: T) => string} keyOf
 * @param {number} most
 */
function joinLists(ours, theirs, keyOf, most) {
  const all = new Map([...theirs, ...ours].map((each) => [keyOf(each), each]));
  return [...all.values()].sort((a, b) => b.at - a.at).slice(0, most);
}

/**
 * @template T
 * @param {string} key
 * @param {Record<string, T>} theirs
 * @param {(ours: T, theirs: T) => T} choose
 */
function joinMaps(key, theirs, choose) {
  const all = load(key, /** @type {Record<string, T>} */ ({}));
  for (const [name, value] of Object.entries(theirs)) all[name] = name in all ? choose(all[name], value) : value;
  return save(key, all);
}

/** @type {(ours: FirstTry, theirs: FirstTry) => FirstTry} */
function firstOf(ours, theirs) {
  const isTheirs =
    ours.match === theirs.match
      ? !ours.code && !theirs.isElsewhere && (ours.isElsewhere || ours.ms === null)
      : theirs.at < ours.at;
  return isTheirs ? theirs : ours;
}

/**
 * @param {Laddered} game
 * @param {{ beaten: string, next: string }} [theirs]
 */
function joinLadders(game, theirs) {
  if (!theirs) return true;
  const ours = standingAt(game);
  const higher = (/** @type {"beaten" | "next"} */ key) => Math.max(ours[key], game.ladder.indexOf(theirs[key]));
  return setStanding(game, { ...ours, beaten: higher("beaten"), next: higher("next") });
}

/**
 * Adds the file to what this browser has, or throws and changes nothing. Adding it twice is the same as once.
 * @param {Blob} blob
 * @param {Here} here
 * @returns {Promise<{ name: string, isKept: boolean }>} The name in the file, and whether storage took it all.
 */
export async function addProgressFile(blob, { games, isStatic, nameLength, emblems }) {
  const file = await read(blob);
  // The static site keeps its tables and replays on the device where they were played.
  const isAway = isStatic || file.is_static;
  const matches = file.matches.map((/** @type {object} */ each) => (isAway ? { ...each, isAway } : each));
  const tries = Object.entries(file.daily).map(([day, { match, at, ms = null, par, pace, isLate, isElsewhere }]) => [
    day,
    { match, at, ms, code: null, par, pace, isLate, isElsewhere },
  ]);
  // Both go with every request for a seat, so one that tables refuse would end all play.
  const name = file.name.slice(0, nameLength).replace(/[\p{Cc}\p{Cs}]/gu, "");
  const emblem = file.emblem < emblems ? file.emblem : null;
  const byId = (/** @type {{ id: string }} */ { id }) => id;
  const tables = joinLists(playedTables(), isAway ? [] : file.tables, ({ role, code }) => role + code, KEPT.tables);
  const saved = [
    save("tables", tables),
    save("matches", joinLists(playedMatches(), matches, byId, KEPT.matches)),
    save("counted", joinLists(countedMatches(), file.counted, byId, MOST_COUNTED)),
    joinMaps("daily", Object.fromEntries(tries), firstOf),
    joinMaps("loop.times", file.times, Math.min),
    joinMaps("loop.levels", file.levels, Math.max),
    joinMaps("shove.runs", file.runs ?? {}, Math.max),
    ...games.map((game) => joinLadders(game, file.ladders[game.name])),
  ];
  setPrefs({ name: prefs.name || name, emblem: prefs.emblem ?? emblem ?? undefined });
  return { name, isKept: saved.every(Boolean) };
}
