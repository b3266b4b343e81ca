/** Chooses which of a table's pages to show, and fetches its code. */

import { gameNamed } from "../games.js";
import { closeDialog } from "../kit/dialog.js";
import { h, later, lifeWithin, put } from "../kit/dom.js";
import { lazy } from "../kit/lazy.js";
import { load, save } from "../kit/saved.js";
import { settle } from "../kit/settle.js";
import { phrase } from "../kit/wording.js";
import { hasTv } from "../state/night.js";
import { failure, trouble } from "./chrome.js";
import { showLinkTrouble, shutOutPage } from "./cut-off.js";
import { matchScreen } from "./match.js";

/** @import { Visit } from "../state/visit.js" */

const TV_RESULT_MS = 15_000;

const doorCode = lazy(async () => (await import("./door.js")).doorScreen, "web/css/door.css");
const lobbyCode = lazy(async () => (await import("./lobby.js")).lobbyScreen, "web/css/lobby.css");
const welcomeCode = lazy(async () => (await import("./welcome.js")).welcomeScreen, "web/css/welcome.css");
const betweenCode = lazy(async () => (await import("./night/tv.js")).betweenGamesScreen, "web/css/night/tv.css");
const arrivalCode = lazy(async () => (await import("./night/arrival.js")).arrivalScreen, "web/css/night/arrival.css");
const teachingCode = lazy(
  async () => (await import("./night/teaching.js")).teachingScreen,
  "web/css/night/teaching.css",
);
const finaleCode = lazy(async () => (await import("./night/finale.js")).finaleScreen, "web/css/night/finale.css");

/**
 * @param {AbortSignal} signal
 * @param {Visit} visit
 */
export function tableScreen(signal, visit) {
  const element = h("div", "room");
  const state = { page: "", life: lifeWithin(signal), failure: /** @type {unknown} */ (null) };
  const [arrival, hasShownResult] = [arrivalStep(visit, draw), resultTimer(signal, draw)];

  /**
   * @template T
   * @param {import("../kit/lazy.js").Lazy<T>} part
   */
  function need(part) {
    const fail = (/** @type {unknown} */ error) => {
      state.failure = error;
    };
    if (!part.loaded) part.load().catch(fail).then(draw);
    return part.loaded;
  }

  /** @returns {[name: string, build: (signal: AbortSignal) => HTMLElement]} */
  function wantedPage() {
    const { shutOut, door, room } = visit.state;
    if (shutOut) return [`out ${shutOut.code}`, () => shutOutPage(visit, shutOut)];
    if (state.failure) return ["failed", () => failure(state.failure)];
    /** @type {ReturnType<typeof wantedPage>} */
    const joining = ["joining", () => trouble(phrase("Finding the table…"))];
    const doorPage = door && need(doorCode);
    if (doorPage) return ["door", (life) => doorPage(life, visit)];
    if (!room) return joining;
    const isTv = visit.self.role === "tv";
    // A lobby fetches its game's board too, so that no count-in is spent waiting for it.
    const play = need(gameNamed(room.match?.game ?? room.game).play);
    const { night } = room;
    const newcomer = arrival.whoIsArriving();
    if (newcomer) {
      const page = need(arrivalCode);
      return page ? [`arrival ${newcomer.id}`, (life) => page(life, visit, newcomer.id, arrival.finish)] : joining;
    }
    // A TV moves on to the standings by itself.
    if (room.match && !(isTv && hasShownResult(room.match) && night.standings.length > 0))
      return play ? [`match ${room.match.id} ${isTv}`, (life) => matchScreen(life, visit, play)] : joining;
    if (night.learning) {
      const teaching = need(teachingCode);
      return teaching && play ? [`teaching ${room.game} ${isTv}`, (life) => teaching(life, visit, play)] : joining;
    }
    const hasScoreboard = night.standings.length > 0 || (night.bracket[0]?.length ?? 0) > 1;
    const kind = night.is_finished ? "finale" : !isTv ? "lobby" : hasScoreboard ? "between" : "welcome";
    const page = need({ finale: finaleCode, lobby: lobbyCode, between: betweenCode, welcome: welcomeCode }[kind]);
    return page ? [`${kind} ${isTv}`, (life) => page(life, visit)] : joining;
  }

  function draw() {
    if (signal.aborted) return;
    const [page, build] = wantedPage();
    if (page === state.page) return;
    // A page stays until the code for the next has come, but it hears no more of a room that it is not for.
    if (page === "joining" && visit.state.room && state.page !== "") {
      state.life.abort();
      state.page = "loading";
      return;
    }
    const replacesControls = state.page !== "" && state.page !== "joining";
    state.life.abort();
    // Settings stays open over a table that is drawn afresh in another language.
    if (state.page !== "") closeDialog();
    Object.assign(state, { page, life: lifeWithin(signal) });
    put(element, build(state.life.signal));
    if (replacesControls && !visit.state.room?.match) settle(element);
  }

  // This listens before any page does, so a page never hears of a room that it is not for.
  visit.listen(signal, { change: draw });
  draw();
  showLinkTrouble(signal, visit);
  return element;
}

/**
 * A nameless player who joins a table with a TV is first asked for a name, once.
 * @param {Visit} visit
 * @param {() => void} changed
 */
function arrivalStep(visit, changed) {
  const key = () => `arrived.${visit.state.code}`;
  /** @type {boolean | undefined} Settled by the first news of the room, since a name is sent as it is typed. */
  let isArriving;
  return {
    whoIsArriving() {
      const { person, chairs, role } = visit.self;
      const isNameless = role !== "tv" && visit.state.role === "play" && person?.named === false;
      isArriving ??= hasTv(visit.room) && isNameless && !load(key(), false, "sessionStorage");
      if (!person || chairs.length) isArriving = false;
      return isArriving ? person : undefined;
    },
    finish() {
      isArriving = false;
      save(key(), true, "sessionStorage");
      changed();
    },
  };
}

/**
 * @param {AbortSignal} signal
 * @param {() => void} changed
 * @returns {(match: import("../protocol.js").MatchInfo) => boolean} Whether its result has been up for long enough.
 */
function resultTimer(signal, changed) {
  const result = { match: "", isRead: false };
  return ({ id, outcome }) => {
    // Restoring a backup can undo a match's end.
    if (!outcome) result.match = "";
    else if (result.match !== id) {
      Object.assign(result, { match: id, isRead: false });
      later(signal, TV_RESULT_MS, () => {
        result.isRead ||= result.match === id;
        changed();
      });
    }
    return result.match === id && result.isRead;
  };
}
