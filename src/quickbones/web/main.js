/** Shows the screen that the address names, and keeps the visit to a table for as long as a screen needs it. */

import { gameNamed, loadGames } from "./games.js";
import { closeDialog } from "./kit/dialog.js";
import { button, h, put } from "./kit/dom.js";
import { prefs, prefsNews, rereadPrefs } from "./kit/saved.js";
import { guardDoubleTaps } from "./kit/settle.js";
import { toast } from "./kit/speak.js";
import { phrase } from "./kit/wording.js";
import { topBar, trouble } from "./screens/chrome.js";
import { homeScreen } from "./screens/home.js";
import { codeHint, joinForm } from "./screens/invite.js";
import { tableScreen } from "./screens/table.js";
import { readAddress, tableHash } from "./state/address.js";
import { Visit } from "./state/visit.js";
import { watchForUpgrade } from "./upgrade.js";

/** @import { Address, NewTable, TableAddress } from "./state/address.js" */

const ASK_BUILD_MS = 60_000;

const app = /** @type {HTMLElement} */ (document.getElementById("app"));
const state = {
  address: readAddress(location.hash),
  screen: new AbortController(),
  /** @type {{ visit: Visit, life: AbortController } | null} */
  table: null,
};
/** @type {ReturnType<typeof watchForUpgrade>} */
let upgrade;

function openSocket() {
  const url = new URL("ws", document.baseURI);
  url.protocol = url.protocol.replace("http", "ws");
  return new WebSocket(url);
}

/** @param {TableAddress | NewTable} where */
function beginVisit(where) {
  const [visit, life] = [new Visit(where, openSocket), new AbortController()];
  const change = () => {
    upgrade.note(visit.state.build);
    if (visit.state.hasLeft) location.hash = "#/";
    else if (state.address.page === "new" && visit.state.code) {
      // So that a reload, or Back, returns to this table and does not make another.
      history.replaceState(null, "", tableHash(visit.state));
      state.address = readAddress(location.hash);
    }
  };
  visit.listen(life.signal, { change, notice: toast });
  life.signal.addEventListener("abort", () => visit.close());
  return { visit, life };
}

/**
 * A review that was opened from a table has that table in its history entry, and so stays connected to it.
 * @param {Address} address
 * @returns {TableAddress | NewTable | undefined}
 */
function tableFor(address) {
  if (address.page === "replay") return history.state?.table;
  if (address.page === "new") return address.create;
  return address.page === "table" ? address.table : undefined;
}

/** @param {Address} address */
function visitFor(address) {
  const [where, held] = [tableFor(address), state.table?.visit.state];
  if (!(where && "code" in where && held && !held.hasLeft && tableHash(where) === tableHash(held))) {
    state.table?.life.abort();
    state.table = where ? beginVisit(where) : null;
  }
  return state.table?.visit;
}

/**
 * @param {Address} address
 * @param {Visit | undefined} visit
 * @param {AbortSignal} signal
 */
async function screenFor(address, visit, signal) {
  if (address.page === "replay") {
    const { replayScreen } = await import("./screens/replay.js").catch(cannotLoad);
    return replayScreen(signal, address, visit);
  }
  if (address.page === "practice") {
    const game = gameNamed(address.game);
    const page = await game.client.practice?.(signal).catch(cannotLoad);
    if (signal.aborted) return null;
    return h("div", "screen", topBar(signal, { title: phrase("{game} practice", { game: game.title }), game }), page);
  }
  if (visit) return tableScreen(signal, visit);
  return address.page === "bad_code" ? trouble(codeHint(), joinForm()) : homeScreen(signal);
}

/** @returns {never} */
function cannotLoad() {
  throw new Error(phrase("This page could not be loaded. Is Quickbones still running?"));
}

/** @param {unknown} error */
function failure(error) {
  return trouble(
    error,
    button("primary", phrase("Try again"), () => location.reload()),
  );
}

async function route() {
  state.screen.abort();
  state.screen = new AbortController();
  const { signal } = state.screen;
  closeDialog();
  state.address = readAddress(location.hash);
  // The old screen is no longer live, so it must not stay while the new one loads.
  put(app, h("h1", "waiting", phrase("Loading…")));
  const screen = await screenFor(state.address, visitFor(state.address), signal).catch(failure);
  if (signal.aborted) return;
  put(app, screen);
  scrollTo(0, 0);
}

function isBusy() {
  const visit = state.table?.visit.state;
  if (!visit) return state.address.page === "practice";
  // A tab that has given way to another would take the seat back by reloading.
  return visit.link !== "up" || visit.unsavedNames.size > 0 || Boolean(visit.room?.match && !visit.room.match.outcome);
}

function applyPrefs() {
  document.documentElement.dataset.faces = prefs.faces;
  document.documentElement.classList.toggle("calm", prefs.calm);
}

applyPrefs();
prefsNews.addEventListener("change", applyPrefs);
addEventListener("storage", rereadPrefs);
guardDoubleTaps();
try {
  await loadGames();
  upgrade = watchForUpgrade(isBusy);
  // At a table, each welcome names the build.
  const askBuild = () => document.hidden || state.table || upgrade.ask();
  const wake = () => document.hidden || (state.table ? state.table.visit.wake() : askBuild());
  document.addEventListener("visibilitychange", wake);
  addEventListener("online", wake);
  setInterval(askBuild, ASK_BUILD_MS);
  addEventListener("hashchange", route);
  route();
} catch (error) {
  put(app, failure(error));
}
