/** What covers the board when play is not running: the count-in, or a pause. */

import { button, h, later, redraw } from "../kit/dom.js";
import { pop } from "../kit/motion.js";
import { note, tone } from "../kit/sound.js";
import { announce } from "../kit/speak.js";

const PAUSES = {
  idle: "Nobody has played for a while.",
  away: "Everyone stepped away.",
  restart: "The server restarted. Nothing is lost, and play goes on when everyone is back.",
  storage: "The server cannot save the game just now. Play goes on when it can.",
  asked: "Take your time.",
};

/**
 * @param {AbortSignal} signal
 * @param {import("./room.js").Visit} visit
 * @param {string} goal
 * @param {boolean} mayResume
 */
export function curtain(signal, visit, goal, mayResume) {
  const element = h("div", { class: "curtain", hidden: true });
  let timer = 0;

  /**
   * @param {import("../types.js").Match} match
   * @param {number | undefined} now
   */
  function update(match, now) {
    const paused = !match.outcome && match.paused;
    const left = now === undefined || match.outcome ? 0 : match.opens - now;
    const count = Math.max(0, Math.ceil(left / 1000));
    if (element.hidden && !paused && !count) return;
    clearTimeout(timer);
    element.hidden = !paused && !count;
    element.parentElement?.classList.toggle("covered", !element.hidden);
    element.classList.toggle("paused", Boolean(paused));
    if (!paused && count)
      timer = later(signal, left - (count - 1) * 1000, () => update(match, match.opens - (count - 1) * 1000));
    redraw(element, paused || count, () => (paused ? pause(paused) : countIn(count)));
  }

  /** @param {keyof typeof PAUSES} reason */
  function pause(reason) {
    announce(`Paused. ${PAUSES[reason]}`);
    const resume = button("primary big", "Play on", () => visit.send({ type: "set_pause", paused: false }));
    queueMicrotask(() => document.querySelector("dialog[open]") || resume.focus());
    return [h("h2", {}, "Paused"), h("p", {}, PAUSES[reason]), mayResume && reason !== "storage" && resume];
  }

  /** @param {number} count */
  function countIn(count) {
    announce(count ? `${count}` : "Go!");
    tone(note(count ? 5 : 10), { length: count ? 0.12 : 0.4, volume: 0.2 });
    const number = h("strong", "count", count);
    pop(number, 1.7);
    const board = element.parentElement?.querySelector(".board");
    if (board instanceof HTMLElement && !document.querySelector("dialog[open]")) board.focus({ preventScroll: true });
    return [number, h("p", {}, goal)];
  }

  return { element, update };
}
