/** What can be done after a match. */

import { button, h, redraw } from "../kit/dom.js";
import { settle } from "../kit/settle.js";
import { phrase } from "../kit/wording.js";
import { replayHash } from "../state/address.js";
import { hasTv, isGathering, knockoutWinner, takesTurns, turnText } from "../state/night.js";
import { isStillOnOffer } from "../state/outcome.js";
import { hostName, leftOut } from "../state/people.js";
import { handicapText } from "../state/review.js";
import { dailyResult, shareButton } from "./daily.js";
import { ladderStep } from "./ladder.js";
import { mayCheer, openCheers } from "./night/cheers.js";
import { leaveTable } from "./place.js";

/** @import { Handicap, MatchInfo } from "../protocol.js" */
/** @import { Visit } from "../state/visit.js" */
/** @import { Game } from "../types.js" */

/**
 * `notices` come and go, and so they lie apart from `buttons`, which never move.
 * @param {Visit} visit
 * @param {Game} game
 * @param {{ seats: number[], isUnlearnt: boolean }} how
 */
export function nextSteps(visit, game, { seats, isUnlearnt }) {
  const [offer, problem, buttons] = [h("div"), h("div"), h("div", "next-steps")];
  // Settled once, so that no button moves when someone comes or goes.
  const isGathered = isGathering(visit.room);
  const [ladder, daily] = [ladderStep(visit.room, game, seats), dailyResult(visit.room)];
  const match = () => /** @type {MatchInfo} */ (visit.room.match);
  const start = () => visit.ask({ type: "start", teach: true });
  /** @param {Parameters<Visit["ask"]>[0]} change */
  const startAfter = async (change) => (await visit.ask(change)) && start();
  const leave = () => button("plain", phrase("Leave"), () => leaveTable(visit));

  const review = () => button("", phrase("Review"), () => visit.lookAt(replayHash(match().id)));
  const toLobby = () => visit.ask({ type: "to_lobby" });

  /** At a gathering, the standings come between games. */
  function afterGatheredMatch() {
    const { room, self } = visit;
    const isHost = self.may("start_and_stop");
    const again = takesTurns(room) ? phrase("Next match") : phrase("Rematch");
    const main = [
      button("primary big", phrase("Standings"), toLobby),
      knockoutWinner(room)
        ? button("", phrase("Finish the night"), () => visit.ask({ type: "finish_night" }))
        : button("", again, start, { disabled: Boolean(room.problem) }),
    ];
    const cheer = mayCheer(visit) && button("", phrase("Cheer"), () => openCheers(visit));
    return [
      h("div", "main-ways", isHost ? main : h("p", "waiting", guestsNews())),
      h("div", "other-ways", review(), cheer, leave()),
    ];
  }

  function guestsNews() {
    const { room, self } = visit;
    const name = hostName(room);
    if (takesTurns(room) && self.chairs.length)
      return turnText(
        room,
        self.people.map(({ id }) => id),
      );
    if (isGathered)
      return name ? phrase("{name} chooses what comes next.", { name }) : phrase("The host chooses what comes next.");
    return name ? phrase("{name} can start the rematch.", { name }) : phrase("The host can start the rematch.");
  }

  function afterLesson() {
    const href = `#/new/${game.name}/bot`;
    const play = (/** @type {string} */ kind) =>
      h("a", { class: `button ${kind}`, href }, phrase("Play {game}", { game: game.title }));
    return [
      h(
        "div",
        "main-ways",
        isUnlearnt ? button("primary big", phrase("Try the lesson again"), start) : play("primary big"),
      ),
      h("div", "other-ways", isUnlearnt && play(""), leave()),
    ];
  }

  function hostsWays() {
    const words = (match().outcome?.scores.length ?? 0) > 1 ? phrase("Rematch") : phrase("Play again");
    const again = (/** @type {string} */ kind) => button(kind, words, start, { disabled: Boolean(visit.room.problem) });
    if (daily?.isFirst) return [shareButton(daily.day, "primary big"), button("", phrase("Practise it"), start)];
    if (!ladder?.change) return again("primary big");
    const { id, bot, label, isUp } = ladder.change;
    const change = (/** @type {string} */ kind) =>
      button(kind, label, () => startAfter({ type: "edit_seat", id, bot }));
    return isUp ? [change("primary big"), again("")] : [again("primary big"), change("")];
  }

  function afterMatch() {
    const { room, self } = visit;
    const isHost = self.may("start_and_stop");
    return [
      h("div", "main-ways", isHost ? hostsWays() : h("p", "waiting", guestsNews())),
      h(
        "div",
        "other-ways",
        review(),
        isHost && !room.format.is_private && button("", phrase("Change game"), toLobby),
        leave(),
      ),
    ];
  }

  /** @param {Handicap | null} handicap */
  function drawOffer(handicap) {
    const { room, self } = visit;
    const isOffered =
      handicap &&
      (ladder?.mayEvenOut ?? true) &&
      !room.night.catch_up &&
      !hasTv(room) &&
      !room.format.is_private &&
      self.may("set_up") &&
      isStillOnOffer(room, handicap);
    const words = isOffered && handicapText(handicap, match().players, seats.length === 1 ? seats[0] : undefined);
    const accept = () => startAfter({ type: "configure", match: match().id, settings: handicap?.settings });
    const line = () =>
      words ? h("p", "advice", h("span", {}, words), button("", phrase("Even it out"), accept)) : ladder?.line();
    if (redraw(offer, words, line)) settle(offer);
  }

  return {
    notices: h("div", "notices", problem, offer),
    buttons,
    /** @param {Handicap | null} handicap */
    draw(handicap) {
      const { room, self } = visit;
      const isHost = self.may("start_and_stop");
      const remark = isHost && !knockoutWinner(room) && (room.problem ?? leftOut(room));
      drawOffer(handicap);
      redraw(problem, remark, () => remark && h("p", room.problem ? "problem" : "note", remark));
      const basis = [isHost || guestsNews(), Boolean(room.problem), Boolean(knockoutWinner(room))];
      const steps = room.format.is_coached ? afterLesson : isGathered ? afterGatheredMatch : afterMatch;
      if (redraw(buttons, basis, steps)) settle(buttons);
    },
  };
}
