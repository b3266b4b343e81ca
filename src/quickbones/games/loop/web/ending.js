/** What the result card says of a game of Loop, and personal bests against the clock. */

import { h } from "../../../web/kit/dom.js";
import { load, save } from "../../../web/kit/saved.js";
import { plural } from "../../../web/kit/speak.js";
import { tileName } from "../../../web/kit/tiles.js";
import { counted } from "../../../web/kit/wording.js";
import { ringPicture } from "./ring.js";

/** @import { LoopTable, View } from "./types.js" */

/** @param {number} ms */
export function seconds(ms) {
  return `${(ms / 1000).toFixed(1)} s`;
}

/** @returns {Record<string, number>} */
export function bestTimes() {
  return load("loop.times", {});
}

/**
 * @param {LoopTable} table
 * @param {View} view
 * @param {unknown} _outcome
 * @param {string | null} day
 * @returns {import("../../../web/types.js").Ending}
 */
export function ending({ options, seats }, view, _outcome, day) {
  const { reason, at, loops_left: missed } = /** @type {NonNullable<View["ending"]>} */ (view.ending);
  const left = view.spots.filter(Boolean).length;
  const note = {
    cleared: "Every tile was taken.",
    no_loops: `No loop remained among the last ${plural(left, "tile")}.`,
    quiet: `Time ran out with ${plural(missed.length, "loop")} still there:`,
  }[reason];
  const pictures = missed.slice(0, 3).map((tiles) => {
    const picture = ringPicture(
      tiles.map(([, a, b]) => [a, b]),
      48,
    );
    return h("div", { role: "img", "aria-label": tiles.map(tileName).join(", ") }, picture);
  });
  const score = (/** @type {number} */ count) => counted("{count} tile", "{count} tiles", count);
  const plain = { note, score, extra: missed.length ? h("div", "left-over felt", pictures) : undefined };
  if (options.seats > 1 || !seats.includes(0) || options.flipper === "judge") return plain;
  if (reason === "quiet") return { ...plain, title: "Out of time" };

  const key = day ?? `${options.top}x${options.sets} ${options.flipper === "auto" ? options.beat_ms : "tapped"}`;
  const best = bestTimes()[key] ?? Number.POSITIVE_INFINITY;
  if (at < best) save("loop.times", { ...bestTimes(), [key]: at });
  const record = at <= best ? "That’s your best" : `Your best is ${seconds(best)}`;
  return { ...plain, title: `Cleared in ${seconds(at)}`, note: `${record}${day ? ` on the deal of ${day}` : ""}.` };
}
