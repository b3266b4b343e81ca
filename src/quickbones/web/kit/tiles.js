/** Drawing dominoes. A tile is 2em by 1em, and `--u` sets the em. */

import { h, svg } from "./dom.js";

/** Pips by number: rows of a grid, parted by slashes. */
const PIPS = [
  "...",
  ".../.o./...",
  "..o/.../o..",
  "..o/.o./o..",
  "o.o/.../o.o",
  "o.o/.o./o.o",
  "ooo/.../ooo",
  "ooo/.o./ooo",
  "ooo/o.o/ooo",
  "ooo/ooo/ooo",
  "oooo/o..o/oooo",
  "oooo/ooo/oooo",
  "oooo/oooo/oooo",
  "oooo/ooo/oo/oooo",
  "oooo/ooo/ooo/oooo",
  "oooo/oooo/ooo/oooo",
];

/** @param {number} number */
function pipPath(number) {
  const rows = PIPS[number].split("/");
  const radius = number === 1 ? 13 : number < 7 ? 10.5 : number < 10 ? 9.5 : 7.5;
  /** @type {(index: number, count: number) => number} */
  const along = (index, count) => 50 + (index - (count - 1) / 2) * (count === 4 ? 19 : 25);
  return rows
    .flatMap((row, y) =>
      [...row].map((mark, x) => (mark === "o" ? [along(x, row.length), along(y, rows.length)] : null)),
    )
    .map((at) => (at ? `M${at[0] - radius} ${at[1]}a${radius} ${radius} 0 1 0 0-.01z` : ""))
    .join("");
}

const HALVES = PIPS.map((_, number) =>
  h(
    "span",
    { class: `half n${number}`, "data-number": number },
    svg("svg", { viewBox: "0 0 100 100" }, svg("path", { d: pipPath(number) })),
  ),
);

/** @param {number} number One half of a tile, by itself. */
export function halfFace(number, kind = "") {
  return h("span", { class: `tile lone-half ${kind}`, "aria-hidden": true }, HALVES[number].cloneNode(true));
}

/**
 * A tile's picture. Whatever holds it gives it its accessible name.
 * @param {number} a
 * @param {number} b
 * @param {string} kind
 */
export function tileFace(a, b, kind = "") {
  return h(
    "span",
    { class: `tile ${kind}`, "aria-hidden": true },
    HALVES[a].cloneNode(true),
    HALVES[b].cloneNode(true),
  );
}

export function tileBack(kind = "") {
  return h("span", { class: `tile back ${kind}`, "aria-hidden": true });
}

/** @param {import("../protocol.js").Tile} tile */
export function tileName([, a, b]) {
  return `${a}-${b}`;
}

/** @typedef {{ x: number, y: number, turn?: number, scale?: number }} Pose The centre, and degrees clockwise. */

/** @param {Pose} pose */
export function transformOf({ x, y, turn = 0, scale = 1 }) {
  return `translate(${x.toFixed(1)}px, ${y.toFixed(1)}px) rotate(${turn.toFixed(1)}deg) scale(${scale.toFixed(3)})`;
}

/**
 * Move a `.sprite`. It slides there, unless it has not been drawn yet.
 * @param {HTMLElement} sprite
 * @param {Pose} pose
 */
export function place(sprite, pose) {
  sprite.style.transform = transformOf(pose);
  const { turn = 0 } = pose;
  sprite.style.setProperty("--turn", `${turn.toFixed(1)}deg`);
  // Which way is down, for its shadow. The oldest browsers that are supported have no sin() in CSS.
  sprite.style.setProperty("--down-x", Math.sin((turn * Math.PI) / 180).toFixed(2));
  sprite.style.setProperty("--down-y", Math.cos((turn * Math.PI) / 180).toFixed(2));
}

/**
 * The centre of one element in the coordinates of another.
 * @param {Element} element
 * @param {Element} within
 */
export function centreOf(element, within) {
  const [box, frame] = [element.getBoundingClientRect(), within.getBoundingClientRect()];
  return { x: box.left + box.width / 2 - frame.left, y: box.top + box.height / 2 - frame.top };
}

/**
 * The same small offset from -1 to 1 for the same number, so that tiles lie loosely and alike on every screen.
 * @param {number} number
 */
export function wobble(number) {
  return (Math.sin(number * 12.9898 + 1) * 43758.5453) % 1;
}
