/** Runs `quickbones.site` for the page. Calls go into Python one at a time, each after the last one's saves. */

import { database, setScope } from "./database.js";
import { DownloadError, startPython } from "./python.js";

/** @import { FromWorker, ToWorker } from "./messages.js" */

/** Longer than any wait that a room asks for while it is open. */
const IDLE_MS = 60_000;

/** @param {FromWorker} message */
const tell = (message) => postMessage(message);
const now = () => Math.floor(performance.now());

const page = {
  now,
  /** @type {(socket: number, text: string) => void} */
  send: (socket, text) => tell({ type: "text", socket, text }),
  /** @param {number} socket */
  close: (socket) => tell({ type: "close", socket }),
  log: console.error,
};

/** @param {MessageEvent<ToWorker & { type: "start" }>} firstMessage */
async function start({ data }) {
  // Pyodide avoids a crash of WebKit's on iPads. It tells one from a Mac by this, which a worker does not have.
  Object.defineProperty(navigator, "maxTouchPoints", { value: data.touchPoints });
  setScope(data.scope);
  const { python, build } = await startPython((loaded, total) => tell({ type: "progress", loaded, total }));
  const [driver, answers] = python.pyimport("quickbones.site.assembly").assemble(build, database, page);
  tell({ type: "ready" });
  return { python, driver, answers };
}

/** @typedef {Awaited<ReturnType<typeof start>>} Parts */

const started = new Promise((resolve) => addEventListener("message", resolve, { once: true })).then(start);
let queue = started.then(
  () => {},
  (error) => {
    console.warn(error);
    tell({ type: "failed", cause: error instanceof DownloadError ? "network" : "browser" });
    return new Promise(() => {});
  },
);
let timer = 0;

/** @param {(parts: Parts) => Promise<void>} call */
function inTurn(call) {
  const run = async () => {
    const parts = await started;
    await call(parts);
    clearTimeout(timer);
    const wait = Number(parts.driver.next_wake) - now();
    if (wait < IDLE_MS) timer = setTimeout(() => inTurn(({ driver }) => driver.wake()), wait);
  };
  // The room in memory may now be ahead of what is saved, so the page starts again from the database.
  const crash = (/** @type {unknown} */ error) => {
    console.error(error);
    tell({ type: "failed", cause: "crash" });
  };
  queue = queue.then(run).catch(crash);
}

/**
 * @param {Parts} parts
 * @param {ToWorker} message
 */
async function obey({ python, driver, answers }, message) {
  if (message.type === "start") return;
  if (message.type === "text") return driver.receive(message.socket, message.text);
  if (message.type === "close") return driver.hang_up(message.socket);
  if (message.type === "hidden") return driver.set_hidden(message.isHidden);
  const sent = python.toPy(message.body);
  const answer = await answers.answer(message.path, sent.tobytes());
  const [status, body] = answer.toJs();
  sent.destroy();
  answer.destroy();
  tell({ type: "answer", id: message.id, status, body });
}

addEventListener("message", ({ data }) => inTurn((parts) => obey(parts, data)));
