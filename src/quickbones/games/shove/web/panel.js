/** One side's part of the table: a grid of chains, and behind it the strip with its players and its floor. */

import { h, redraw, watchSize } from "../../../web/kit/dom.js";
import { longestWord } from "../../../web/kit/fit.js";
import { onPress } from "../../../web/kit/input.js";
import { laterThanPaint } from "../../../web/kit/timers.js";
import { counted, phrase } from "../../../web/kit/wording.js";
import { cellOf, cutPanel } from "./geometry.js";
import { createHeap } from "./heap.js";
import { createLane } from "./lane.js";
import { emptySlots, fillSlots, MORE, showMore } from "./slots.js";
import { createStrip } from "./strip.js";

/** @import { ShoveTable, View } from "./types.js" */
/** @import { Layout } from "./geometry.js" */

/** How long a press may still be meant for what was there before. */
export const SETTLE_MS = 400;
/** A phone keeps its rivals' ends no larger than the player's own. */
const LISTED_HALF = 34;

/**
 * @param {ShoveTable} table
 * @param {number} side
 * @param {import("./lane.js").LaneHost & { title: string, isOurs: boolean, changed(): void }} host
 */
export function createPanel(table, side, host) {
  const { options, signal } = table;
  const goal = options.goals[side];
  const state = {
    size: { width: 360, depth: 200 },
    isNear: true,
    /** @type {Layout["style"]} */
    style: "duel",
    slots: emptySlots(0),
    /** @type {Map<number, number>} By cell, how many recent changes of occupant have yet to settle. */
    settling: new Map(),
  };
  const isSettling = (/** @type {number} */ cell) => Boolean(state.settling.get(cell));
  let grid = cut();
  /** @type {Map<number, ReturnType<typeof createLane>>} */
  const lanes = new Map();

  const heap = createHeap();
  const strip = createStrip(table, side, heap.element);
  const more = onPress(h("button", { class: "more", hidden: true, "data-key": "more" }), () => {
    if (isSettling(state.slots.cells.indexOf(MORE))) return;
    setSlots(showMore(state.slots, goal));
    host.changed();
  });
  const backdrop = h("div", "backdrop", table.avatar(options.sides.indexOf(side)));
  const area = h("div", { class: "lanes", role: "group", "aria-label": host.title }, backdrop, more);
  const element = h("div", { "--colour": table.colour(options.sides.indexOf(side)) }, area, strip.element);

  watchSize(area, signal, (width, depth) => {
    state.size = { width, depth };
    recut();
    host.changed();
  });

  function cut() {
    const { size, isNear, style } = state;
    const isRival = !isNear && (style === "grid" || style === "list");
    return cutPanel(size.width, size.depth, {
      kind: options.across ? (isNear ? "upright" : "sideways") : "plain",
      wanted: isRival ? 8 : 12,
      hasKeys: table.input === "keys" && table.seats.length > 0,
      isController: table.mode === "controller",
      largest: isRival && style === "list" ? LISTED_HALF : 120,
    });
  }

  function recut() {
    grid = cut();
    if (state.slots.cells.length !== grid.rows * grid.columns) state.slots = emptySlots(grid.rows * grid.columns);
    const edge = state.isNear ? "near" : "far";
    const isListed = state.style === "list" && !state.isNear;
    element.className = `zone ${edge} ${grid.kind} ${isListed ? "listed" : ""} ${grid.head > 9 ? "" : "tight"}`;
    const sizes = { u: grid.half, cell: grid.width, pitch: grid.pitch, head: grid.head };
    for (const [name, size] of Object.entries(sizes)) element.style.setProperty(`--${name}`, `${size}px`);
  }

  /** @param {import("./slots.js").Slots} next */
  function setSlots(next) {
    state.slots.cells.forEach((id, cell) => {
      if (id === null || id === next.cells[cell] || !host.aim) return;
      settle(cell);
      // A chain that has had to move is as new in its cell as any other.
      if (next.cells.includes(id)) settle(next.cells.indexOf(id));
    });
    state.slots = next;
  }

  /** @param {number} cell */
  function settle(cell) {
    const { settling } = state;
    settling.set(cell, (settling.get(cell) ?? 0) + 1);
    laterThanPaint(signal, SETTLE_MS, () => {
      settling.set(cell, (settling.get(cell) ?? 1) - 1);
      host.changed();
    });
  }

  function drawMore() {
    const [cell, count] = [state.slots.cells.indexOf(MORE), state.slots.hidden.length];
    more.hidden = cell < 0;
    if (cell < 0) return;
    for (const [name, size] of Object.entries(cellOf(grid, cell))) more.style.setProperty(`--${name}`, `${size}px`);
    more.setAttribute("aria-label", counted("{count} more chain", "{count} more chains", count));
    more.setAttribute("aria-disabled", String(isSettling(cell)));
    const word = phrase("more");
    redraw(more, count, () => [h("b", {}, count), " ", h("span", { "--letters": longestWord(word) }, word)]);
  }

  /** @param {number} id */
  function drop(id) {
    const lane = lanes.get(id)?.element;
    if (lane?.contains(document.activeElement)) /** @type {HTMLElement | null} */ (element.closest(".board"))?.focus();
    lane?.remove();
    lanes.delete(id);
  }

  return {
    element,
    strip,
    heap,
    backdrop,
    lanes,
    half: () => grid.half,
    /** @returns {1 | -1} */
    away: () => (state.isNear ? 1 : -1),
    /**
     * @param {Layout["style"]} style
     * @param {boolean} isNear
     */
    seat(style, isNear) {
      Object.assign(state, { style, isNear });
      recut();
    },
    /**
     * @param {View} view
     * @returns {boolean} Whether all its chains lie in the front row.
     */
    arrange(view) {
      const chains = view.chains.filter((chain) => chain.side === side);
      setSlots(fillSlots(state.slots, chains, goal));
      return state.slots.cells.slice(grid.columns).every((id) => id === null);
    },
    /**
     * @param {View} view
     * @param {{ longest: number, isDeep: boolean, marks: number[] }} whole What holds for the whole table.
     */
    draw(view, { longest, isDeep, marks }) {
      for (const id of lanes.keys()) if (!state.slots.lengths.has(id)) drop(id);
      for (const chain of view.chains.filter((each) => each.side === side)) {
        const lane = lanes.get(chain.id) ?? createLane(chain, host);
        if (!lanes.has(chain.id)) area.append(lane.element);
        lanes.set(chain.id, lane);
        const slot = state.slots.cells.indexOf(chain.id);
        const isOneShort = chain.tiles.length === goal - 1 && !view.result;
        const urgency = host.isOurs ? "promise" : "alarm";
        lane.show({
          chain,
          grid,
          slot,
          away: state.isNear ? 1 : -1,
          longest,
          isDeep,
          standing: view.result?.chain === chain.id ? "won" : isOneShort ? urgency : "",
          isMarked: marks.includes(chain.id),
          isSettling: isSettling(slot),
        });
      }
      drawMore();
      strip.draw(view);
      heap.draw(view.floor.filter((fall) => fall.side === side));
    },
  };
}
