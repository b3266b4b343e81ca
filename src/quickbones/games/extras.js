/** The parts that no match needs, of those games that have any. They are fetched when one is first wanted. */

export * as loop from "./loop/web/extras.js";
export * as shove from "./shove/web/extras.js";
