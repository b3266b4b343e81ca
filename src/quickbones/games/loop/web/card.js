/** Loop on the home page. */

import { h } from "../../../web/kit/dom.js";
import { repeatScenes } from "../../../web/kit/explain.js";
import { animate } from "../../../web/kit/motion.js";
import { place, tileFace } from "../../../web/kit/tiles.js";
import { phrase } from "../../../web/kit/wording.js";
import { pairs, ringPoses } from "./poses.js";

export const tagline = () => phrase("Tiles turn up on the beat. Be first to spot a ring, shout, and prove it.");

/** @param {AbortSignal | null} signal */
export function demo(signal) {
  const tiles = pairs("1-4 2-6 4-5 0-3 5-1").map(([a, b]) => tileFace(a, b, "sprite"));
  const shout = h("strong", "demo-call", phrase("Loop!"));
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
