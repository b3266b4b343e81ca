/** One socket to a table, kept alive through sleep, reloads and restarts. */

/** @import { Message, Request } from "../protocol.js" */

/**
 * @typedef {object} Owner
 * @property {() => Request} hello The first message on each new socket.
 * @property {(message: Message) => void} heard
 * @property {() => void} slow Something that was sent has gone unanswered, and so has a probe.
 * @property {() => void} lost The socket is gone, and another will be tried.
 */

const PROBE_AFTER_MS = 700;
const SLOW_AFTER_PROBE_MS = 900;
const LOST_AFTER_SLOW_MS = 4000;
/** The server sends pings more often than this. */
const QUIET_MS = 7000;
const OPENING_MS = 8000;
const LONGEST_RETRY_MS = 2000;

export class Connection {
  /** @type {WebSocket | null} */
  #socket = null;
  #timer = 0;
  #failures = 0;
  #isStopped = false;
  #awaitsAnswer = false;
  /** The last `room` message, as text, since its reader translates it in place. */
  #room = "";

  /**
   * @param {Owner} owner
   * @param {() => WebSocket} openSocket
   */
  constructor(owner, openSocket) {
    this.owner = owner;
    this.openSocket = openSocket;
    this.#open();
  }

  /**
   * Nothing is kept to send later: by then it would answer a table that has moved on.
   * @param {Request} request
   */
  send(request) {
    if (!this.#write(request)) return false;
    if (!this.#awaitsAnswer) this.#after(PROBE_AFTER_MS, () => this.#probe());
    this.#awaitsAnswer = true;
    return true;
  }

  /** A socket that died in a phone's sleep still looks open, so ask it something. */
  wake() {
    if (this.#isStopped) return;
    if (this.#socket) this.send({ type: "sync" });
    else this.#open();
  }

  stop() {
    this.#isStopped = true;
    this.#drop();
  }

  /** @param {Request} request */
  #write(request) {
    if (!this.#socket || this.#socket.readyState !== this.#socket.OPEN) return false;
    this.#socket.send(JSON.stringify(request));
    return true;
  }

  #open() {
    const socket = this.openSocket();
    this.#socket = socket;
    this.#after(OPENING_MS, () => this.#retry());
    socket.onopen = () => this.#write(this.owner.hello());
    socket.onclose = () => this.#retry();
    socket.onmessage = ({ data }) => {
      const message = this.#read(data);
      this.#failures = 0;
      // The server times the whole trip by this, since a proxy may answer its pings.
      if (message.type === "echo") return void this.#write({ type: "echo", nonce: message.nonce });
      if (isAnswer(message)) this.#awaitsAnswer = false;
      if (!this.#awaitsAnswer) this.#after(QUIET_MS, () => this.#probe());
      this.owner.heard(message);
    };
  }

  /**
   * @param {string} text
   * @returns {Message}
   */
  #read(text) {
    const message = JSON.parse(text);
    if (message.type === "room") this.#room = text;
    if (message.type !== "changes") return message;
    const room = JSON.parse(this.#room);
    for (const change of message.changes) apply(change, room);
    this.#room = JSON.stringify(room);
    return room;
  }

  /** An answer may rightly be slow, as when an action waits for the judge. A probe's never is. */
  #probe() {
    this.#awaitsAnswer = true;
    this.#write({ type: "probe" });
    this.#after(SLOW_AFTER_PROBE_MS, () => {
      this.#after(LOST_AFTER_SLOW_MS, () => this.#retry());
      this.owner.slow();
    });
  }

  #retry() {
    this.#drop();
    this.#after(Math.min(LONGEST_RETRY_MS, 150 * 2 ** this.#failures++) * (0.5 + Math.random()), () => this.#open());
    this.owner.lost();
  }

  #drop() {
    clearTimeout(this.#timer);
    this.#awaitsAnswer = false;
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

/**
 * @param {import("../protocol.js").Change} change
 * @param {any} room
 */
function apply({ path, value, span }, room) {
  const holder = path.slice(0, -1).reduce((part, name) => part[name], room);
  const last = path[path.length - 1];
  if (span) holder[last].splice(span[0], span[1] - span[0], .../** @type {unknown[]} */ (value));
  else holder[last] = value;
}

/**
 * Only an answer shows that the link works in both directions.
 * @param {Message} message
 */
export function isAnswer(message) {
  return message.type === "frame"
    ? message.ack != null
    : ["welcome", "door", "done", "refused", "error"].includes(message.type);
}
