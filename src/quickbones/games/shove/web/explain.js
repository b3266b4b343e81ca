/** Shove's rules in pictures, and its moving example. */

import { h } from "../../../web/kit/dom.js";
import { keyTable, picture, repeatScenes, rule } from "../../../web/kit/explain.js";
import { animate } from "../../../web/kit/motion.js";
import { place, tileFace, wobble } from "../../../web/kit/tiles.js";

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

/** @param {AbortSignal} signal */
export function demo(signal) {
  const route = [2, 6, 1, 4, 3];
  const tiles = route.slice(1).map((b, index) => tileFace(route[index], b, "sprite"));
  const ram = tileFace(3, 5, "sprite");
  const boom = h("strong", "boom big", "CRASH!");
  const all = [...tiles, ram];
  const clear = () => {
    for (const each of [boom, ...all]) each.hidden = true;
    for (const [index, tile] of all.entries()) place(tile, { x: -112 + index * 57, y: -22 });
    place(ram, { x: 132, y: -34, turn: -10 });
  };
  /** @param {HTMLElement} tile */
  const lay = (tile) => () => {
    tile.hidden = false;
    animate(tile, { translate: ["30px -30px", "0 0"], opacity: [0, 1] }, 200);
  };
  const strike = () => place(ram, { x: 114, y: -22 });
  const fall = () => {
    all.forEach((tile, index) => {
      place(tile, { x: -96 + index * 30, y: 54 + wobble(index) * 6, turn: 360 + wobble(index + 0.5) * 50, scale: 0.8 });
    });
    boom.hidden = false;
    animate(boom, { scale: [0, 1.2, 1] }, 300, { delay: 200 });
  };
  const laying = all.map((tile) => /** @type {[number, () => void]} */ ([560, lay(tile)]));
  repeatScenes(signal, [[200, clear], ...laying, [200, strike], [1900, fall]], 5);
  return h("div", "scene shove-scene", h("i", "floor"), all, boom);
}
