/** A heckler's creatures. They run along the floor, where they hide no number and catch no tap. */

import { h, svg } from "../../../web/kit/dom.js";
import { animate } from "../../../web/kit/motion.js";
import { tone } from "../../../web/kit/sound.js";
import { later } from "../../../web/kit/timers.js";

/** @import { Creature } from "./types.js" */

/** @type {Record<Creature, [fill: string, path: string][]>} */
const DRAWINGS = {
  duck: [
    ["#ffd93b", "M3 22c4 3 9 2 15 0a9 9 0 1 1 13-1c5 6 1 15-11 15C9 36 3 30 3 22z"],
    ["#ff8a1f", "M32 12l8 3-8 4z"],
    ["#e8b412", "M11 26q7 8 14-1q-7 3-14 1z"],
    ["#222", "M26 12a2 2 0 1 0 0-.01z"],
  ],
  frog: [
    ["#6fd35a", "M6 16a6 6 0 1 1 12-3h4a6 6 0 1 1 12 3c7 9 2 19-14 19S-1 25 6 16z"],
    ["#222", "M9.5 12a2.5 2.5 0 1 0 0-.01zM25.5 12a2.5 2.5 0 1 0 0-.01zM9 23q11 11 22 0q-11 5-22 0z"],
  ],
  bee: [
    ["#d7f0ff", "M19 18C6 8 17-2 21 13c7-14 15-2 1 6z"],
    ["#ffd93b", "M5 25a16 10 0 1 0 0-.01z"],
    ["#222", "M0 25l6-3v6zM11 17l4-1v18l-4-1zM20 15h4v20h-4zM29 23a2 2 0 1 0 0-.01z"],
  ],
  horn: [
    ["#f5c451", "M12 18c10 0 18-3 25-11v26c-7-8-15-11-25-11z"],
    ["#ff6b57", "M1 20a7 7 0 1 0 0-.01z"],
  ],
};

/** @param {Creature} kind */
export function creature(kind) {
  const parts = DRAWINGS[kind].map(([fill, d]) => svg("path", { fill, d }));
  return svg("svg", { class: "creature", viewBox: "0 0 40 40", "aria-hidden": true }, parts);
}

/**
 * @param {AbortSignal} signal
 * @param {HTMLElement} floor
 * @param {Creature} kind
 */
export function sendIn(signal, floor, kind) {
  cry(kind);
  const runner = floor.appendChild(h("span", "runner", creature(kind)));
  const far = Math.max(0, floor.clientWidth - floor.clientHeight) / 2;
  animate(runner, { translate: [`${-far}px 0`, `${far}px 0`] }, 2400, { easing: "linear" });
  animate(runner, { transform: ["rotate(-14deg)", "translateY(-5px) rotate(14deg)"] }, 200, {
    iterations: 12,
    direction: "alternate",
  });
  later(signal, 2350, () => runner.remove());
}

/** @param {Creature} kind */
function cry(kind) {
  const [hertz, slideTo, length, times] = /** @type {const} */ ({
    duck: [620, 330, 0.16, 3],
    frog: [95, 170, 0.13, 4],
    bee: [215, 250, 1.2, 1],
    horn: [370, 350, 0.3, 2],
  })[kind];
  for (let index = 0; index < times; index++) {
    tone(hertz, { type: "sawtooth", at: index * length * 1.25, length, slideTo, volume: 0.14 });
  }
}
