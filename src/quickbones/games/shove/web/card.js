/** Shove on the home page. */

import { h } from "../../../web/kit/dom.js";
import { repeatScenes } from "../../../web/kit/explain.js";
import { animate } from "../../../web/kit/motion.js";
import { place, tileFace, wobble } from "../../../web/kit/tiles.js";
import { phrase } from "../../../web/kit/wording.js";

export const tagline = () => phrase("Race to build a chain of five, and knock your rival’s off the table.");

/** @param {AbortSignal | null} signal */
export function demo(signal) {
  const route = [2, 6, 1, 4, 3];
  const tiles = route.slice(1).map((b, index) => tileFace(route[index], b, "sprite"));
  const ram = tileFace(3, 5, "sprite");
  const boom = h("strong", "boom big", phrase("CRASH!"));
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
