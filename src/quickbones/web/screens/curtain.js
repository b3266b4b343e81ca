/** Draws what covers the board when play is not running: the count-in, or a pause. */

import { isDialogOpen } from "../kit/dialog.js";
import { button, h, redraw, setText } from "../kit/dom.js";
import { pop } from "../kit/motion.js";
import { settle } from "../kit/settle.js";
import { note, tone } from "../kit/sound.js";
import { announce } from "../kit/speak.js";
import { phrase } from "../kit/wording.js";

/** @import { Cover } from "../state/cover.js" */

/**
 * @param {() => string[]} briefing
 * @param {() => void} resume
 */
export function curtain(briefing, resume) {
  const element = h("div", { class: "curtain", hidden: true });
  const outlook = h("p", "outlook");

  /** @param {Cover} cover */
  function pause({ reason, mayResume }) {
    announce(phrase("Paused. {reason}", { reason }));
    const title = h("h2", { tabindex: -1 }, phrase("Paused"));
    // The focus goes to the title: someone still hammering Space must not end a pause.
    queueMicrotask(() => isDialogOpen() || title.focus({ preventScroll: true }));
    return [title, h("p", {}, reason), outlook, mayResume && button("primary big", phrase("Play on"), resume)];
  }

  /** @param {number} count */
  function countIn(count) {
    if (!count) return [];
    announce(`${count}`);
    tone(note(5), { length: 0.12, volume: 0.2 });
    const number = h("strong", "count", count);
    pop(number, 1.25);
    return [number, ...briefing().map((line, index) => h("p", index ? "outlook" : "", line))];
  }

  function go() {
    announce(phrase("Go!"));
    tone(note(10), { length: 0.4, volume: 0.2 });
    return [];
  }

  return {
    element,
    /** @param {Cover | null} cover */
    draw(cover) {
      element.hidden = !cover;
      element.classList.toggle("paused", cover?.kind === "pause");
      element.classList.toggle("opaque", Boolean(cover?.hidesTiles));
      setText(outlook, cover?.outlook ?? "");
      const data = cover && [cover.kind, cover.count, cover.reason, cover.mayResume];
      const draw = () => (!cover ? go() : cover.kind === "pause" ? pause(cover) : countIn(cover.count));
      if (redraw(element, data, draw)) settle(element);
    },
  };
}
