/** How to play Loop with real dominoes. */

import { h } from "../../../web/kit/dom.js";
import { rule } from "../../../web/kit/explain.js";
import { stepsExample } from "../../../web/kit/score-pad.js";
import { tileBack, tileFace } from "../../../web/kit/tiles.js";
import { phrase } from "../../../web/kit/wording.js";

/** @import { RealLoopOptions } from "../../../web/protocol.js" */

/** @param {import("../../../web/types.js").Situation<RealLoopOptions>} situation */
export function rules({ options }) {
  const loops = [
    phrase("A loop is one double, or a ring of tiles whose touching halves match. No number may stand at two joins."),
    options.sets > 1 && phrase("Two twins are a loop too."),
  ];
  const ending = [
    phrase("Finish when no loop is left. Most tiles wins."),
    options.last_loop_cap && phrase("The loop that takes the last tiles scores 2 at most."),
  ];
  return h(
    "div",
    {},
    rule(phrase("Flip"), phrase("Shuffle the tiles face down. One of you turns up a tile on each beat.")),
    rule(phrase("Spot"), loops.filter(Boolean).join(" ")),
    rule(
      phrase("Call"),
      phrase("Press your buzzer, and the beat stops. With one phone, shout, and let whoever holds it press your name."),
    ),
    rule(
      phrase("Show"),
      phrase("Lay out your loop, keep it as a pile, and tap its size. In doubt, press “Check the tiles”."),
    ),
    rule(phrase("No loop?"), phrase("Your smallest pile goes back among the face-down tiles, which are shuffled.")),
    rule(phrase("Win"), ending.filter(Boolean).join(" ")),
    h("p", "muted", phrase("Loop is “Domino Loop”, by Thorin N. Tatge.")),
  );
}

/**
 * @param {RealLoopOptions} _options
 * @param {AbortSignal} signal
 */
export function example(_options, signal) {
  return stepsExample(signal, [
    [[tileBack(), tileFace(1, 3)], phrase("Flip a real tile on each beat")],
    [[h("b", {}, phrase("Loop!"))], phrase("Buzz when you see a loop")],
    [[tileFace(1, 3), tileFace(3, 2), tileFace(2, 1)], phrase("Show it, and keep it")],
  ]);
}
