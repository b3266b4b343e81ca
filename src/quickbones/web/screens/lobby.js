/** The lobby: who is coming, who is here, and what they will play. */

import { gameNamed, games } from "../games.js";
import { button, h, lifeWithin, put, redraw } from "../kit/dom.js";
import { inputKind } from "../kit/input.js";
import { settle } from "../kit/settle.js";
import { listed, phrase } from "../kit/wording.js";
import { replayHash } from "../state/address.js";
import { hostName, leftOut } from "../state/people.js";
import { situationAt } from "../state/situation.js";
import { topBar } from "./chrome.js";
import { invitation } from "./invite.js";
import { peoplePanel } from "./people.js";
import { openReview, reclaimRequests, standingBar } from "./place.js";
import { adviceLine, isUrgent, setupPanel } from "./setup.js";

/** @import { ResultInfo } from "../protocol.js" */
/** @import { Visit } from "../state/visit.js" */

/**
 * @param {AbortSignal} signal
 * @param {Visit} visit
 */
export function lobbyScreen(signal, visit) {
  const [bar, setup, results] = [h("div"), h("div", "setup"), h("div", "results")];
  const [remarks, next] = [h("div", "stack"), h("div", "stack")];
  const invite = h("section", { class: "panel invite-panel", "aria-label": phrase("Invite") }, invitation(visit.room));
  const people = h("section", "panel seats-panel", peoplePanel(signal, visit));
  // Only the game's own parts are made again when it changes, so that a name being typed is left alone.
  const state = { game: "", gameLife: lifeWithin(signal) };

  visit.follow(signal, () => {
    const { room, self } = visit;
    const game = gameNamed(room.game);
    if (state.game !== game.name) {
      state.gameLife.abort();
      Object.assign(state, { game: game.name, gameLife: lifeWithin(signal) });
      const title = phrase("{game} table", { game: game.title });
      const situation = () => situationAt(game, visit.room, visit.self.me, inputKind());
      put(bar, topBar(state.gameLife.signal, { title, game, situation, visit }));
      put(setup, setupPanel(state.gameLife.signal, visit, game));
    }
    redraw(results, room.results, () => room.results.length > 0 && pastResults(visit));

    const isHost = self.may("start_and_stop");
    const isSolo = game.presets.find(({ name }) => name === room.preset)?.seats === 1;
    const step = !isHost ? "wait" : room.seats.length < 2 && !isSolo ? "gather" : "start";
    const waiting = isHost && leftOut(room);
    redraw(remarks, [step, room.problem, room.advice, waiting], () =>
      step === "gather"
        ? h("p", "waiting", phrase("Waiting for a friend to join…"))
        : [
            room.problem && h("p", { class: "problem", role: "status" }, room.problem),
            waiting && h("p", { class: "note", role: "status" }, waiting),
            ...room.advice.filter(isUrgent).map((advice) => adviceLine(visit, advice)),
          ],
    );
    const data = [step, game.title, Boolean(room.problem), isHost || hostName(room)];
    if (redraw(next, data, () => nextStep(visit, step, game.title))) settle(next);
  });

  return h(
    "div",
    `lobby ${visit.self.role === "tv" ? "tv" : ""}`,
    bar,
    h(
      "div",
      visit.self.may("set_up") ? "panels" : "panels guest",
      visit.self.may("set_up") ? [invite, people] : [people, invite],
      h("section", "panel game-panel", h("h2", {}, phrase("Game")), setup, results),
    ),
    h("div", "verdict", reclaimRequests(signal, visit), standingBar(signal, visit), remarks, next),
  );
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

/** @param {Visit} visit */
function pastResults(visit) {
  const when = new Intl.DateTimeFormat(undefined, {
    month: "short",
    day: "numeric",
    hour: "numeric",
    minute: "2-digit",
  });
  /** @param {ResultInfo} result */
  const row = ({ match, game, winners, finished_at: at }) => {
    const params = { game: games.find(({ name }) => name === game)?.title ?? game, names: listed(winners) };
    /** @param {MouseEvent} event */
    const onclick = (event) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      openReview(visit, match);
    };
    return h(
      "a",
      { class: "button plain", href: replayHash(match), onclick },
      h("span", {}, winners.length ? phrase("{game}: {names} won", params) : params.game),
      at !== null && h("time", {}, when.format(at * 1000)),
    );
  };
  return [h("h3", {}, phrase("Last games")), ...visit.room.results.map(row)];
}
