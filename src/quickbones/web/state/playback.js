/** A place in a replay, whose frames come a page at a time. Only the page on show and the next are kept. */

/** @import { Frame, ReplayPage, ReplaySummary } from "../protocol.js" */

/** @typedef {{ entries: number } | { time: number }} Place */

/**
 * @typedef {object} Viewer
 * @property {(frame: Frame) => void} show
 * @property {() => void} change
 * @property {(error: Error) => void} fail
 */

export class Playback {
  state = { time: 0, entries: 0, speed: 1, isPlaying: false, isLoading: false };
  /** @type {Map<number, Promise<Frame[]>>} */
  #pages = new Map();
  #page = 0;
  /** @type {Frame[]} */
  #frames = [];
  #index = 0;
  /** @type {Place | null} */
  #wanted = null;
  #loading = Promise.resolve();

  /**
   * @param {Pick<ReplaySummary, "page_times" | "page_entries" | "duration">} summary
   * @param {(page: number) => Promise<ReplayPage>} fetchPage
   * @param {Viewer} viewer
   */
  constructor(summary, fetchPage, viewer) {
    this.summary = summary;
    this.fetchPage = fetchPage;
    this.viewer = viewer;
  }

  /**
   * A slider asks for many places a second, so only the latest is loaded.
   * @param {Place} place
   */
  seek(place) {
    this.#wanted = place;
    if ("time" in place) this.state.time = place.time;
    if (!this.state.isLoading) this.#loading = this.#load(() => this.#goToWanted());
    return this.#loading;
  }

  /** @param {boolean} isPlaying */
  setPlaying(isPlaying) {
    if (isPlaying && !this.state.isLoading && (this.#isAtEnd() || !this.#frames.length)) this.seek({ time: 0 });
    this.state.isPlaying = isPlaying;
    this.viewer.change();
  }

  /** @param {number} ms Of the viewer's time. */
  advance(ms) {
    const { state } = this;
    if (!state.isPlaying || state.isLoading) return;
    state.time = Math.min(this.summary.duration, state.time + ms * state.speed);
    const isDue = (/** @type {Frame} */ { at }) => at <= state.time || state.time === this.summary.duration;
    while (this.#index + 1 < this.#frames.length && isDue(this.#frames[this.#index + 1])) {
      this.#show(this.#frames[++this.#index]);
    }
    if (this.#isAtEnd()) state.isPlaying = false;
    else if (this.#index === this.#frames.length - 1) this.#loading = this.#load(() => this.#turnPage());
    this.viewer.change();
  }

  #isAtEnd() {
    return this.#page === this.summary.page_times.length - 1 && this.#index === this.#frames.length - 1;
  }

  /** @param {() => Promise<void>} work */
  async #load(work) {
    this.state.isLoading = true;
    try {
      await work();
    } catch (error) {
      this.#wanted = null;
      this.state.isPlaying = false;
      this.viewer.fail(/** @type {Error} */ (error));
    }
    this.state.isLoading = false;
    this.viewer.change();
  }

  async #turnPage() {
    // A page's first frame repeats the last of the page before.
    await this.#open(this.#page + 1);
    await this.#goToWanted();
  }

  async #goToWanted() {
    const { page_times: times, page_entries: size } = this.summary;
    while (this.#wanted) {
      const place = this.#wanted;
      const page = "time" in place ? times.findLastIndex((at) => at <= place.time) : Math.floor(place.entries / size);
      await this.#open(Math.max(0, Math.min(times.length - 1, page)));
      if (place !== this.#wanted) continue;
      this.#wanted = null;
      const reached = ({ at, seq } = this.#frames[0]) => ("time" in place ? at <= place.time : seq <= place.entries);
      this.#index = Math.max(0, this.#frames.findLastIndex(reached));
      const frame = this.#frames[this.#index];
      this.state.time = "time" in place ? place.time : frame.at;
      this.#show({ ...frame, events: [] });
    }
  }

  /** @param {number} page */
  async #open(page) {
    for (const kept of this.#pages.keys()) if (kept !== page && kept !== page + 1) this.#pages.delete(kept);
    this.#frames = await this.#fetch(page);
    [this.#page, this.#index] = [page, 0];
    if (page + 1 < this.summary.page_times.length) this.#fetch(page + 1);
  }

  /** @param {number} page */
  #fetch(page) {
    const frames = this.#pages.get(page) ?? this.fetchPage(page).then((answer) => answer.frames);
    this.#pages.set(page, frames);
    frames.catch(() => this.#pages.delete(page));
    return frames;
  }

  /** @param {Frame} frame */
  #show(frame) {
    this.state.entries = frame.seq;
    this.viewer.show(frame);
  }
}
