/** Typing the numbers of tiles. */

import { later } from "./timers.js";

const PAUSE_MS = 600;

/**
 * Reads tile numbers from digit keys. Where 1 may be the start of 12, it waits for a digit, a space or a pause, and
 * Backspace erases it meanwhile.
 * @param {AbortSignal} signal
 * @param {number} top
 * @param {(number: number) => void} typed
 * @param {(isWaiting: boolean) => void} waits Told when such a wait begins and ends, so that the 1 can be shown.
 * @returns {(key: string) => (() => void) | null}
 */
export function numberKeys(signal, top, typed, waits) {
  let timer = 0;

  function erase() {
    clearTimeout(timer);
    timer = 0;
    waits(false);
  }

  function settle(digit = -1) {
    const joins = timer && digit >= 0 && 10 + digit <= top;
    if (timer) {
      erase();
      typed(joins ? 10 + digit : 1);
    }
    if (joins || digit < 0) return;
    if (digit !== 1 || top <= 9) return typed(digit);
    timer = later(signal, PAUSE_MS, settle);
    waits(true);
  }

  return (key) => {
    if (/^\d$/.test(key)) return () => settle(Number(key));
    if (key === "Space") return () => settle();
    return key === "Backspace" && timer ? erase : null;
  };
}
