/** What a reader is looking at in a replay: a place in it, and perhaps one of its moments. The address follows. */

import { api } from "../../kit/api.js";
import { changed } from "../../kit/changes.js";
import { tellOf } from "../../kit/speak.js";
import { replayHash } from "../../state/address.js";
import { Playback } from "../../state/playback.js";
import { bestMoments } from "../../state/review.js";

/** @import { Frame, Highlight, ReplaySummary } from "../../protocol.js" */
/** @import { Board } from "../../types.js" */

/** Safari allows a page only so many changes of address. */
const ADDRESS_EVERY_MS = 400;
/** The slider and its clock need not be drawn with every frame of the board. */
const DRAW_EVERY_MS = 100;

export class Viewing {
  /** @type {Highlight | undefined} */
  moment;
  /** @type {Board | undefined} */
  #board;
  /** @type {Frame | undefined} */
  #frame;
  #isShown = () => false;
  #addressed;
  #addressTimer = 0;
  #ticker = 0;
  #drawnAt = 0;
  #linked;
  #linkedEntries;

  /**
   * @param {string} id
   * @param {ReplaySummary} summary
   * @param {number | null} entries As the address has it.
   */
  constructor(id, summary, entries) {
    const { highlights } = summary.review;
    const isLinked = (/** @type {Highlight} */ moment) => moment.entries === entries;
    this.id = id;
    this.highlights = highlights;
    this.#linkedEntries = entries;
    this.#linked =
      highlights[history.state?.moment] ?? bestMoments(highlights).find(isLinked) ?? highlights.find(isLinked);
    this.#addressed = `${entries ?? 0} -1`;
    this.moments = bestMoments(highlights, this.#linked);
    this.playback = new Playback(summary, (page) => api(`matches/${encodeURIComponent(id)}/pages/${page}`), {
      show: (frame) => this.#show(frame),
      change: () => this.#change(),
      fail: tellOf,
    });
  }

  get frame() {
    return this.#frame;
  }

  get entries() {
    return this.moment?.entries ?? this.playback.state.entries;
  }

  /**
   * @param {AbortSignal} signal
   * @param {boolean} startsAtBest Whether to open the best moment, if the address names no place.
   * @param {() => boolean} isLeaving
   */
  begin(signal, startsAtBest, isLeaving) {
    this.#isShown = () => !signal.aborted && !isLeaving();
    const first = this.#linked ?? (this.#linkedEntries === null && startsAtBest ? this.moments[0] : undefined);
    if (first) this.open(first);
    else this.playback.seek({ entries: this.#linkedEntries ?? 0 });
  }

  /**
   * @param {Board} board
   * @param {AbortSignal} signal
   */
  showOn(board, signal) {
    this.#board = board;
    signal.addEventListener("abort", () => {
      this.#board = undefined;
    });
    // Once it is in the page, and has a size.
    queueMicrotask(() => this.#frame && this.#show({ ...this.#frame, events: [] }));
  }

  /** @param {Highlight} moment */
  open(moment) {
    this.moment = moment;
    this.playback.seek({ entries: moment.entries });
    this.playback.setPlaying(false);
  }

  /** @param {number} time */
  seek(time) {
    this.#leaveMoment();
    this.playback.seek({ time });
    changed();
  }

  togglePlaying() {
    this.#leaveMoment();
    this.playback.setPlaying(!this.playback.state.isPlaying);
    cancelAnimationFrame(this.#ticker);
    this.#tick(performance.now());
    changed();
  }

  /** @param {number} last */
  #tick(last) {
    const now = performance.now();
    if (!this.#isShown() || !this.playback.state.isPlaying) return;
    // A tab that was hidden carries on where it was.
    this.playback.advance(Math.min(250, now - last));
    this.#ticker = requestAnimationFrame(() => this.#tick(now));
  }

  #leaveMoment() {
    if (this.moment) this.#board?.mark([]);
    this.moment = undefined;
  }

  /** @param {Frame} frame */
  #show(frame) {
    this.#frame = frame;
    if (!this.#isShown()) return;
    this.#board?.show(frame);
    if (!frame.events.length) this.#board?.mark(this.moment?.marks ?? []);
  }

  #change() {
    if (!this.#addressTimer) this.#writeAddress();
    if (this.playback.state.isPlaying && performance.now() - this.#drawnAt < DRAW_EVERY_MS) return;
    this.#drawnAt = performance.now();
    changed();
  }

  #writeAddress() {
    // Two moments can share an address, so the history entry also keeps which one it is.
    const moment = this.moment ? this.highlights.indexOf(this.moment) : -1;
    const place = `${this.entries} ${moment}`;
    this.#addressTimer = 0;
    if (!this.#isShown() || this.playback.state.isLoading || place === this.#addressed) return;
    // Back may have been pressed a moment ago, and the address be another page's already.
    if (!location.hash.startsWith(replayHash(this.id))) return;
    this.#addressed = place;
    history.replaceState({ ...history.state, moment }, "", replayHash(this.id, this.entries));
    this.#addressTimer = setTimeout(() => this.#writeAddress(), ADDRESS_EVERY_MS);
  }
}
