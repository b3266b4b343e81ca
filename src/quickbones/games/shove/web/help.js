/** Shove's rules in pictures, and its moving example. */

import { h } from "../../../web/kit/dom.js";
import { keyTable, picture, rule } from "../../../web/kit/explain.js";
import { tileFace } from "../../../web/kit/tiles.js";
import { demo } from "./card.js";

/** @type {(options: unknown, signal: AbortSignal) => HTMLElement} */
export const example = (_, signal) => demo(signal);

/** @param {number[]} route The numbers along a chain, whose last is live. */
function chain(route) {
  const tiles = route.slice(1).map((b, index) => tileFace(route[index], b, index === route.length - 2 ? "live-b" : ""));
  return h("span", "line", tiles);
}

export function rules() {
  /** @param {string} sign */
  const then = (sign) => h("b", {}, sign);
  const fallen = h("span", "line fallen", tileFace(1, 8), tileFace(8, 3), tileFace(3, 6));
  return h(
    "div",
    {},
    rule(
      "Draw, play, repeat",
      "There are no turns. Draw a tile, play it in one of three ways, and draw again, as fast as you like.",
    ),
    rule(
      "Start a chain",
      "Tap one half of your tile. That half is the chain’s live end, and points at your rival. You may have any number of chains.",
      picture("The 5 is live", "Tile 2-5, with 5 live", chain([2, 5])),
    ),
    rule(
      "Extend your own",
      "If your tile matches the live end of one of your chains, tap that chain. The first chain of five wins the round.",
      picture(
        "Now the 7 is live",
        "2-5 and 5-7 make a chain with 7 live",
        chain([2, 5]),
        then("+"),
        tileFace(5, 7),
        then("→"),
        chain([2, 5, 7]),
      ),
    ),
    rule(
      "Shove theirs",
      "If it matches a rival’s live end, tap that chain, and the whole chain crashes to the floor.",
      picture(
        "A 3 topples it",
        "3-6 shoves a chain with 3 live",
        chain([1, 8, 3]),
        then("+"),
        tileFace(3, 6),
        then("→"),
        fallen,
      ),
    ),
    rule(
      "Look before you tap",
      "Tapping a chain that does not match is a fumble, and costs you a moment. If the tiles run out, the round is played again. Four rounds win the match.",
    ),
    keyTable([
      ["Space", "Draw"],
      ["← →", "Start a chain with the left or the right half live"],
      ["G, T, …", "Play on the chain that shows that key. 2T means 2, then T."],
      ["↓", "Choose another tile, if you hold several"],
      ["↑", "Have a screen reader read out the table"],
      ["4 7", "Take the 4-7 from an open box"],
    ]),
    h(
      "p",
      "muted",
      "Shove is our name for a game that was posted at grassrootsgamer.com. We do not know its title or its author.",
    ),
  );
}
