/** State that lasts for a moment: a line of news, or a control that is not ready to be pressed. */

import { laterThanPaint } from "../../../web/kit/timers.js";

/** Longer than the gap in a double tap. */
export const SETTLE_MS = 320;

/**
 * @template {object} State
 * @param {AbortSignal} signal
 * @param {State} state As it is at rest.
 * @param {() => void} draw Called when a field has gone back to rest.
 */
export function moments(signal, state, draw) {
  const rest = { ...state };
  /** @type {Map<keyof State, () => void>} */
  const latest = new Map();
  /**
   * @template {keyof State} Field
   * @param {Field} field
   * @param {State[Field]} value
   * @param {number} ms
   */
  return (field, value, ms = SETTLE_MS) => {
    const end = () => {
      if (latest.get(field) !== end) return;
      state[field] = rest[field];
      draw();
    };
    state[field] = value;
    latest.set(field, end);
    laterThanPaint(signal, ms, end);
  };
}

/**
 * @param {Element} control
 * @param {boolean} ignores
 */
export function showIgnoring(control, ignores) {
  if (ignores) control.setAttribute("aria-disabled", "true");
  else control.removeAttribute("aria-disabled");
}
