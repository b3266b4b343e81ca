/** A call: the caller's colour floods the table round the tiles, and their name bursts out beside them. */

import { h, redraw } from "../../../web/kit/dom.js";
import { animate, SPRING } from "../../../web/kit/motion.js";
import { phrase } from "../../../web/kit/wording.js";
import { lettersIn } from "./state.js";

/** @import { LoopTable } from "./types.js" */

const POINTS = 36;
const BURST = Array.from({ length: POINTS }, (_, index) => {
  const angle = (index / POINTS) * 2 * Math.PI;
  const reach = index % 2 ? 41 : 50 - (index % 3) * 1.5;
  // Squarer than an ellipse, to leave room for the words.
  const along = (/** @type {number} */ part) => (50 + Math.sign(part) * Math.abs(part) ** 0.75 * reach).toFixed(1);
  return `${along(Math.cos(angle))}% ${along(Math.sin(angle))}%`;
});

/** @param {LoopTable} table */
export function createShout(table) {
  const wash = h("i", "wash");
  const burst = h("div", { class: "burst", "--burst": `polygon(${BURST})` });
  const element = h("div", { class: "shout", "aria-hidden": true }, burst);
  return {
    element,
    wash,
    /** @param {number | undefined} seat */
    draw(seat) {
      element.hidden = seat === undefined;
      if (seat === undefined) return;
      // "You" over "Loop!" would read as a sentence.
      const name = table.label(seat) === table.name(seat) && table.name(seat);
      redraw(burst, [seat, name], () => [
        table.avatar(seat),
        h("p", {}, name && h("bdi", { "--letters": lettersIn(name) }, name), h("strong", {}, phrase("Loop!"))),
      ]);
    },
    arrive() {
      animate(wash, { scale: [1.7, 1] }, 420);
      animate(burst, { scale: [0.2, 1.1, 1], rotate: ["-16deg", "2deg", "0deg"] }, 340, { easing: SPRING });
    },
  };
}
