/** What can be done after a match. */

import { catalogue } from "../games.js";
import { button, h, redraw } from "../kit/dom.js";
import { settle } from "../kit/settle.js";
import { phrase } from "../kit/wording.js";
import { harderBot, isStillOnOffer } from "../state/outcome.js";
import { hostName, leftOut } from "../state/people.js";
import { handicapText } from "../state/review.js";
import { leaveTable, openReview } from "./place.js";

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
  const match = () => /** @type {MatchInfo} */ (visit.room.match);
  const start = () => visit.ask({ type: "start" });
  /** @param {Parameters<Visit["ask"]>[0]} change */
  const startAfter = async (change) => (await visit.ask(change)) && start();
  const leave = () => button("plain", phrase("Leave"), () => leaveTable(visit));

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

  function afterMatch() {
    const { room, self } = visit;
    const isHost = self.may("start_and_stop");
    const name = hostName(room);
    const harder = self.may("set_up") && harderBot(room, seats, catalogue.levels);
    const again = (match().outcome?.scores.length ?? 0) > 1 ? phrase("Rematch") : phrase("Play again");
    const wait = name ? phrase("{name} can start the rematch.", { name }) : phrase("The host can start the rematch.");
    return [
      h(
        "div",
        "main-ways",
        isHost ? button("primary big", again, start, { disabled: Boolean(room.problem) }) : h("p", "waiting", wait),
        harder &&
          button("", phrase("Try a {level} bot", harder), () =>
            startAfter({ type: "edit_seat", id: harder.id, bot: harder.level }),
          ),
      ),
      h(
        "div",
        "other-ways",
        button("", phrase("Review"), () => openReview(visit, match().id)),
        isHost && !room.format.is_private && button("", phrase("Change game"), () => visit.ask({ type: "to_lobby" })),
        leave(),
      ),
    ];
  }

  /** @param {Handicap | null} handicap */
  function drawOffer(handicap) {
    const { room, self } = visit;
    const isOffered = handicap && !room.format.is_private && self.may("set_up") && isStillOnOffer(room, handicap);
    const words = isOffered && handicapText(handicap, match().players, seats.length === 1 ? seats[0] : undefined);
    const accept = () => startAfter({ type: "configure", match: match().id, settings: handicap?.settings });
    const line = () => words && h("p", "advice", h("span", {}, words), button("", phrase("Even it out"), accept));
    if (redraw(offer, words, line)) settle(offer);
  }

  return {
    notices: h("div", "notices", problem, offer),
    buttons,
    /** @param {Handicap | null} handicap */
    draw(handicap) {
      const { room, self } = visit;
      const isHost = self.may("start_and_stop");
      const remark = isHost && (room.problem ?? leftOut(room));
      drawOffer(handicap);
      redraw(problem, remark, () => remark && h("p", room.problem ? "problem" : "note", remark));
      const basis = [isHost || [hostName(room)], Boolean(room.problem)];
      if (redraw(buttons, basis, room.format.is_coached ? afterLesson : afterMatch)) settle(buttons);
    },
  };
}
