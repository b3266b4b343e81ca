/** A match in play: the game's board, and all that goes round it. */

import { TableClock } from "../clock.js";
import { gameNamed } from "../games.js";
import { closeDialog } from "../kit/dialog.js";
import { button, h, later, put, redraw, setText } from "../kit/dom.js";
import { stepIn } from "../kit/history.js";
import { iconButton } from "../kit/icons.js";
import { pop } from "../kit/motion.js";
import { load, save } from "../kit/saved.js";
import { leaveSoundToTv } from "../kit/sound.js";
import { topBar } from "./chrome.js";
import { curtain } from "./curtain.js";
import { qrCode } from "./invite.js";
import { openMenu } from "./menu.js";
import { replayScreen } from "./replay.js";
import { resultCard } from "./result.js";
import { nameTags } from "./tags.js";

/** @import { Board, Frame, Match, Table } from "../types.js" */
/** @import { Page, Visit } from "./room.js" */

/** Long enough to watch the last ring close or the last chain win. */
const RESULT_DELAY_MS = 1700;

/**
 * @param {AbortSignal} signal
 * @param {Visit} visit
 * @param {Match} first
 * @returns {Page}
 */
export function matchScreen(signal, visit, first) {
  const game = gameNamed(first.game);
  const match = () => visit.room.match ?? first;
  const seats = first.players.flatMap(({ member }, seat) => (member === visit.me ? seat : []));
  const alone = first.players.every(({ member }) => member === null || member === visit.me);
  const isLesson = visit.room.mode === "lesson";
  const you = seats.length === 1 ? seats[0] : undefined;
  const tags = nameTags(game, first.options, () => ({
    players: match().players,
    pings: alone ? {} : visit.pings,
    you,
  }));
  /** @type {Frame | undefined} */
  let latest;
  const clock = new TableClock();
  const now = () => (latest && match().paused ? latest.now : clock.now());

  const [banner, holder, tip] = [h("div", "banner"), h("div", "holder"), h("p", { role: "status" })];
  const skip = h("a", { class: "button plain", href: `#/new/${game.name}/bot` }, "Skip");
  const cover = curtain(signal, visit, game.client.goal(first.options), seats.length > 0);
  const bar = topBar({
    title: visit.room.day ? "Daily deal" : game.title,
    game,
    lead: iconButton("menu", "Menu", showMenu),
    middle: banner,
    onRead: readAside,
  });
  const body = h("div", "match-body", holder, cover.element);
  const aside =
    visit.role === "tv" && h("div", "tv-join", qrCode(visit.room), "Join with", h("strong", "code", visit.room.code));
  const element = h(
    "div",
    `screen match ${visit.role}`,
    bar,
    isLesson && h("div", "coach", tip, skip),
    h("div", "match-row", body, aside),
  );

  /** @type {{ table: Table, board: Board, life: AbortController } | undefined} */
  let seated;
  /** @type {ReturnType<typeof resultCard> | undefined} */
  let result;
  let ended = false;
  let sawPlay = false;
  signal.addEventListener("abort", () => {
    seated?.life.abort();
    leaveSoundToTv(false);
  });
  keepAwake(signal);

  const hasTv = () => seats.length > 0 && visit.room.members.some(({ role }) => role === "tv");
  const isPhone = () => Math.min(innerWidth, innerHeight) < 600;
  /** @returns {Table["mode"]} */
  const wantedMode = () => (hasTv() && load("controller", isPhone(), "sessionStorage") ? "controller" : "play");

  /** @param {Table["mode"]} mode */
  function seatBoard(mode) {
    seated?.life.abort();
    const life = new AbortController();
    const act = visit.actions.act.bind(visit.actions);
    const table = {
      ...tags,
      options: first.options,
      seats,
      viewpoint: seats[0] ?? 0,
      mode,
      act,
      now,
      signal: life.signal,
    };
    seated = { table, board: game.client.board(table), life };
    leaveSoundToTv(mode === "controller");
    put(holder, seated.board.element);
    if (latest) seated.board.show({ ...latest, events: [] });
    seated.board.element.focus({ preventScroll: true });
  }

  function showMenu() {
    const isController = seated?.table.mode === "controller";
    const switchMode = () => {
      save("controller", !isController, "sessionStorage");
      closeDialog();
      update();
    };
    const label = isController ? "Show the whole table here" : "Use this as a controller";
    readAside(openMenu(visit, !alone && !ended, hasTv() && button("", label, switchMode)));
  }

  /**
   * With nobody else in the match, it waits while the player reads. Afterwards the keys go back to the board.
   * @param {HTMLDialogElement} dialog
   */
  function readAside(dialog) {
    const pauses = alone && seats.length > 0 && !ended && !match().paused;
    if (pauses) visit.send({ type: "set_pause", paused: true });
    const resume = () => {
      if (pauses && !ended) visit.send({ type: "set_pause", paused: false });
      seated?.board.element.focus({ preventScroll: true });
    };
    dialog.addEventListener("close", resume, { signal });
  }

  function openReview() {
    const life = new AbortController();
    const { title } = document;
    const review = replayScreen(life.signal, first.id, { back: () => history.back(), room: visit.room, you });
    signal.addEventListener("abort", () => life.abort());
    element.replaceWith(review);
    stepIn(signal, () => {
      life.abort();
      review.replaceWith(element);
      document.title = title;
      result?.focus();
    });
  }

  function showResult() {
    if (!seated || !latest) return;
    result = resultCard(visit, game, seated.table, latest.view, { fresh: sawPlay, openReview });
    seated.board.element.inert = true;
    skip.hidden = true;
    body.append(result.element);
    result.focus();
  }

  function endIfOver() {
    if (ended || !latest || !match().outcome) return;
    ended = true;
    later(signal, sawPlay ? RESULT_DELAY_MS : 0, showResult);
  }

  function update() {
    const { players, outcome } = match();
    const mode = wantedMode();
    if (!seated || (seated.table.mode !== mode && !ended)) seatBoard(mode);
    tags.update();
    result?.update();
    cover.update(match(), latest && now());
    const gone = outcome ? -1 : players.findIndex((each) => !each.bot && !each.connected && !each.stand_in);
    const next = visit.room.seats.some(({ member }) => member === visit.me);
    redraw(banner, [gone, next], () =>
      seats.length
        ? gone >= 0 &&
          button("", h("span", {}, `Let a bot play for ${players[gone].name}`), () =>
            visit.send({ type: "stand_in", seat: gone }),
          )
        : visit.role !== "tv" && h("span", "muted", next ? "You play in the next game" : "Watching"),
    );
    endIfOver();
  }

  return {
    element,
    update,
    frame(frame) {
      latest = frame;
      sawPlay ||= !match().outcome;
      const isFresh = clock.follow(frame);
      seated?.board.show(isFresh ? frame : { ...frame, events: [] });
      cover.update(match(), now());
      endIfOver();
    },
    tip({ text, marks, control }) {
      seated?.board.mark(marks, control);
      if (!text || text === tip.textContent) return;
      setText(tip, text);
      pop(tip, 1.05);
    },
  };
}

/**
 * Plain http has no wake lock, and a low battery may refuse one. The game works without.
 * @param {AbortSignal} signal
 */
function keepAwake(signal) {
  const request = () =>
    navigator.wakeLock?.request("screen").then(
      (lock) => signal.addEventListener("abort", () => lock.release()),
      () => {},
    );
  request();
  document.addEventListener("visibilitychange", () => document.hidden || request(), { signal });
}
