/** Telling the player things: aloud for a screen reader, or on screen. */

import { changed } from "./changes.js";
import { h } from "./dom.js";
import { animate, SPRING } from "./motion.js";
import { decimal, phrase } from "./wording.js";

const LOG_LINES = 30;

/** @type {{ bubble?: HTMLElement, toast?: { text: string } }} One of each shows at a time. */
const showing = {};

/** @param {string} text */
export function announce(text) {
  const log = document.getElementById("announcer");
  if (!log || !text) return;
  log.append(h("p", {}, text));
  if (log.childElementCount > LOG_LINES) log.firstElementChild?.remove();
}

/**
 * A short remark beside what the player just pressed.
 * @param {Element} anchor
 * @param {string} text
 */
export function bubble(anchor, text) {
  const box = anchor.getBoundingClientRect();
  const below = box.top < 110;
  const element = h("div", { class: "bubble", "aria-hidden": true }, text);
  element.classList.toggle("upside-down", Boolean(anchor.closest(".upside-down")));
  showing.bubble?.remove();
  showing.bubble = (anchor.closest("dialog") ?? document.body).appendChild(element);
  const { offsetWidth: width, offsetHeight: height } = element;
  element.style.left = `${Math.max(8, Math.min(innerWidth - width - 8, box.left + (box.width - width) / 2))}px`;
  element.style.top = `${below ? box.bottom + 8 : box.top - height - 8}px`;
  animate(element, { scale: [0.8, 1], opacity: [0, 1] }, 140, { easing: SPRING });
  setTimeout(() => element.remove(), 1100 + text.length * 25);
  announce(text);
}

/**
 * News that belongs to no one control.
 * @param {string} text
 */
export function toast(text) {
  const shown = { text };
  showing.toast = shown;
  changed();
  const hide = () => {
    if (showing.toast === shown) showing.toast = undefined;
    changed();
  };
  setTimeout(hide, 3000 + text.length * 50);
}

export const toastText = () => showing.toast?.text;

/** @param {Error} error One whose message is fit to show. */
export const tellOf = (error) => toast(error.message);

/** @param {number} ms */
export function duration(ms) {
  return ms < 1000 ? phrase("{ms} ms", { ms }) : phrase("{seconds} s", { seconds: Number((ms / 1000).toFixed(2)) });
}

/** @param {number} ms Shown in seconds, to a tenth. */
export function timeText(ms) {
  return phrase("{seconds} s", { seconds: decimal(ms / 1000, 1) });
}

/** @param {number} ms */
export function stopwatch(ms) {
  const seconds = Math.max(0, Math.floor(ms / 1000));
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/**
 * @param {{ name(seat: number): string }} table
 * @param {import("../protocol.js").Race} race
 */
export function raceText(table, { winner, margin }) {
  return margin
    ? phrase("{name} was first by {time}", { name: table.name(winner), time: duration(margin) })
    : phrase("A dead heat: it goes to {name}", { name: table.name(winner) });
}

/**
 * @param {{ name(seat: number): string }} table
 * @param {import("../types.js").Refusal} refusal
 */
export function refusalText(table, { message, race }) {
  return race && race.margin < 2000 ? `${message} ${raceText(table, race)}.` : message;
}
