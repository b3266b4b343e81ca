/** Building by keyboard: the route 1 4 5 1 names the tiles 1-4, 4-5 and 5-1. */

import { numberKeys } from "../../../web/kit/digits.js";
import { phrase } from "../../../web/kit/wording.js";

/** @import { Tile } from "./types.js" */

/** A space this soon after a digit is the end of a number. */
const TRAILING_SPACE_MS = 1500;

/**
 * Typing runs ahead of the server's answers, so the route is kept here and mended when a tile does not fit.
 * @param {AbortSignal} signal
 * @param {number} top
 * @param {{ tiles(): Tile[], link(tile: Tile): void, undo(): void, changed(): void, complain(text: string): void }} table
 */
export function createRoute(signal, top, table) {
  const state = {
    /** @type {number[]} */
    numbers: [],
    /** @type {number[]} The ids that those numbers named. */
    ids: [],
    /** A 1 has been typed that may be the start of 12. */
    isWaiting: false,
    digitAt: Number.NEGATIVE_INFINITY,
  };

  /** @param {number} number */
  function typed(number) {
    const last = state.numbers.at(-1);
    const named = (/** @type {Tile} */ [, a, b]) => (a === last && b === number) || (a === number && b === last);
    const tile = table.tiles().find((each) => named(each) && !state.ids.includes(each[0]));
    if (last !== undefined && !tile) {
      if (state.numbers.length === 1) state.numbers = [];
      return table.complain(phrase("There is no {tile} to take.", { tile: `${last}-${number}` }));
    }
    state.numbers.push(number);
    if (tile) {
      state.ids.push(tile[0]);
      table.link(tile);
    }
    table.changed();
  }

  function back() {
    if (state.numbers.length !== 1) table.undo();
    state.numbers.pop();
    state.ids.pop();
    table.changed();
  }

  const digits = numberKeys(signal, top, typed, (isWaiting) => {
    state.isWaiting = isWaiting;
    table.changed();
  });

  /**
   * Carry on from the ring as it really is, at the end that was being typed if that is still open.
   * @param {Tile[]} ring
   */
  function follow(ring) {
    const real = ring.length ? [ring[0][1], ...ring.map((tile) => tile[2])] : [];
    state.numbers = state.numbers[0] === real.at(-1) ? real.reverse() : real;
    state.ids = ring.map((tile) => tile[0]);
  }

  return {
    follow,
    text: () => [...state.numbers, ...(state.isWaiting ? ["1…"] : [])].join(" "),
    /** What to press next, while a 1 is waiting. */
    advice() {
      if (!state.isWaiting) return "";
      if (top === 10) return phrase("Press Space for 1, or 0 for 10");
      return phrase("Press Space for 1, or another digit for 10 to {top}", { top });
    },
    /** @param {Tile[]} ring As `follow`, but a first number that names no tile yet is kept. */
    catchUp: (ring) => (ring.length || state.ids.length) && follow(ring),
    clear() {
      follow([]);
      digits("Backspace")?.();
    },
    /**
     * @param {string} key
     * @param {boolean} isOpen Whether there is a ring to build. Typing often runs on past its end.
     */
    key(key, isOpen) {
      const isTrailing = key === "Space" && performance.now() - state.digitAt < TRAILING_SPACE_MS;
      const isDigit = /^\d$/.test(key);
      const action = isOpen ? (digits(key) ?? (key === "Backspace" && back)) : null;
      if (!action && !isTrailing && !isDigit) return null;
      return () => {
        state.digitAt = isDigit ? performance.now() : Number.NEGATIVE_INFINITY;
        if (action) action();
      };
    },
  };
}
