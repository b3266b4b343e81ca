/** The page's end of the worker that runs the rooms. It offers what a server would: sockets and requests. */

import { changed } from "../../web/kit/changes.js";
import { siteScope } from "../../web/kit/storage-prefix.js";
import { phrase } from "../../web/kit/wording.js";

/** @import { FromWorker, ToWorker } from "./messages.js" */

const FAILURES = {
  network: () => phrase("The game could not be downloaded. Check the connection, and try again."),
  browser: () =>
    phrase("This browser cannot run the game by itself. It needs Safari 16.4, Chrome 112 or Firefox 115, or newer."),
  crash: () => phrase("The game has stopped. Reload the page, and it carries on."),
};

/** As much of a WebSocket as `state/connection.js` uses. */
class Socket {
  OPEN = 1;
  readyState = 0;
  /** @type {(() => void) | null} */
  onopen = null;
  /** @type {(() => void) | null} */
  onclose = null;
  /** @type {((event: { data: string }) => void) | null} */
  onmessage = null;

  /**
   * @param {(text: string) => void} send
   * @param {() => void} close
   */
  constructor(send, close) {
    this.send = send;
    this.close = close;
  }
}

class Engine {
  /** Sizes are in bytes. */
  state = { loaded: 0, total: 0, isStarting: false, isReady: false };
  /** @type {Worker | undefined} */
  #worker;
  /** @type {Promise<void> | undefined} */
  #starting;
  /** @type {Map<number, Socket>} */
  #sockets = new Map();
  /** @type {Map<number, (response: Response) => void>} */
  #requests = new Map();
  #number = 0;

  constructor() {
    document.addEventListener("visibilitychange", () => this.#tellIfHidden());
    // WebKit freezes a page that it keeps for Back, even in the middle of a save, which would block every other page.
    addEventListener("pagehide", ({ persisted }) => persisted && this.state.isReady && this.#stop("crash"));
  }

  /** After a failure, the next call starts a new worker, which finds the tables as they were saved. */
  start() {
    this.#starting ??= new Promise((resolve, reject) => {
      /** @param {keyof typeof FAILURES} cause */
      const fail = (cause) => {
        reject(new Error(FAILURES[cause]()));
        this.#stop(cause);
      };
      const canRun = ["WebAssembly", "Worker", "DecompressionStream"].every((name) => name in globalThis);
      if (!canRun) return queueMicrotask(() => fail("browser"));
      this.#worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
      this.#worker.onerror = (event) => fail(event.message ? "crash" : "network");
      this.#worker.onmessage = (/** @type {MessageEvent<FromWorker>} */ { data }) => {
        if (data.type === "failed") return fail(data.cause);
        if (data.type === "ready") resolve();
        this.#hear(data);
      };
      this.#post({ type: "start", touchPoints: navigator.maxTouchPoints, scope: siteScope() });
      this.#update({ isStarting: true });
    });
    return this.#starting;
  }

  openSocket() {
    const number = ++this.#number;
    const socket = new Socket(
      (text) => this.#post({ type: "text", socket: number, text }),
      () => this.#sockets.delete(number) && this.#post({ type: "close", socket: number }),
    );
    this.#sockets.set(number, socket);
    const open = () => {
      socket.readyState = socket.OPEN;
      socket.onopen?.();
    };
    this.start().then(open, () => {});
    return /** @type {WebSocket} */ (/** @type {unknown} */ (socket));
  }

  /**
   * @param {string} path
   * @param {Blob} file
   * @returns {Promise<Response>}
   */
  async request(path, file) {
    const body = new Uint8Array(await file.arrayBuffer());
    try {
      await this.start();
    } catch (error) {
      return failure(/** @type {Error} */ (error).message);
    }
    const id = ++this.#number;
    this.#post({ type: "request", id, path, body });
    return new Promise((resolve) => this.#requests.set(id, resolve));
  }

  /** @param {FromWorker} message */
  #hear(message) {
    switch (message.type) {
      case "text":
        return this.#sockets.get(message.socket)?.onmessage?.({ data: message.text });
      case "close":
        return this.#sockets.get(message.socket)?.onclose?.();
      case "answer":
        this.#requests.get(message.id)?.(new Response(message.body, { status: message.status }));
        return this.#requests.delete(message.id);
      case "progress":
        return this.#update({ loaded: message.loaded, total: message.total });
      case "ready":
        this.#tellIfHidden();
        return this.#update({ isStarting: false, isReady: true });
    }
  }

  /** @param {keyof typeof FAILURES} cause */
  #stop(cause) {
    this.#worker?.terminate();
    this.#worker = this.#starting = undefined;
    for (const answer of this.#requests.values()) answer(failure(FAILURES[cause]()));
    this.#requests.clear();
    for (const socket of [...this.#sockets.values()]) socket.onclose?.();
    this.#update({ loaded: 0, isStarting: false, isReady: false });
  }

  #tellIfHidden() {
    this.#post({ type: "hidden", isHidden: document.hidden });
  }

  /** @param {ToWorker} message */
  #post(message) {
    this.#worker?.postMessage(message);
  }

  /** @param {Partial<Engine["state"]>} changes */
  #update(changes) {
    Object.assign(this.state, changes);
    changed();
  }
}

/** @param {string} text Already in the player's language. */
function failure(text) {
  return new Response(JSON.stringify({ wording: { id: "{text}", params: { text } } }), { status: 503 });
}

export const engine = new Engine();
