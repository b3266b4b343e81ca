/** The shape of a ring. */

import { h } from "../../../web/kit/dom.js";
import { place, tileFace } from "../../../web/kit/tiles.js";

/** @import { Pose } from "../../../web/kit/tiles.js" */

/** The size that ring tiles are drawn at, before scaling, unless another is given. It is `.ring`'s `--u`. */
export const HALF = 48;

/** @param {string} tiles Such as "1-4 4-5". */
export const pairs = (tiles) => tiles.split(" ").map((tile) => tile.split("-").map(Number));

/**
 * Tiles as sides of a polygon round the origin. An open ring leaves out the bottom side.
 * @param {number} count
 * @param {boolean} closed
 * @param {number} radius
 * @returns {(Pose & { scale: number, turn: number })[]}
 */
export function ringPoses(count, closed, radius, drawnAt = HALF) {
  const sides = closed ? count : Math.max(4, count + 1);
  const apothem = count === 1 ? 0 : sides === 2 ? 0.54 : 1 / Math.tan(Math.PI / sides) + 0.5;
  const half = radius / Math.max(count > 2 ? 1.9 : 1.5, Math.hypot(apothem + 0.5, 1));
  return Array.from({ length: count }, (_, index) => {
    const angle = ((index - (count - 1) / 2) / sides) * 2 * Math.PI + (sides === 2 ? Math.PI / 2 : 0);
    const turn = (angle * 180) / Math.PI;
    return { x: Math.sin(angle) * apothem * half, y: -Math.cos(angle) * apothem * half, turn, scale: half / drawnAt };
  });
}

/**
 * A closed ring that stands still, for rules and results.
 * @param {number[][]} tiles In ring order.
 * @param {number} radius
 */
export function ringPicture(tiles, radius) {
  const poses = ringPoses(tiles.length, true, radius);
  const sprites = tiles.map(([a, b], index) => {
    const sprite = tileFace(a, b, "sprite");
    place(sprite, poses[index]);
    return sprite;
  });
  return h("div", { class: "ring-picture", "--size": `${radius * 2}px` }, h("div", "ring", sprites));
}
