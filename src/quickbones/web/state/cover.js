/** What lies over the board when play is not running, and what it says. */

import { isStatic } from "#edition";
import { counted, listed, phrase } from "../kit/wording.js";

/** @import { MatchInfo, PauseInfo } from "../protocol.js" */
/** @import { Self } from "./people.js" */
/** @import { VisitState } from "./visit.js" */

/**
 * @typedef {object} Cover
 * @property {"pause" | "count"} kind
 * @property {boolean} hidesTiles Nobody may study the table while its clock stands.
 * @property {number} count Seconds left of a count-in, or 0 while that is not known.
 * @property {string} reason
 * @property {string} outlook What will end a pause.
 * @property {boolean} mayResume
 * @property {number | null} changesIn Milliseconds until this is out of date, if nothing else happens.
 */

/** @type {Record<PauseInfo["reason"], () => string>} */
const REASONS = {
  storage: () =>
    isStatic
      ? phrase("This browser cannot save the game just now. Play goes on when it can.")
      : phrase("The server cannot save the game just now. Play goes on when it can."),
  host: () => phrase("The host has paused the game."),
  asked: () => phrase("Take your time."),
  idle: () => phrase("Nobody has played for a while."),
  restart: () =>
    isStatic ? phrase("This page was closed. Nothing is lost.") : phrase("The server restarted. Nothing is lost."),
  sleep: () =>
    isStatic
      ? phrase("This page was hidden. Nothing is lost.")
      : phrase("The server’s computer was asleep. Nothing is lost."),
  closed: () => phrase("This table is open again. Nothing is lost."),
  away: () => phrase("Nobody who is in this game is here."),
};

/**
 * @param {Pick<VisitState, "room" | "roomAt" | "frame" | "awaitsFrame">} state
 * @param {Self} self
 * @param {{ match: number, page: number }} now On the match's clock, and on the page's.
 * @returns {Cover | null}
 */
export function coverFor({ room, roomAt, frame, awaitsFrame }, self, now) {
  const match = room?.match;
  if (!match || match.outcome) return null;
  const blank = { count: 0, reason: "", outlook: "", mayResume: false, changesIn: null, hidesTiles: true };
  if (match.pause) {
    const { reason, ends_in: endsIn } = match.pause;
    const left = endsIn === null ? null : endsIn - (now.page - roomAt);
    const mayResume =
      reason !== "storage" && reason !== "away" && self.may(reason === "host" ? "end_hosts_pause" : "resume");
    return {
      ...blank,
      kind: "pause",
      reason:
        reason === "host" && room.leader === self.me
          ? phrase("Everyone is waiting for you.")
          : (REASONS[reason] ?? REASONS.asked)(),
      outlook: outlook(match, match.pause, left, mayResume),
      mayResume,
      changesIn: left !== null && left > 0 ? left % 1000 || 1000 : null,
    };
  }
  if (awaitsFrame) return { ...blank, kind: "count" };
  const left = frame ? match.opens - now.match : 0;
  if (left <= 0) return null;
  // The first count-in ends at 0, and has no tiles to hide.
  const count = Math.ceil(left / 1000);
  return { ...blank, kind: "count", count, hidesTiles: match.opens > 0, changesIn: left % 1000 || 1000 };
}

/**
 * @param {MatchInfo} match
 * @param {PauseInfo} pause
 * @param {number | null} left
 * @param {boolean} mayResume
 */
function outlook({ players }, { reason, awaited }, left, mayResume) {
  if (reason === "host") return mayResume ? "" : phrase("Play goes on when the host is ready.");
  if (reason === "storage" || reason === "asked" || reason === "idle") return "";
  const people = players.filter(({ bot, stand_in: standIn }) => !bot && !standIn);
  if (reason === "away" && people.length === 1)
    return phrase("Play goes on when {name} is back.", { name: people[0].name });
  if (left === null || !awaited.length) return phrase("Play goes on when a player is back.");
  const seconds = Math.max(1, Math.ceil(left / 1000));
  if (awaited.length > 3) {
    return counted(
      "Play goes on in {count} second, even if some players are not back.",
      "Play goes on in {count} seconds, even if some players are not back.",
      seconds,
    );
  }
  return counted(
    "Play goes on in {count} second, with or without {names}.",
    "Play goes on in {count} seconds, with or without {names}.",
    seconds,
    { names: listed(awaited.map((chair) => players[chair].name)) },
  );
}
