/** The table's clock as this screen has been shown it, from the times on the frames. */

/** A frame that waited this long behind a frozen tab is old news. */
const STALE_MS = 1500;
/** A backlog arrives all at once. If frames stay late for longer than this, the link has become slower. */
const BACKLOG_MS = 1000;

export class TableClock {
  /** @type {number | undefined} The table's time less the page's. */
  #offset;
  /** @type {number | undefined} */
  #lateSince;

  now() {
    return this.#offset === undefined ? 0 : performance.now() + this.#offset;
  }

  /**
   * @param {import("../types.js").Frame} frame
   * @returns {boolean} Whether the frame is fresh enough to deserve its sounds and animations.
   */
  follow({ now, events }) {
    const isLate = this.#offset !== undefined && events.length > 0 && this.now() - now > STALE_MS;
    this.#lateSince = isLate ? (this.#lateSince ?? performance.now()) : undefined;
    if (this.#lateSince !== undefined && performance.now() - this.#lateSince < BACKLOG_MS) return false;
    this.#offset = now - performance.now();
    return true;
  }
}
