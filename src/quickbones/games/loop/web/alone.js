/** Loop against the clock, for a challenge. A pace is when each seventh of the tiles was taken, in tenths of a second. */

import { timeText } from "../../../web/kit/speak.js";
import { phrase } from "../../../web/kit/wording.js";

const STRETCHES = 7;
const LONGER_THAN_ANY = 1e10;

/** @param {number[]} pace */
export const describe = (pace) =>
  pace.length < STRETCHES ? phrase("not cleared") : timeText(pace[STRETCHES - 1] * 100);

/** @param {number[]} pace Whoever got further wins. Of two who cleared the table, it is the quicker. */
export const worth = (pace) => (pace.length < STRETCHES ? pace.length : LONGER_THAN_ANY - pace[STRETCHES - 1]);

/** @param {string} [link] */
export const hash = (link) => (link ? `#/new/loop/challenge/solo/${link}` : "#/new/loop/bot/solo");

/**
 * From 0 to 1. It rises evenly between the marks, so it does not give away when a loop is there, or how long.
 * @param {number[]} pace
 * @param {number} ms
 */
export function doneAt(pace, ms) {
  const marks = pace.slice(0, STRETCHES);
  const passed = marks.filter((mark) => mark * 100 <= ms).length;
  const [from, to] = [(marks[passed - 1] ?? 0) * 100, marks[passed] * 100];
  return (passed + (passed < marks.length ? (ms - from) / (to - from) : 0)) / STRETCHES;
}
