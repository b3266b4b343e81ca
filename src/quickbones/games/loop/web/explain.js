/** Loop's rules in pictures, and its moving example. */

import { h } from "../../../web/kit/dom.js";
import { keyTable, picture, repeatScenes, rule } from "../../../web/kit/explain.js";
import { animate } from "../../../web/kit/motion.js";
import { place, tileFace } from "../../../web/kit/tiles.js";
import { ringPicture, ringPoses } from "./ring.js";

/** @param {string} tiles Such as "1-4 4-5". */
const pairs = (tiles) => tiles.split(" ").map((tile) => tile.split("-").map(Number));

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

/** @param {AbortSignal} signal */
export function demo(signal) {
  const tiles = pairs("1-4 2-6 4-5 0-3 5-1").map(([a, b]) => tileFace(a, b, "sprite"));
  const shout = h("strong", "shout", "Loop!");
  const spots = [
    [-86, -30],
    [84, 34],
    [0, -34],
    [-80, 32],
    [4, 26],
  ];
  const ring = ringPoses(3, true, 62);
  /** @param {number} index */
  const turnUp = (index) => () => {
    place(tiles[index], { x: spots[index][0], y: spots[index][1], turn: index * 7 - 12, scale: 0.7 });
    tiles[index].hidden = false;
    animate(tiles[index], { opacity: [0, 1] }, 150);
  };
  const clear = () => {
    for (const each of [shout, ...tiles]) each.hidden = true;
  };
  const call = () => {
    shout.hidden = false;
    animate(shout, { scale: [0, 1.2, 1] }, 250);
  };
  const close = () => {
    for (const [index, pose] of ring.entries()) place(tiles[index * 2], { ...pose, y: pose.y - 4 });
    place(tiles[1], { x: 106, y: 38, turn: -5, scale: 0.7 });
    place(tiles[3], { x: -106, y: 36, turn: 9, scale: 0.7 });
  };
  const turns = tiles.map((_, index) => /** @type {[number, () => void]} */ ([650, turnUp(index)]));
  repeatScenes(signal, [[200, clear], ...turns, [550, call], [2400, close]], 7);
  return h("div", "ring scene", tiles, shout);
}
