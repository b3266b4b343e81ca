/** Building by keyboard: the route 1 4 5 1 names the tiles 1-4, 4-5 and 5-1. */

import { numberKeys } from "../../../web/kit/digits.js";

/** @import { Tile } from "./types.js" */

/**
 * Typing runs ahead of the server's answers, so the route is kept here and mended when a tile does not fit.
 * @param {AbortSignal} signal
 * @param {number} top
 * @param {{ tiles(): Tile[], link(tile: Tile): void, undo(): void, changed(): void, complain(text: string): void }} table
 */
export function createRoute(signal, top, table) {
  /** @type {number[]} */
  let numbers = [];
  /** @type {number[]} The ids that those numbers named. */
  let ids = [];

  /** @param {number} number */
  function typed(number) {
    const last = numbers.at(-1);
    if (last !== undefined) {
      const named = (/** @type {Tile} */ [, a, b]) => (a === last && b === number) || (a === number && b === last);
      const tile = table.tiles().find((each) => named(each) && !ids.includes(each[0]));
      if (!tile) {
        if (numbers.length === 1) numbers = [];
        table.changed();
        return table.complain(`There is no ${last}-${number} to take.`);
      }
      ids.push(tile[0]);
      table.link(tile);
    }
    numbers.push(number);
    table.changed();
  }

  function back() {
    if (numbers.length !== 1) table.undo();
    numbers.pop();
    ids.pop();
    table.changed();
  }

  const digits = numberKeys(signal, top, typed);
  return {
    text: () => numbers.join(" "),
    /** @param {string} key */
    key: (key) => (key === "Backspace" ? back : digits(key)),
    /**
     * Carry on from the ring as it really is, at the end that was being typed if that is still open.
     * @param {Tile[]} ring
     */
    follow(ring) {
      const real = ring.length ? [ring[0][1], ...ring.map((tile) => tile[2])] : [];
      numbers = numbers[0] === real.at(-1) ? real.reverse() : real;
      ids = ring.map((tile) => tile[0]);
    },
  };
}
