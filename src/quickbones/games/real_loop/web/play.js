/** What a game of Loop with real dominoes needs. */

import { counted, phrase } from "../../../web/kit/wording.js";

export { board } from "./board.js";

export { briefing } from "./words.js";

/**
 * @param {import("../../../web/types.js").Seating<import("./board.js").RealTable["options"]>} seating
 * @param {import("../../../web/protocol.js").RealLoopView} view
 * @returns {import("../../../web/types.js").Ending}
 */
export function ending({ options }, { tiles_left: left }) {
  return {
    note: left
      ? counted("{count} tile was not taken.", "{count} tiles were not taken.", left)
      : phrase("Every tile was taken."),
    score: (count) =>
      options.last_loop_cap
        ? counted("{count} point", "{count} points", count)
        : counted("{count} tile", "{count} tiles", count),
  };
}
