/** Loop's rules in pictures, and its moving example. */

import { h } from "../../../web/kit/dom.js";
import { keyTable, picture, rule } from "../../../web/kit/explain.js";
import { demo, pairs } from "./card.js";
import { ringPicture } from "./ring.js";

/** @type {(options: unknown, signal: AbortSignal) => HTMLElement} */
export const example = (_, signal) => demo(signal);

export function rules() {
  /** @type {(caption: string, tiles: string) => HTMLElement} */
  const loop = (caption, tiles) => picture(caption, tiles, ringPicture(pairs(tiles), 56));
  /** @type {(caption: string, tiles: string) => HTMLElement} */
  const notLoop = (caption, tiles) => picture(`Not a loop: ${caption}`, tiles, ringPicture(pairs(tiles), 56));
  return h(
    "div",
    {},
    rule(
      "Spot a loop",
      "Tiles turn up one at a time. A loop is a double, or a ring of tiles whose touching halves match.",
      loop("A double", "3-3"),
      loop("A ring of three", "1-4 4-5 5-1"),
      loop("A ring of five", "2-0 0-4 4-6 6-5 5-2"),
    ),
    rule(
      "Each number once",
      "No number may stand at two joins, so a double is never part of a ring.",
      notLoop("4 is used twice", "1-4 4-4 4-5 5-1"),
      notLoop("2 is used twice", "2-1 1-6 6-2 2-3 3-5 5-2"),
    ),
    rule(
      "Call, then prove it",
      "Press “Loop!” before anyone else. The flipping stops, and you have a few seconds to tap your loop’s tiles, each one matching an end. Any loop will do. It becomes one of your piles.",
    ),
    rule(
      "A wrong call costs",
      "If you give up or run out of time, your smallest pile goes back among the face-down tiles, and you sit out a few beats. A tile that does not fit costs one second. Losing a race to call costs nothing.",
    ),
    rule("Most tiles wins", "The game ends when no loop is left, so long loops are worth the look."),
    keyTable([
      ["Space", "Call"],
      ["1 4 5 1", "Type the way round your loop. A double is 3 3."],
      ["⌫", "Undo"],
      ["Esc", "Give up"],
      ["F", "Flip, if you are the Flipper"],
    ]),
    h("p", "muted", "Loop is “Domino Loop”, by Thorin N. Tatge."),
  );
}
