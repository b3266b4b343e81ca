/** The tables and matches that this browser has played, for the home page. */

import { load, save } from "../kit/saved.js";

/** @import { RoomInfo } from "../protocol.js" */
/** @import { Role } from "./address.js" */
/** @import { Self } from "./people.js" */

/** @typedef {{ code: string, role: Role, at: number, names: string[] }} PlayedTable */
/** @typedef {{ id: string, game: string, at: number, winners: string[] }} PlayedMatch */

const KEPT = { tables: 20, matches: 100, names: 4 };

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
    const others = playedTables().filter((each) => each.code !== code || each.role !== role);
    save("tables", [{ code, role, at, names: names.slice(0, KEPT.names) }, ...others].slice(0, KEPT.tables));
  }
  const result = results.find((each) => each.match === match?.id);
  if (result && self.chairs.length && !format.is_coached && !playedMatches().some(({ id }) => id === result.match)) {
    const played = { id: result.match, game: result.game, at, winners: result.winners.slice(0, KEPT.names) };
    save("matches", [played, ...playedMatches()].slice(0, KEPT.matches));
  }
}

/** @param {string} code */
export function forgetTable(code) {
  save(
    "tables",
    playedTables().filter((each) => each.code !== code),
  );
}
