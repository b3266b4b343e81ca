/**
 * The face-up box of an open draw. Tiles keep their places. If they do not all fit, one that was out of view takes the
 * place of each that is drawn.
 */

import { arrange, h, redraw, setText, watchSize } from "../../../web/kit/dom.js";
import { tileFace, tileName } from "../../../web/kit/tiles.js";
import { laterThanPaint } from "../../../web/kit/timers.js";
import { counted, phrase } from "../../../web/kit/wording.js";
import { SETTLE_MS } from "./panel.js";

/** @import { Tile, View } from "./types.js" */

/**
 * @param {AbortSignal} signal
 * @param {((tile: Tile, node: HTMLElement) => void) | null} pick
 */
export function createTray(signal, pick) {
  const state = {
    /** @type {Tile[]} */
    left: [],
    /** @type {number[]} By place, the tile that is there or was the last to be. */
    places: [],
    /** @type {number[]} Those that are out of view, in the order in which they will be shown. */
    waiting: [],
    room: Number.POSITIVE_INFINITY,
    cursor: -1,
  };
  /** @type {Map<number, HTMLElement>} */
  let nodes = new Map();
  const grid = h("div");
  const element = h("div", { class: "tray", role: "group", "aria-label": phrase("The box") }, grid);
  /** How many tiles are left, on a button if some are out of view. */
  const more = h("div", "supply");
  const [count, countOnPager] = [h("small"), h("small")];
  const pager = h("button", { class: "button", onclick: turnPage }, phrase("More tiles"), countOnPager);

  watchSize(element, signal, (_, height) => {
    const { gridTemplateColumns: columns, gridAutoRows: row } = getComputedStyle(grid);
    const room = columns.split(" ").length * Math.max(1, Math.floor(height / Number.parseFloat(row) + 0.02));
    if (!room || room === state.room) return;
    state.room = room;
    layOut([...state.places, ...state.waiting]);
  });

  /** @param {number[]} ids */
  function layOut(ids) {
    const left = ids.filter((id) => state.left.some((tile) => tile[0] === id));
    Object.assign(state, { places: left.slice(0, state.room), waiting: left.slice(state.room) });
    draw();
  }

  function turnPage() {
    if (state.waiting.length) layOut([...state.waiting, ...state.places]);
  }

  /** @param {number} id It has come to a place where another tile was, and ignores presses for a moment. */
  function settle(id) {
    const node = nodes.get(id);
    node?.setAttribute("aria-disabled", "true");
    laterThanPaint(signal, SETTLE_MS, () => node?.removeAttribute("aria-disabled"));
  }

  function draw() {
    const { left, places, waiting, cursor } = state;
    const ids = new Set(left.map(([id]) => id));
    const shown = places.flatMap((id) => nodes.get(id) ?? []);
    for (const [place, id] of places.entries()) {
      const before = grid.children[place];
      if (pick && before && before !== shown[place]) settle(id);
      shown[place].classList.toggle("taken", !ids.has(id));
      shown[place].classList.toggle("cursor", id === cursor);
    }
    arrange(grid, shown);
    for (const each of [count, countOnPager]) setText(each, counted("{count} left", "{count} left", left.length));
    redraw(more, waiting.length > 0, () => (waiting.length ? pager : count));
  }

  /** @param {Tile} tile */
  function nodeFor(tile) {
    const face = tileFace(tile[1], tile[2]);
    const label = { "aria-label": phrase("Tile {tile}", { tile: tileName(tile) }) };
    if (!pick) return h("span", { ...label, role: "img" }, face);
    /** @type {HTMLElement} */
    const node = h("button", { ...label, onclick: () => node.hasAttribute("aria-disabled") || pick(tile, node) }, face);
    return node;
  }

  /** @param {(tile: Tile) => boolean} isWanted */
  function take(isWanted) {
    const tile = state.left.find(isWanted);
    const node = tile && nodes.get(tile[0]);
    if (tile && node) pick?.(tile, node);
    return Boolean(node);
  }

  return {
    element,
    more,
    /** @param {View} view Between rounds it is empty, so that no new tile takes the place of an old one. */
    show({ open_box: tiles, next_round: isBreak }) {
      state.left = (!isBreak && tiles) || [];
      const ids = state.left.map(([id]) => id);
      if (ids.some((id) => !state.places.includes(id) && !state.waiting.includes(id))) {
        nodes = new Map(state.left.map((tile) => [tile[0], nodeFor(tile)]));
        grid.replaceChildren();
        return layOut(ids);
      }
      state.waiting = state.waiting.filter((id) => ids.includes(id));
      state.places = state.places.map((id) => (ids.includes(id) ? id : (state.waiting.shift() ?? id)));
      draw();
    },
    /** @type {(a: number, b: number) => boolean} */
    takePair: (a, b) => take((tile) => (tile[1] === a && tile[2] === b) || (tile[1] === b && tile[2] === a)),
    takeAtCursor: () => take(([id]) => id === state.cursor),
    /**
     * @param {1 | -1} way
     * @returns {Tile | undefined}
     */
    moveCursor(way) {
      const order = [...state.places, ...state.waiting];
      const from = Math.max(order.indexOf(state.cursor), way > 0 ? -1 : 0);
      const tiles = order.map((_, step) => order.at((from + way * (step + 1)) % order.length));
      const tile = tiles.map((id) => state.left.find((each) => each[0] === id)).find(Boolean);
      state.cursor = tile?.[0] ?? -1;
      while (state.waiting.includes(state.cursor)) turnPage();
      draw();
      return tile;
    },
  };
}
