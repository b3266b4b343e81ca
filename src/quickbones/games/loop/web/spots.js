/** The face-up tiles. They fill a grid from the middle out, and each keeps its place. */

import { h, watchSize } from "../../../web/kit/dom.js";
import { onPress } from "../../../web/kit/input.js";
import { animate } from "../../../web/kit/motion.js";
import { tileFace, tileName, wobble } from "../../../web/kit/tiles.js";

/** @import { Tile } from "./types.js" */

const SMALLEST_HALF = 40;
const CELL = { width: 2.2, height: 1.25 };
/** The grid is cut for one of these counts, so that tiles change size only when a table grows out of the ordinary. */
const CAPACITIES = [20, 36, 60, 96, 200, 600];

/**
 * @param {AbortSignal} signal
 * @param {((tile: Tile) => void) | null} onTap
 */
export function createSpots(signal, onTap) {
  const grid = h("div", "grid");
  const element = h("div", { class: "spots", role: "group", "aria-label": "Face-up tiles" }, grid);
  /** @type {Map<number, { node: HTMLElement, spot: number }>} */
  const shown = new Map();
  let [width, height, count, capacity] = [0, 0, 0, 0];
  let cells = cutGrid(1, 1, 1);
  watchSize(element, signal, (...size) => {
    [width, height] = size;
    layOut();
  });

  function layOut() {
    if (!width) return;
    cells = cutGrid(width, height, capacity);
    element.style.setProperty("--u", `${cells.half}px`);
    for (const each of shown.values()) position(each);
    fit();
  }

  function fit() {
    const overflows = width > 0 && count > cells.count;
    element.classList.toggle("scrolls", overflows);
    element.parentElement?.classList.toggle("crowded", overflows);
    grid.style.height = overflows ? `${cells.at(count - 1).y + cells.half * CELL.height}px` : "";
  }

  /** @param {{ node: HTMLElement, spot: number }} each */
  function position({ node, spot }) {
    const { x, y } = cells.at(spot);
    node.style.translate = `${x}px ${y}px`;
  }

  /** @param {Tile} tile */
  function tileNode(tile) {
    const face = tileFace(tile[1], tile[2]);
    face.style.rotate = `${wobble(tile[0]) * 2.5}deg`;
    const props = { class: "spot", "aria-label": `Tile ${tileName(tile)}`, "data-id": tile[0] };
    return onTap ? onPress(h("button", props, face), () => onTap(tile)) : h("div", { ...props, role: "img" }, face);
  }

  return {
    element,
    /** @param {number} id */
    node: (id) => shown.get(id)?.node,
    /**
     * @param {(Tile | null)[]} spots
     * @param {number[]} linked
     * @param {number} room How many tiles the grid should hold.
     */
    show(spots, linked, room = CAPACITIES.find((each) => each >= spots.length) ?? spots.length) {
      const ids = new Set(spots.map((tile) => tile?.[0]));
      for (const [id, { node }] of shown) {
        if (ids.has(id)) continue;
        if (node === document.activeElement) /** @type {HTMLElement | null} */ (element.closest(".board"))?.focus();
        node.remove();
        shown.delete(id);
      }
      spots.forEach((tile, spot) => {
        if (!tile || shown.has(tile[0])) return;
        const each = { node: tileNode(tile), spot };
        shown.set(tile[0], each);
        position(each);
        grid.append(each.node);
      });
      for (const [id, { node }] of shown) node.classList.toggle("linked", linked.includes(id));
      count = spots.length;
      if (room === capacity) return fit();
      capacity = room;
      layOut();
    },
    /** @param {number} id The face shows from the first frame, because reactions are timed from it. */
    flipIn(id) {
      const face = shown.get(id)?.node.firstElementChild;
      const turning = ["translateY(-.6em) scale(1.4, .35)", "translateY(-.1em) scale(1.22)", "none"];
      if (face) animate(face, { transform: turning }, 220);
    },
    /** @param {number[]} ids */
    mark(ids) {
      element.classList.toggle("pointing", ids.length > 0);
      for (const [id, { node }] of shown) node.classList.toggle("marked", ids.includes(id));
    },
  };
}

/**
 * The largest tiles at which `capacity` fit. Past the smallest size, further rows scroll.
 * @param {number} width
 * @param {number} height
 * @param {number} capacity
 */
function cutGrid(width, height, capacity) {
  let half = Math.max(SMALLEST_HALF, Math.floor(Math.min(width, height) / 6.5));
  const across = () => Math.max(1, Math.floor(width / (half * CELL.width)));
  const down = () => Math.max(1, Math.floor(height / (half * CELL.height)));
  while (half > SMALLEST_HALF && across() * down() < capacity) half--;
  const [columns, count] = [across(), across() * down()];
  const [w, tall] = [half * CELL.width, half * CELL.height];
  const [left, top] = [(width - columns * w) / 2, (height - down() * tall) / 2];
  /** @param {number} index */
  const corner = (index) => ({ x: left + (index % columns) * w, y: top + Math.floor(index / columns) * tall });
  /** @param {{ x: number, y: number }} cell */
  const fromMiddle = ({ x, y }) => Math.round(Math.hypot((x + (w - width) / 2) * 0.75, y + (tall - height) / 2));
  const order = Array.from({ length: count }, (_, index) => corner(index)).sort(
    (a, b) => fromMiddle(a) - fromMiddle(b),
  );
  return { half, count, at: (/** @type {number} */ spot) => order[spot] ?? corner(spot) };
}
