/** Which of a table's pages a screen shows. */

import { isSideBySide } from "../../state/night.js";

/** @import { RoomInfo } from "../../protocol.js" */
/** @import { Self } from "../../state/people.js" */

/**
 * @param {RoomInfo} room
 * @param {Self} self
 * @param {object} screen
 * @param {boolean} screen.isResultRead Whether the match's result has been up for long enough. A TV then moves on by itself.
 * @param {boolean} screen.isWatching
 * @returns {"match" | "race" | "meanwhile" | "teaching" | "finale" | "scoreboard" | "welcome" | "host" | "guest"}
 */
export function whichPage(room, self, { isResultRead, isWatching }) {
  const [{ match, night }, isTv] = [room, self.role === "tv"];
  if (isSideBySide(room)) {
    if (isTv) return match || night.arena ? "race" : "scoreboard";
    return match && (self.chairs.length > 0 || isWatching) ? "match" : "meanwhile";
  }
  if (match && !(isTv && isResultRead && night.standings.length > 0)) return "match";
  if (night.learning) return "teaching";
  if (night.is_finished) return "finale";
  if (isTv) return night.standings.length > 0 || (night.bracket[0]?.length ?? 0) > 1 ? "scoreboard" : "welcome";
  return self.may("start_and_stop") ? "host" : "guest";
}
