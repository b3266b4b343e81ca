/** The two paths of puzzles, and how far along each this browser has come. */

import { load, save } from "../../../web/kit/saved.js";
import { phrase } from "../../../web/kit/wording.js";

/** @typedef {"any" | "longest"} Goal */

/** @param {Goal} goal */
export const goalTitle = (goal) => (goal === "any" ? phrase("Find a loop") : phrase("Find the longest"));

/** @returns {Partial<Record<Goal, number>>} */
const bests = () => load("loop.levels", {});

/** @param {Goal} goal The highest level solved without a hint. */
export const bestLevel = (goal) => bests()[goal] ?? 0;

/**
 * @param {Goal} goal
 * @param {number} level
 */
export function noteSolved(goal, level) {
  save("loop.levels", { ...bests(), [goal]: Math.max(level, bestLevel(goal)) });
}
