/** Which of a table's pages a screen shows. */

/** @import { RoomInfo } from "../../protocol.js" */
/** @import { Self } from "../../state/people.js" */

/**
 * @param {RoomInfo} room
 * @param {Self} self
 * @param {boolean} isResultRead Whether the match's result has been up for long enough. A TV then moves on by itself.
 * @returns {"match" | "teaching" | "finale" | "scoreboard" | "welcome" | "host" | "guest"}
 */
export function whichPage({ match, night }, self, isResultRead) {
  const isTv = self.role === "tv";
  if (match && !(isTv && isResultRead && night.standings.length > 0)) return "match";
  if (night.learning) return "teaching";
  if (night.is_finished) return "finale";
  if (isTv) return night.standings.length > 0 || (night.bracket[0]?.length ?? 0) > 1 ? "scoreboard" : "welcome";
  return self.may("start_and_stop") ? "host" : "guest";
}
