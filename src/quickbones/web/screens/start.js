/** The foot of a lobby: what stands in the way of a game, and the button that starts it. */

import { isStatic } from "../edition.js";
import { gameNamed } from "../games.js";
import { confirmFirst } from "../kit/dialog.js";
import { button, h, redraw } from "../kit/dom.js";
import { settle } from "../kit/settle.js";
import { phrase } from "../kit/wording.js";
import { knockoutWinner, lineUpText, takesTurns } from "../state/night.js";
import { hostName, leftOut } from "../state/people.js";
import { finishButton } from "./night/panels.js";
import { requestsForHost, standingBar } from "./place.js";
import { adviceLine, isUrgent } from "./setup.js";

/** @import { Visit } from "../state/visit.js" */

/**
 * @param {AbortSignal} signal
 * @param {Visit} visit
 */
export function startBar(signal, visit) {
  const [remarks, next] = [h("div", "stack"), h("div", "stack")];
  visit.follow(signal, () => {
    const { room, self } = visit;
    const game = gameNamed(room.game);
    const isHost = self.may("start_and_stop");
    const isSolo = game.presets.find(({ name }) => name === room.preset)?.seats === 1;
    const champion = knockoutWinner(room);
    const isOnTv = self.role === "tv" && room.leader !== self.me;
    const absent = room.night.rota === "knockout" ? room.seats.find(({ connected }) => !connected) : undefined;
    const isShort = room.seats.length < 2 && !isSolo && !takesTurns(room);
    const step = !isHost ? "wait" : champion ? "finish" : absent ? "walk_over" : isShort ? "gather" : "start";
    const news =
      isOnTv && isHost
        ? phrase("{name}’s phone runs the night.", { name: hostName(room) ?? "" })
        : self.role !== "tv" && champion
          ? phrase("{name} wins the knockout!", { name: champion.name })
          : isHost &&
            !self.isSeated &&
            !champion &&
            lineUpText(room, 0) &&
            phrase("Next: {names}", { names: lineUpText(room, 0) });
    const waiting = isHost && leftOut(room);
    const advice = room.advice.filter(isUrgent);
    redraw(remarks, [step, room.problem, advice, waiting, news], () =>
      step === "gather"
        ? h("p", "waiting", gatheringText(game))
        : [
            news && h("p", "waiting", news),
            room.problem && !champion && h("p", { class: "problem", role: "status" }, room.problem),
            waiting && h("p", { class: "note", role: "status" }, waiting),
            ...advice.map((each) => adviceLine(visit, each)),
          ],
    );
    const data = [step, game.title, Boolean(room.problem), isHost || hostName(room), absent];
    if (
      redraw(next, data, () => (absent && step === "walk_over" ? walkOver(visit, absent) : nextStep(visit, step, game)))
    )
      settle(next);
  });
  return h("div", "verdict", requestsForHost(signal, visit), standingBar(signal, visit), remarks, next);
}

/**
 * @param {Visit} visit
 * @param {"wait" | "gather" | "start" | "finish" | "walk_over"} step
 * @param {import("../types.js").Game} game
 */
function nextStep(visit, step, game) {
  const start = () => visit.ask({ type: "start", teach: true });
  const { problem } = visit.room;
  if (step === "start") {
    const props = { disabled: Boolean(problem), "data-key": "start" };
    return button("primary big start", phrase("Start {game}", { game: game.title }), start, props);
  }
  if (step === "finish") {
    const again = button("", phrase("New knockout"), () => visit.ask({ type: "set_rota", rota: "knockout" }));
    return h("div", "row filled", visit.room.night.standings.length > 0 && finishButton(visit, "primary"), again);
  }
  if (step === "gather" && (isStatic || !game.bots.length)) {
    return (
      visit.self.role !== "tv" &&
      button("primary", phrase("Add a player on this screen"), () => visit.ask({ type: "add_seat" }))
    );
  }
  if (step === "gather") {
    const addBot = button("", phrase("Add a bot instead"), () => visit.ask({ type: "add_seat", bot: "easy" }));
    return h("div", "row", addBot, !problem && button("start", phrase("Play alone"), start));
  }
  const name = hostName(visit.room);
  return h(
    "p",
    "waiting",
    name ? phrase("Waiting for {name} to start…", { name }) : phrase("Waiting for the host to start…"),
  );
}

/**
 * @param {Visit} visit
 * @param {import("../protocol.js").SeatInfo} absent
 */
function walkOver(visit, { id, name }) {
  const words = {
    question: phrase("Go on without {name}?", { name }),
    detail: phrase("They are away, and no other match can be played. They will be out of the knockout."),
    yes: phrase("Go on"),
  };
  const ask = () => confirmFirst(words, () => visit.ask({ type: "walk_over", id }));
  return button("primary big", phrase("Go on without {name}", { name }), ask);
}

/** @param {import("../types.js").Game} game */
function gatheringText(game) {
  if (isStatic) return phrase("Everyone plays on this screen.");
  return game.real_form_of
    ? phrase("Share this screen, or use a phone each.")
    : phrase("Waiting for a friend to join…");
}
