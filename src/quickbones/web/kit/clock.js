/** A bar that drains towards a deadline. It is information, so it runs with reduced motion too. */

import { h } from "./dom.js";

/** @param {Pick<import("../types.js").Table, "now" | "isCovered" | "onCover">} table It stands still while covered. */
export function clockBar(table) {
  const bar = h("i");
  const element = h("div", { class: "clock", hidden: true, "aria-hidden": true }, bar);
  /** @type {{ deadline: number | null, full: number, running?: Animation }} */
  const state = { deadline: null, full: 1 };

  function draw() {
    state.running?.cancel();
    element.hidden = state.deadline === null;
    if (state.deadline === null) return;
    const left = Math.max(1, state.deadline - table.now());
    const scale = [`${Math.min(1, left / state.full)} 1`, "0 1"];
    state.running = bar.animate({ scale }, { duration: left, fill: "both" });
    if (table.isCovered()) state.running.pause();
  }

  table.onCover(draw);
  return {
    element,
    /**
     * @param {number | null | undefined} deadline On the table's clock.
     * @param {number} full The time that a full bar stands for.
     */
    set(deadline, full) {
      if ((deadline ?? null) === state.deadline) return;
      Object.assign(state, { deadline: deadline ?? null, full: Math.max(1, full) });
      draw();
    },
  };
}
