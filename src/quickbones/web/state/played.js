/** The tables and matches that this browser has played, for the home page. */

import { load, save } from "../kit/saved.js";
import { giveUpTryAt } from "./daily.js";

/** @import { RoomInfo } from "../protocol.js" */
/** @import { Role } from "./address.js" */
/** @import { Self } from "./people.js" */

/** @typedef {{ code: string, role: Role, at: number, names: string[] }} PlayedTable */
/**
 * @typedef {object} PlayedMatch
 * @property {string} id
 * @property {string} game
 * @property {number} at
 * @property {string[]} winners
 * @property {OwnResult} [own] If this screen had one player in it.
 * @property {boolean} [isAway] Its replay is on another device.
 *
 * @typedef {object} OwnResult
 * @property {boolean} hasWon By themselves or with others. In a game for one, whether it was cleared.
 * @property {number[]} scores The player's own, and that of their rival if they had just one.
 * @property {string} rival Empty if there was none, or several.
 * @property {number} players
 */

export const KEPT = { tables: 20, matches: 100, names: 4 };
/** A table's time is shown to the minute. */
const FRESH_MS = 60_000;

/** @returns {PlayedTable[]} Newest first. */
export const playedTables = () => load("tables", []);

/** @returns {PlayedMatch[]} Newest first. */
export const playedMatches = () => load("matches", []);

/**
 * @param {RoomInfo} room
 * @param {Self} self
 */
export function notePlayed({ code, format, people, match, results }, self) {
  const at = Date.now();
  if (format.invites && (self.hasCompany || results.length)) {
    const role = self.role === "tv" ? "tv" : "play";
    const names = people.filter(({ bot }) => !bot).map(({ name }) => name);
    noteLatest({ code, role, at, names: names.slice(0, KEPT.names) });
  }
  const result = results.find((each) => each.match === match?.id);
  if (!result || !match?.outcome || !self.chairs.length || format.is_coached) return;
  const own = self.chairs.length === 1 ? ownResult(match.players, match.outcome, self.chairs[0]) : undefined;
  const played = { id: result.match, game: result.game, at, winners: result.winners.slice(0, KEPT.names), own };
  const known = playedMatches().find(({ id }) => id === played.id);
  // A restored backup can give a match another ending.
  if (known && JSON.stringify({ ...known, at }) === JSON.stringify(played)) return;
  save("matches", [played, ...playedMatches().filter(({ id }) => id !== played.id)].slice(0, KEPT.matches));
}

/**
 * @param {{ name: string }[]} players
 * @param {import("../protocol.js").Outcome} outcome
 * @param {number} chair
 * @returns {OwnResult | undefined} An official has no score.
 */
function ownResult(players, { scores, winners, reason }, chair) {
  if (chair >= scores.length) return undefined;
  const rivals = scores.length === 2 ? [1 - chair] : [];
  return {
    hasWon: scores.length > 1 ? winners.includes(chair) : reason !== "quiet",
    scores: [chair, ...rivals].map((each) => scores[each]),
    rival: rivals.map((each) => players[each].name).join(),
    players: scores.length,
  };
}

/** @param {string} id */
export function forgetMatch(id) {
  save(
    "matches",
    playedMatches().filter((each) => each.id !== id),
  );
}

/** @param {PlayedTable} table */
function noteLatest(table) {
  const tables = playedTables();
  const known = tables.find(({ code, role }) => code === table.code && role === table.role);
  const isSame = JSON.stringify(known?.names) === JSON.stringify(table.names);
  if (known && isSame && Math.abs(table.at - known.at) < FRESH_MS) return;
  save("tables", [table, ...tables.filter((each) => each !== known)].slice(0, KEPT.tables));
}

/** @param {string} code */
export function forgetTable(code) {
  giveUpTryAt(code);
  save(
    "tables",
    playedTables().filter((each) => each.code !== code),
  );
}
