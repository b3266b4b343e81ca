/** Shove for one, for a challenge. A pace is the score after each sixth of the clock. */

import { load, save } from "../../../../web/kit/saved.js";
import { counted } from "../../../../web/kit/wording.js";

const STRETCHES = 6;

/** @param {number[]} pace */
export const worth = (pace) => pace.at(-1) ?? 0;

/** @param {number[]} pace */
export const describe = (pace) => counted("{count} point", "{count} points", worth(pace));

/** @param {string} [link] */
export const hash = (link) => (link ? `#/practice/shove/vs/${link}` : "#/practice/shove/run");

/** @param {number[]} shares How much of the clock had gone at each point scored, from 0 to 1. */
export function paceOf(shares) {
  return Array.from({ length: STRETCHES }, (_, index) => shares.filter((each) => each * STRETCHES <= index + 1).length);
}

/** @type {(pace: number[], share: number) => number} */
export function scoreAt(pace, share) {
  const passed = Math.floor(share * STRETCHES);
  const [from, to] = [passed, passed + 1].map((count) => worth(pace.slice(0, count)));
  return from + (to - from) * (share * STRETCHES - passed);
}

/** @returns {Record<string, number>} The `best`, and by day the first try at the daily run. */
export const scores = () => load("shove.runs", {});

/** @param {Record<string, number>} changes */
export const noteScores = (changes) => save("shove.runs", { ...scores(), ...changes });
