/** One side's part of the table: a grid of chains, and behind it the strip with its players and its floor. */

import { h, redraw, watchSize } from "../../../web/kit/dom.js";
import { longestWord } from "../../../web/kit/fit.js";
import { onPress } from "../../../web/kit/input.js";
import { laterThanPaint } from "../../../web/kit/timers.js";
import { counted, phrase } from "../../../web/kit/wording.js";
import { cellOf, cutPanel, roomAt } from "./geometry.js";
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
    size: { width: 360, height: 200 },
    isNear: true,
    /** @type {Layout["style"]} */
    style: "duel",
    slots: emptySlots(0, 0),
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

  watchSize(area, signal, (width, height) => {
    state.size = { width, height };
    recut();
    host.changed();
  });

  function cut() {
    const { size, isNear, style } = state;
    const isRival = !isNear && (style === "grid" || style === "list");
    const [width, depth] = style === "flanks" ? [size.height, size.width] : [size.width, size.height];
    return cutPanel(width, depth, {
      kind: options.across ? (isNear ? "upright" : "sideways") : "plain",
      style,
      wanted: isRival ? 8 : 12,
      goal,
      longestGoal: Math.max(...options.goals),
      keys: table.input === "keys" ? Math.min(2, table.seats.length) : 0,
      largest: isRival && style === "list" ? LISTED_HALF : 120,
    });
  }

  /** The way that its chains point, in degrees clockwise from the right. */
  function turn() {
    if (options.across) return state.isNear ? -90 : 0;
    return (state.style === "flanks" ? 0 : -90) + (state.isNear ? 0 : 180);
  }

  function recut() {
    grid = cut();
    const { rows, columns, head } = grid;
    const { slots, isNear, style } = state;
    if (slots.columns !== columns || slots.cells.length !== rows * columns) state.slots = emptySlots(columns, rows);
    const kinds = [isNear ? "near" : "far", grid.kind, style === "list" && !isNear && "listed"];
    element.className = ["zone", ...kinds, head < 5 && "tight", head > 20 && "keyed"].filter(Boolean).join(" ");
    const sizes = { u: grid.half, cell: grid.width, pitch: grid.pitch, head };
    for (const [name, size] of Object.entries(sizes)) element.style.setProperty(`--${name}`, `${size}px`);
  }

  /** @param {import("./slots.js").Slots} next */
  function setSlots(next) {
    state.slots.cells.forEach((id, cell) => {
      if (id === next.cells[cell] || !host.aim) return;
      // A free cell may have held the live end of the chain behind it.
      const behind = state.slots.lengths.get(state.slots.cells[cell - grid.columns] ?? MORE) ?? 0;
      if (id !== null || (grid.kind === "plain" && behind > 1)) settle(cell);
      // A chain that has had to move is as new in its cell as any other.
      if (id !== null && next.cells.includes(id)) settle(next.cells.indexOf(id));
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
    turn,
    isFlank: () => state.style === "flanks",
    /** Whether its floor lies down the screen from it, or up. */
    away: () => (state.isNear || state.style === "flanks" ? 1 : -1),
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
     * @param {number[]} marks
     */
    draw(view, marks) {
      const chains = view.chains.filter((chain) => chain.side === side);
      setSlots(fillSlots(state.slots, chains, goal));
      for (const id of lanes.keys()) if (!state.slots.lengths.has(id)) drop(id);
      for (const chain of chains) {
        const lane = lanes.get(chain.id) ?? createLane(chain, host);
        if (!lanes.has(chain.id)) area.append(lane.element);
        lanes.set(chain.id, lane);
        const slot = state.slots.cells.indexOf(chain.id);
        const isOneShort = options.warnings && chain.tiles.length === goal - 1 && !view.result;
        const room = roomAt(grid, Math.max(0, slot), state.slots.cells);
        // A winning tile crosses the line in the middle, where there is one.
        const overrun = state.style === "flanks" && chain.tiles.length === goal ? 2 * grid.half : 0;
        const urgency = host.isOurs ? "promise" : "alarm";
        lane.show({
          chain,
          grid,
          slot,
          turn: turn(),
          room: room + overrun,
          most: goal - 1,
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
