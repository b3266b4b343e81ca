/** When each frame was painted, so that an action can tell the judge what its player had seen. */

import { inputAt } from "../../kit/input.js";

const KEPT = 8;

export class Paints {
  /** @type {{ seq: number, at: number }[]} Newest first. */
  #painted = [];

  /** @param {number} seq Of a frame that has just been put into the page. */
  note(seq) {
    if (document.hidden) return;
    requestAnimationFrame(() => {
      this.#painted = [{ seq, at: performance.now() }, ...this.#painted.slice(0, KEPT - 1)];
    });
  }

  /** For the input that is being handled. */
  timing() {
    const seen = this.#painted.find(({ at }) => at <= inputAt);
    return seen && { seen: seen.seq, after: Math.round(inputAt - seen.at) };
  }

  /** After a lost connection, the frames' numbers may begin again. */
  forget() {
    this.#painted = [];
  }
}
