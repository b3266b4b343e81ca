/** A table: joins it, and shows its lobby or its match. */

import { Actions } from "../actions.js";
import { Connection } from "../connection.js";
import { closeDialog } from "../kit/dialog.js";
import { button, h, put } from "../kit/dom.js";
import { prefs } from "../kit/saved.js";
import { toast } from "../kit/speak.js";
import { trouble } from "./chrome.js";
import { joinForm } from "./invite.js";
import { lobbyScreen } from "./lobby.js";
import { matchScreen } from "./match.js";
import { keepToken, noteTable, tokenFor } from "./tokens.js";

/** @import { Frame, Message, Room, Tip } from "../types.js" */

/**
 * What the lobby and the match share.
 * @typedef {object} Visit
 * @property {Room} room
 * @property {number} me
 * @property {boolean} isHost
 * @property {"play" | "watch" | "tv"} role
 * @property {Record<string, number>} pings
 * @property {Actions} actions
 * @property {(message: object) => boolean} send
 * @property {() => void} leave
 */

/** @typedef {{ element: HTMLElement, update(): void, frame?(frame: Frame): void, tip?(tip: Tip): void }} Page */

/**
 * @param {AbortSignal} signal
 * @param {{ create?: object, code?: string, role?: string, stranger?: boolean }} how
 */
export function roomScreen(signal, { create, code = "", role = "play", stranger = false }) {
  const offline = h("div", { class: "offline", role: "status", hidden: true }, "Connection lost. Trying again…");
  const stage = h("div", "room", trouble("Finding the table…"));
  const element = h("div", "room", stage, offline);
  const key = () => `${role}.${code}`;
  let token = create || stranger ? null : tokenFor(key());
  let me = -1;
  /** @type {Visit | undefined} */
  let visit;
  /** @type {{ name: string, page: Page, controller: AbortController } | undefined} */
  let shown;

  const hello = () =>
    code ? { type: "join", code, token, role, name: prefs.name } : { type: "create", ...create, name: prefs.name };
  const lost = () => {
    offline.hidden = false;
    actions.reset();
  };
  const connection = new Connection({ hello, message, lost }, signal);
  const send = connection.send.bind(connection);
  const actions = new Actions(send);
  signal.addEventListener("abort", () => shown?.controller.abort());

  function leave() {
    send({ type: "leave" });
    keepToken(key(), null);
    noteTable(null);
    location.hash = "#/";
  }

  /** @param {Message} news */
  function message(news) {
    if (news.type === "frame") {
      shown?.page.frame?.(news);
      actions.shown(news);
    } else if (news.type === "welcome") {
      ({ code, token, member: me } = news);
      keepToken(key(), token, stranger);
      if (create) history.replaceState(null, "", `#/t/${code}`);
      offline.hidden = true;
    } else if (news.type === "room") showRoom(news);
    else if (news.type === "refused") actions.answer(news.ref, news);
    else if (news.type === "tip") shown?.page.tip?.(news);
    else if (news.type === "notice") toast(news.message);
    else if (news.type === "pings" && visit) {
      visit.pings = news.ms;
      shown?.page.update();
    } else if (news.type === "error") {
      if (news.fatal || !visit) giveUp(news);
      else if (!actions.answer(news.ref, news)) toast(news.message);
    }
  }

  /** @param {Room} room */
  function showRoom(room) {
    const mine = {
      room,
      me,
      isHost: room.host === me,
      role: room.members.find(({ id }) => id === me)?.role ?? "watch",
    };
    visit = Object.assign(visit ?? { pings: {}, actions, send, leave }, mine);
    const isWorthReturning = room.mode === "friends" || (room.mode !== "lesson" && !room.match?.outcome);
    if (role === "play") noteTable(isWorthReturning ? code : null);
    const name = `${me} ${visit.role === "tv"} ${room.match?.id ?? room.game}`;
    if (shown?.name !== name) {
      shown?.controller.abort();
      actions.reset();
      closeDialog();
      const controller = new AbortController();
      const page = room.match ? matchScreen(controller.signal, visit, room.match) : lobbyScreen(visit);
      shown = { name, page, controller };
      put(stage, page.element);
    }
    shown.page.update();
  }

  /** @param {{ code: string, message: string }} error */
  function giveUp(error) {
    connection.stop();
    shown?.controller.abort();
    closeDialog();
    if (error.code === "no_table") noteTable(null);
    /** @type {(label: string, kind: string, asStranger: boolean) => HTMLElement} */
    const rejoin = (label, kind, asStranger) =>
      button(kind, label, () => element.replaceWith(roomScreen(signal, { create, code, role, stranger: asStranger })));
    const ways =
      error.code === "replaced"
        ? [rejoin("Play here", "primary", false), rejoin("Join as someone else", "", true)]
        : error.code === "no_table"
          ? [joinForm(code)]
          : [rejoin("Try again", "primary", false)];
    put(element, trouble(error.message, ...ways));
  }

  return element;
}
