/** Sends actions with the timing that the judge needs, and matches each to its answer. */

import { inputAt } from "./kit/input.js";

/** @import { Frame, Refusal } from "./types.js" */

const OFFLINE = { code: "offline", message: "Not connected. Trying again…" };

export class Actions {
  /** @type {Map<number, (refusal: Refusal | null) => void>} */
  #waiting = new Map();
  /** @type {{ seq: number, at: number }[]} Newest first. */
  #painted = [];
  #ref = 0;

  /** @param {(message: object) => boolean} send */
  constructor(send) {
    this.send = send;
  }

  /**
   * @param {number} seat
   * @param {object} action
   * @returns {Promise<Refusal | null>}
   */
  act(seat, action) {
    const ref = ++this.#ref;
    const seen = this.#painted.find(({ at }) => at <= inputAt);
    const timing = seen && { seen: seen.seq, after: Math.round(inputAt - seen.at) };
    if (!this.send({ type: "act", seat, action, ref, ...timing })) return Promise.resolve(OFFLINE);
    return new Promise((resolve) => this.#waiting.set(ref, resolve));
  }

  /** @param {Frame} frame One that has just been put into the page. */
  shown({ seq, ack }) {
    if (ack) this.answer(ack, null);
    if (document.hidden) return;
    requestAnimationFrame(() => {
      this.#painted = [{ seq, at: performance.now() }, ...this.#painted.slice(0, 7)];
    });
  }

  /**
   * @param {number | null} ref
   * @param {Refusal | null} refusal
   * @returns {boolean} Whether an action was waiting for it.
   */
  answer(ref, refusal) {
    if (ref === null) return false;
    this.#waiting.get(ref)?.(refusal);
    return this.#waiting.delete(ref);
  }

  /** After a lost connection or a new match, old frames and unanswered actions mean nothing. */
  reset() {
    this.#painted = [];
    for (const ref of this.#waiting.keys()) this.answer(ref, OFFLINE);
  }
}
