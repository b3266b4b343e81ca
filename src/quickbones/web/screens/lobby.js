/** The lobby: who is coming, who is here, and what they will play. */

import { games } from "../games.js";
import { h, redraw } from "../kit/dom.js";
import { inputKind } from "../kit/input.js";
import { listed, phrase } from "../kit/wording.js";
import { replayHash } from "../state/address.js";
import { situationAt } from "../state/situation.js";
import { topBar } from "./chrome.js";
import { invitation } from "./invite.js";
import { peoplePanel } from "./people.js";
import { openReview } from "./place.js";
import { forEachGame, gamePanel } from "./setup.js";
import { startBar } from "./start.js";

/** @import { ResultInfo } from "../protocol.js" */
/** @import { Visit } from "../state/visit.js" */

/**
 * @param {AbortSignal} signal
 * @param {Visit} visit
 */
export function lobbyScreen(signal, visit) {
  const results = h("div", "results");
  const invite = h("section", { class: "panel invite-panel", "aria-label": phrase("Invite") }, invitation(visit.room));
  const people = h("section", "panel seats-panel", peoplePanel(signal, visit));
  visit.follow(signal, () => {
    redraw(results, visit.room.results, () => visit.room.results.length > 0 && pastResults(visit));
  });
  return h(
    "div",
    "lobby",
    lobbyBar(signal, visit),
    h(
      "div",
      visit.self.may("set_up") ? "panels" : "panels guest",
      visit.self.may("set_up") ? [invite, people] : [people, invite],
      h("section", "panel game-panel", h("h2", {}, phrase("Game")), gamePanel(signal, visit), results),
    ),
    startBar(signal, visit),
  );
}

/**
 * @param {AbortSignal} signal
 * @param {Visit} visit
 */
export function lobbyBar(signal, visit) {
  return forEachGame(signal, visit, h("div"), (life, game) => {
    const situation = () => situationAt(game, visit.room, visit.self.me, inputKind());
    return topBar(life, { title: phrase("{game} table", { game: game.title }), game, situation, visit });
  });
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
