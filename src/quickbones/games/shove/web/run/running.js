/** A run in play: its clock, its score, and one position after another. */

import { h, setText } from "../../../../web/kit/dom.js";
import { pop, shake } from "../../../../web/kit/motion.js";
import { paceBars } from "../../../../web/kit/pace.js";
import { buzz } from "../../../../web/kit/sound.js";
import { announce, stopwatch } from "../../../../web/kit/speak.js";
import { later } from "../../../../web/kit/timers.js";
import { counted, phrase } from "../../../../web/kit/wording.js";
import * as sounds from "../sounds.js";
import { paceOf, scoreAt, worth } from "./alone.js";
import { positionBoard } from "./position.js";

/** @import { Game, Rival } from "../../../../web/types.js" */
/** @typedef {{ pace: number[], missed: number[] }} Tally `missed` lists positions. */

/**
 * @typedef {object} Attempt It outlasts its drawing, which is made afresh when the language changes.
 * @property {number} began Each slip brings it forward.
 * @property {number[]} points How much of the clock had gone at each.
 * @property {number[]} missed
 */

/** How long the answer stays up. The shorter is longer than a double tap. */
const SHOWN_MS = { right: 350, slip: 900 };
const TICK_MS = 100;

/**
 * @param {Game} game
 * @param {import("../../../../web/protocol.js").ShoveRun} run
 * @param {Attempt} attempt
 * @param {{ rival?: Rival, scored(tally: Tally): void, finished(tally: Tally): void }} host
 * @param {AbortSignal} signal
 */
export function running(game, run, attempt, { rival, scored, finished }, signal) {
  let life = new AbortController();
  const [time, score, holder, race] = [h("time"), h("b"), h("div", "holder"), rival && paceBars(rival)];
  const element = h("div", "running", h("div", "run-bar", time, race?.element ?? score), holder);
  const used = () => Math.min(1, (performance.now() - attempt.began) / run.ms);
  const tally = () => ({ pace: paceOf(attempt.points), missed: attempt.missed });
  signal.addEventListener("abort", () => life.abort());

  /** @param {number} index */
  function show(index) {
    life.abort();
    life = new AbortController();
    const position = run.positions[index];
    if (!position) return finished(tally());
    let isAnswered = false;
    const board = positionBoard(game, run.options, position, answer, life.signal);
    holder.replaceChildren(board.element);

    /** @param {number} chain */
    function answer(chain) {
      if (isAnswered || used() === 1) return;
      isAnswered = true;
      const isRight = position.right.includes(chain);
      if (isRight) {
        attempt.points.push(used());
        sounds.lay(4);
        pop(score);
        scored(tally());
      } else {
        attempt.missed.push(index);
        attempt.began -= run.slip_ms;
        buzz();
        shake(time);
      }
      const cost = phrase("−{seconds} s", { seconds: run.slip_ms / 1000 });
      announce(isRight ? phrase("Yes!") : cost);
      board.element.classList.add(isRight ? "is-right" : "is-slip");
      board.element.append(h("strong", "verdict", isRight ? "✓" : cost));
      board.mark(isRight ? [chain] : position.right);
      later(signal, isRight ? SHOWN_MS.right : SHOWN_MS.slip, () => show(index + 1));
    }
  }

  function tick() {
    const points = attempt.points.length;
    setText(time, stopwatch((1 - used()) * run.ms + 999));
    setText(score, counted("{count} point", "{count} points", points));
    if (rival) race?.set([points, scoreAt(rival.pace, used())], Math.max(1, points, worth(rival.pace)));
    if (used() < 1) later(signal, TICK_MS, tick);
    else finished(tally());
  }

  scored(tally());
  show(attempt.points.length + attempt.missed.length);
  tick();
  return element;
}
