/** How to play Shove with real dominoes. */

import { h } from "../../../web/kit/dom.js";
import { rule } from "../../../web/kit/explain.js";
import { stepsExample } from "../../../web/kit/score-pad.js";
import { tileFace } from "../../../web/kit/tiles.js";
import { counted, phrase } from "../../../web/kit/wording.js";

/** @import { RealShoveOptions } from "../../../web/protocol.js" */

/** @param {import("../../../web/types.js").Situation<RealShoveOptions>} situation */
export function rules({ options }) {
  return h(
    "div",
    {},
    rule(
      phrase("Draw"),
      phrase("Put a Double-9 set face down in a box. All draw at once, a tile at a time, and play it before the next."),
    ),
    rule(phrase("Build"), phrase("Start a new chain, or add to the far end of one of yours if the numbers match.")),
    rule(phrase("Shove"), phrase("Match the far end of a rival’s chain, and push the whole chain onto the floor.")),
    options.teams && rule(phrase("Teams"), phrase("A team shares its chains and its score.")),
    rule(
      phrase("A round"),
      phrase("The first chain of five wins. With Double-6, play to three. If the tiles run out, play it again."),
    ),
    rule(
      phrase("The match"),
      counted("Tap who won. It takes {count} round.", "Tap who won each round. It takes {count} rounds.", options.wins),
    ),
  );
}

/**
 * @param {RealShoveOptions} _options
 * @param {AbortSignal} signal
 */
export function example(_options, signal) {
  return stepsExample(signal, [
    [[tileFace(1, 3), tileFace(3, 5), tileFace(5, 2)], phrase("Build a chain of real tiles")],
    [[h("b", {}, phrase("Crash!"))], phrase("Shove a rival’s off the table")],
    [[h("b", {}, "●●○○")], phrase("Tap who won the round")],
  ]);
}
