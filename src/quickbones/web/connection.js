/** One socket to a table, kept alive through sleep, reloads and restarts. */

/** @import { Message } from "./types.js" */

const QUIET_MS = 10_000;
const ANSWER_MS = 4000;
const LONGEST_RETRY_MS = 2000;

export class Connection {
  /** @type {WebSocket | null} */
  #socket = null;
  #timer = 0;
  #failures = 0;
  #stopped = false;

  /**
   * @param {{ hello(): object, message(message: Message): void, lost(): void }} owner
   * @param {AbortSignal} signal
   */
  constructor(owner, signal) {
    this.owner = owner;
    const wake = () => document.hidden || this.#stopped || (this.#socket ? this.#probe() : this.#open());
    document.addEventListener("visibilitychange", wake, { signal });
    addEventListener("online", wake, { signal });
    signal.addEventListener("abort", () => this.stop());
    this.#open();
  }

  /**
   * Nothing is kept to send later: by then it would answer a table that has moved on.
   * @param {object} message
   */
  send(message) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return false;
    this.#socket.send(JSON.stringify(message));
    return true;
  }

  stop() {
    this.#stopped = true;
    this.#drop();
  }

  #open() {
    const url = new URL("ws", document.baseURI);
    url.protocol = url.protocol.replace("http", "ws");
    const socket = new WebSocket(url);
    this.#socket = socket;
    this.#after(2 * ANSWER_MS, () => this.#retry());
    socket.onopen = () => this.send(this.owner.hello());
    socket.onclose = () => this.#retry();
    socket.onmessage = ({ data }) => {
      this.#failures = 0;
      this.#after(QUIET_MS, () => this.#probe());
      this.owner.message(JSON.parse(data));
    };
  }

  /** A socket that died in a phone's sleep still looks open, so ask it something. */
  #probe() {
    if (this.send({ type: "sync" })) this.#after(ANSWER_MS, () => (document.hidden ? this.#probe() : this.#retry()));
  }

  #retry() {
    this.#drop();
    this.owner.lost();
    this.#after(Math.min(LONGEST_RETRY_MS, 150 * 2 ** this.#failures++) * (0.5 + Math.random()), () => this.#open());
  }

  #drop() {
    clearTimeout(this.#timer);
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onclose = this.#socket.onmessage = null;
    this.#socket.close();
    this.#socket = null;
  }

  /**
   * @param {number} ms
   * @param {() => void} run
   */
  #after(ms, run) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(run, ms);
  }
}
