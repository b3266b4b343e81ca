/** The foot of a lobby: what stands in the way of a game, and the button that starts it. */

import { gameNamed } from "../games.js";
import { button, h, redraw } from "../kit/dom.js";
import { settle } from "../kit/settle.js";
import { phrase } from "../kit/wording.js";
import { hostName, leftOut } from "../state/people.js";
import { reclaimRequests, standingBar } from "./place.js";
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
    const step = !isHost ? "wait" : room.seats.length < 2 && !isSolo ? "gather" : "start";
    const waiting = isHost && leftOut(room);
    const advice = room.advice.filter(isUrgent);
    redraw(remarks, [step, room.problem, advice, waiting], () =>
      step === "gather"
        ? h("p", "waiting", phrase("Waiting for a friend to join…"))
        : [
            room.problem && h("p", { class: "problem", role: "status" }, room.problem),
            waiting && h("p", { class: "note", role: "status" }, waiting),
            ...advice.map((each) => adviceLine(visit, each)),
          ],
    );
    const data = [step, game.title, Boolean(room.problem), isHost || hostName(room)];
    if (redraw(next, data, () => nextStep(visit, step, game.title))) settle(next);
  });
  return h("div", "verdict", reclaimRequests(signal, visit), standingBar(signal, visit), remarks, next);
}

/**
 * @param {Visit} visit
 * @param {"wait" | "gather" | "start"} step
 * @param {string} game
 */
function nextStep(visit, step, game) {
  const start = () => visit.ask({ type: "start" });
  const { problem } = visit.room;
  if (step === "start") {
    const props = { disabled: Boolean(problem), "data-key": "start" };
    return button("primary big start", phrase("Start {game}", { game }), start, props);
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
