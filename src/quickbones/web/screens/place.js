/** This screen's own place at a table: taking a seat, giving it up, and taking up an old one. */

import { isStatic } from "../edition.js";
import { closeDialog, confirmFirst, openDialog } from "../kit/dialog.js";
import { button, h, redraw, setText } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { prefs } from "../kit/saved.js";
import { settle } from "../kit/settle.js";
import { phrase } from "../kit/wording.js";
import { tableHash } from "../state/address.js";
import { hasTryAt } from "../state/daily.js";
import { takesTurns } from "../state/night.js";
import { mayBeReturning, reclaimable, requestsToAnswer, standing } from "../state/people.js";
import { copyButton, shareUrl } from "./invite.js";
import { openOwnName } from "./name.js";

/** @import { Role } from "../state/address.js" */
/** @import { Visit } from "../state/visit.js" */

/**
 * @param {Visit} visit
 * @param {Role} role
 */
function become(visit, role) {
  return visit.ask({ type: "set_role", role, name: prefs.name, wait: true });
}

/** @param {Visit} visit */
export function leaveTable(visit) {
  const words = {
    question: phrase("Leave this table for good?"),
    detail: phrase("You give up your place here. To step away and keep it, just close the page."),
    yes: phrase("Leave for good"),
  };
  const givingUp = {
    question: phrase("Give up today’s deal?"),
    detail: phrase("Only your first try counts. To carry on later, just close the page."),
    yes: phrase("Give up"),
  };
  if (visit.self.hasCompany) confirmFirst(words, () => visit.leave());
  else if (hasTryAt(visit.room.code)) confirmFirst(givingUp, () => visit.leave());
  else visit.leave();
}

/**
 * Tells someone who is not playing what happens next, with the one or two things that they can do about it.
 * @param {AbortSignal} signal
 * @param {Visit} visit
 */
export function standingBar(signal, visit) {
  const [words, ways] = [h("p", { role: "status" }), h("div", "row")];
  const element = h("div", "standing", words, ways);
  visit.follow(signal, () => {
    const { room, self } = visit;
    const { text, mayAskForSeat, isReclaiming } = standing(room, self);
    const isPlaying = self.chairs.length > 0 && (self.isSeated || !room.match?.outcome || takesTurns(room));
    const offersReturn = !isReclaiming && mayBeReturning(room, self, visit.state.met);
    const needsName = Boolean(room.match) && !isReclaiming && !offersReturn && self.person?.named === false;
    element.hidden = isPlaying || self.role === "tv" || !(text || offersReturn);
    setText(words, text);
    const isCalled = room.night.line_ups
      .slice(0, 2)
      .flat()
      .some((id) => self.people.some((own) => own.id === id));
    words.classList.toggle("called", isCalled);
    const changed = redraw(ways, [mayAskForSeat, isReclaiming, offersReturn, needsName], () => [
      mayAskForSeat && button("", phrase("Take a seat"), () => become(visit, "play")),
      needsName && button("", phrase("Set your name"), () => openOwnName(visit)),
      offersReturn && button("", phrase("I was here before"), () => openReclaim(visit)),
      isReclaiming && button("", phrase("Stop asking"), () => visit.ask({ type: "reclaim" })),
    ]);
    if (changed) settle(ways);
  });
  return element;
}

/**
 * The less usual things, in small print.
 * @param {AbortSignal} signal
 * @param {Visit} visit
 */
export function waysToSit(signal, visit) {
  const element = h("div", "row small-ways");
  visit.follow(signal, () => {
    const { room, self } = visit;
    const { mayAskForSeat, isWaiting } = standing(room, self);
    const isTv = self.role === "tv";
    const inLobby = !room.match;
    const shown = {
      // In the lobby, everyone but a TV has this in the standing bar.
      seat: mayAskForSeat && (isTv || !inLobby),
      tv: !isStatic && !isTv && inLobby,
      watch: self.isSeated || isWaiting,
      reclaim: !isTv && reclaimable(room, self).length > 0,
      lock: !isStatic && self.may("manage_people"),
    };
    const watchersLink = () => shareUrl(room, tableHash({ code: room.code, role: "watch" }));
    const lock = () => visit.ask({ type: "set_lock", locked: !room.locked });
    redraw(element, [shown, room.locked], () => [
      shown.seat && button("plain", phrase("Take a seat"), () => become(visit, "play")),
      shown.tv && button("plain", [icon("tv"), phrase("Use this screen as the TV")], () => become(visit, "tv")),
      shown.watch && button("plain", phrase("Just watch"), () => become(visit, "watch")),
      !isStatic && !isTv && copyButton(phrase("Link for watchers"), watchersLink, "plain"),
      shown.lock &&
        button("plain", [icon("lock"), room.locked ? phrase("Unlock the table") : phrase("Lock the table")], lock),
      shown.reclaim && button("plain", phrase("I was here before"), () => openReclaim(visit)),
      inLobby && button("plain", phrase("Leave the table"), () => leaveTable(visit)),
    ]);
  });
  return element;
}

/** @param {Visit} visit */
function openReclaim(visit) {
  const { room, self } = visit;
  /** @param {number} id */
  const ask = (id) => {
    closeDialog();
    visit.ask({ type: "reclaim", id, instead_of: self.person?.id });
  };
  openDialog(phrase("Which one is you?"), () => [
    h("p", "muted", phrase("If the host agrees, that player’s seat and results move to this screen.")),
    h(
      "div",
      "stack",
      reclaimable(room, self).map(({ id, name }) => button("", phrase("I am {name}", { name }), () => ask(id))),
    ),
  ]);
}

/**
 * The host's side of that, and of a knock.
 * @param {AbortSignal} signal
 * @param {Visit} visit
 */
export function requestsForHost(signal, visit) {
  const element = h("div", { class: "stack requests", role: "status" });
  visit.follow(signal, () => {
    const [request] = requestsToAnswer(visit.room, visit.self);
    /** @param {boolean} agree */
    const answer = (agree) => () => visit.ask({ ...request.yes, agree });
    const draw = () =>
      request &&
      h(
        "div",
        "advice",
        h("span", {}, request.text),
        h("div", "row", button("", phrase("Refuse"), answer(false)), button("primary", phrase("Agree"), answer(true))),
      );
    if (redraw(element, request ?? null, draw)) settle(element);
  });
  return element;
}
