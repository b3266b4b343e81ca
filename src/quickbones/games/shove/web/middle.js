/** The line between the sides: the latest news, or else how things stand. */

import { clockBar } from "../../../web/kit/clock.js";
import { h, redraw } from "../../../web/kit/dom.js";
import { pop } from "../../../web/kit/motion.js";
import { later } from "../../../web/kit/timers.js";

/** @import { ShoveTable, View } from "./types.js" */

const NEWS_MS = 2200;

/**
 * @param {ShoveTable} table
 * @param {(view: View) => string} standing
 * @param {boolean} isFacing Whether someone reads it from the other side too.
 */
export function createMiddle(table, standing, isFacing) {
  /** @type {{ view?: View, news: { text: string, seat?: number } | null, timer: number }} */
  const state = { news: null, timer: 0 };
  const lines = [...(isFacing ? [h("p", { class: "upside-down", "aria-hidden": true })] : []), h("p")];
  const clock = clockBar(table);
  const element = h("div", "middle felt", lines, clock.element);

  function draw() {
    const { view, news } = state;
    if (!view) return;
    const winner = view.result?.side == null ? undefined : table.options.sides.indexOf(view.result.side);
    const seat = view.result ? winner : news?.seat;
    const text = news?.text ?? standing(view);
    element.classList.toggle("loud", seat !== undefined || Boolean(view.result));
    element.style.setProperty("--colour", seat === undefined ? "var(--soft)" : table.colour(seat));
    for (const line of lines) {
      redraw(line, [text, seat], () => [seat !== undefined && table.avatar(seat), h("span", {}, text)]);
    }
  }

  function forget() {
    clearTimeout(state.timer);
    state.news = null;
    draw();
  }

  return {
    element,
    forget,
    /**
     * @param {string} text
     * @param {number} [seat] Someone whose colour takes the line.
     */
    say(text, seat) {
      clearTimeout(state.timer);
      state.news = { text, seat };
      state.timer = later(table.signal, NEWS_MS, forget);
      draw();
      for (const line of lines) pop(line, 1.12);
    },
    /**
     * @param {View} view
     * @param {number} now
     */
    show(view, now) {
      state.view = view;
      draw();
      if (table.mode !== "replay") clock.set(view.next_round, (view.next_round ?? 0) - now);
    },
  };
}
