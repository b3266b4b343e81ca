/** What the result says of a game of Loop, and personal bests against the clock. */

import { h } from "../../../web/kit/dom.js";
import { load, save } from "../../../web/kit/saved.js";
import { timeText } from "../../../web/kit/speak.js";
import { tileName } from "../../../web/kit/tiles.js";
import { counted, phrase } from "../../../web/kit/wording.js";
import { ringPicture } from "./poses.js";

/** @import { Ending } from "../../../web/types.js" */
/** @import { LoopTable, Tile, View } from "./types.js" */

/** @returns {Record<string, number>} */
export function bestTimes() {
  return load("loop.times", {});
}

/**
 * @param {Tile[][]} loops
 * @param {number} top
 */
function leftOver(loops, top) {
  // A long ring needs the room of three, or its numbers could not be read.
  const shown = loops.slice(0, loops[0].length > 7 ? 1 : loops[0].length > 4 ? 2 : 3);
  const pictures = shown.map((tiles) => {
    const pairs = tiles.map(([, a, b]) => [a, b]);
    const picture = ringPicture(pairs, Math.max(46, 20 + tiles.length * 7));
    return h("div", { role: "img", "aria-label": tiles.map(tileName).join(", ") }, picture);
  });
  return h("div", `left-over felt ${top > 9 ? "big-set" : ""}`, pictures);
}

/** @type {(view: View, isLearnt: boolean) => Pick<Ending, "title" | "note" | "isUnlearnt">} */
function lessonEnding({ ending }, isLearnt) {
  if (isLearnt) {
    return { title: phrase("You’re ready!"), note: phrase("Against others, the first to call gets the loop.") };
  }
  const note =
    ending?.reason === "quiet"
      ? phrase("Time ran out with a loop still on the table.")
      : phrase("Next time, try to find a ring before it is pointed out.");
  return { title: phrase("Try that once more"), note, isUnlearnt: true };
}

/**
 * @param {import("../../../web/types.js").Seating<LoopTable["options"]>} seating
 * @param {View} view
 * @param {unknown} _outcome
 * @param {import("../../../web/types.js").Occasion} occasion
 * @returns {Ending}
 */
export function ending({ options, seats, isLesson }, view, _outcome, { isKnownDeal, isLearnt }) {
  const { reason, at, loops_left: missed } = /** @type {NonNullable<View["ending"]>} */ (view.ending);
  const left = view.spots.filter(Boolean).length;
  const note = {
    cleared: phrase("Every tile was taken."),
    no_loops: counted("No loop remained in the last tile.", "No loop remained among the last {count} tiles.", left),
    quiet: counted(
      "Time ran out with {count} loop still there.",
      "Time ran out with {count} loops still there.",
      missed.length,
    ),
  }[reason];
  /** @param {number} count */
  const score = (count) =>
    options.last_loop_cap
      ? counted("{count} point", "{count} points", count)
      : counted("{count} tile", "{count} tiles", count);
  const plain = { note, score, extra: missed.length ? leftOver(missed, options.top) : undefined };
  if (isLesson) return { score, ...lessonEnding(view, isLearnt) };
  if (options.seats > 1 || !seats.includes(0) || options.flipper === "judge") return plain;
  if (reason === "quiet") return { ...plain, title: phrase("Not cleared") };

  const cleared = { ...plain, title: phrase("Cleared in {time}", { time: timeText(at) }) };
  if (isKnownDeal) return cleared;
  const flipping = `${options.flipper === "auto" ? options.beat_ms : "tapped"}${options.flip_limit ? " limited" : ""}`;
  const key = `${options.top}x${options.sets} ${flipping}`;
  const best = bestTimes()[key] ?? Number.POSITIVE_INFINITY;
  if (at < best) save("loop.times", { ...bestTimes(), [key]: at });
  const words = at <= best ? phrase("That’s your best.") : phrase("Your best is {time}.", { time: timeText(best) });
  return { ...cleared, note: words };
}
