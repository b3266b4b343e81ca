/** The face-down tiles, the beat, and a lone player's stopwatch. */

import { h, redraw, setText } from "../../../web/kit/dom.js";
import { animate } from "../../../web/kit/motion.js";
import { paceBars } from "../../../web/kit/pace.js";
import { stopwatch } from "../../../web/kit/speak.js";
import { tileBack, tileFace } from "../../../web/kit/tiles.js";
import { later } from "../../../web/kit/timers.js";
import { counted, phrase } from "../../../web/kit/wording.js";
import { doneAt } from "./alone.js";

/** @import { LoopTable, State } from "./types.js" */

const TALLEST = 5;

/**
 * @param {LoopTable} table
 * @param {State} state
 */
export function createStock(table, state) {
  const [pulse, heap, left, time] = [h("i", "pulse"), h("div", "heap"), h("span"), h("time")];
  const element = h("div", "stock", h("div", "heap-place", pulse, heap), h("div", "counts", left, time));
  const { seats, flipper, top, sets } = table.options;
  const total = (sets * (top + 1) * (top + 2)) / 2;
  const isTimed = seats === 1 && table.mode !== "replay" && flipper !== "judge";

  const { rival } = table;
  const race = rival && paceBars(rival);

  function drawTime() {
    const now = state.view?.ending?.at ?? table.now();
    if (isTimed) setText(time, stopwatch(now));
    const taken = state.view?.piles.flatMap(({ tiles }) => tiles).length ?? 0;
    if (rival) race?.set([taken, doneAt(rival.pace, now) * total], total);
  }
  function runStopwatch() {
    drawTime();
    later(table.signal, 250, runStopwatch);
  }
  if (isTimed) runStopwatch();
  table.onCover(drawTime);

  return {
    element,
    /** In a challenge, it stands in place of the scores. */
    race: race?.element,
    beat: () => animate(pulse, { scale: [0.7, 1.4], opacity: [0.7, 0] }, 600),
    /** @param {boolean} showsNewest When the table scrolls, a new tile may land out of sight, so it shows here too. */
    draw(showsNewest) {
      const { stock, spots, flips } = state.view;
      const height = Math.ceil((stock / total) * TALLEST);
      const newest = showsNewest && spots.find((tile) => tile?.[0] === flips - 1);
      redraw(heap, [height, newest], () => [
        ...Array.from({ length: height }, () => tileBack()),
        newest && tileFace(newest[1], newest[2], "newest"),
      ]);
      setText(left, stock ? counted("{count} to come", "{count} to come", stock) : phrase("No more to come"));
      drawTime();
    },
  };
}
