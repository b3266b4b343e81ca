/** Typing the numbers of tiles. */

import { later } from "./dom.js";

/**
 * Reads tile numbers from digit keys. Where 1 may be the start of 12, it waits for a digit, a space or a pause.
 * @param {AbortSignal} signal
 * @param {number} top
 * @param {(number: number) => void} typed
 * @returns {(key: string) => (() => void) | null}
 */
export function numberKeys(signal, top, typed) {
  let waiting = 0;
  const settle = (digit = -1) => {
    clearTimeout(waiting);
    const joins = waiting && digit >= 0 && 10 + digit <= top;
    if (waiting) typed(joins ? 10 + digit : 1);
    waiting = 0;
    if (joins || digit < 0) return;
    if (digit === 1 && top > 9) waiting = later(signal, 600, settle);
    else typed(digit);
  };
  return (key) => (/^\d$/.test(key) ? () => settle(Number(key)) : key === "Space" ? () => settle() : null);
}
