/** The night's parts of a lobby: the standings so far, and the choice of who plays. */

import { confirmFirst } from "../../kit/dialog.js";
import { button, h, redraw } from "../../kit/dom.js";
import { icon } from "../../kit/icons.js";
import { counted, phrase } from "../../kit/wording.js";
import { clubHash } from "../../state/address.js";
import { entrants, knockoutWinner, leadersAndOwn, takesTurns } from "../../state/night.js";
import { awayLink } from "../past.js";
import { currentRound } from "./bracket.js";
import { cheerButtons, mayCheer } from "./cheers.js";
import { rankingRule, standingsData, standingsList } from "./standings.js";
import { voidButton } from "./voiding.js";

/** @import { NightInfo } from "../../protocol.js" */
/** @import { Visit } from "../../state/visit.js" */

const LEADERS = 5;
const FEWEST_TO_TAKE_TURNS = 3;

/** @type {Record<NightInfo["rota"], () => [title: string, help: string]>} */
const ROTAS = {
  together: () => [phrase("All together"), phrase("Everyone who has a seat plays every game.")],
  winner_stays: () => [phrase("Winner stays on"), phrase("The winner meets whoever has waited longest.")],
  knockout: () => [phrase("Knockout"), phrase("One against one, for up to 32, until one is left.")],
};

/** @param {number} games */
export const afterGames = (games) => counted("after {count} game", "after {count} games", games);

/** @param {Visit} visit */
export function clubLink(visit, label = phrase("All nights"), kind = "plain") {
  return h("a", { class: `button ${kind}`, "data-key": "club", ...awayLink(clubHash(visit.room.code), visit) }, label);
}

/**
 * @param {AbortSignal} signal
 * @param {Visit} visit
 */
export function tonightPanel(signal, visit) {
  const [round, table, cheers, ways] = [h("div"), h("div", "stack"), h("div"), h("div", "row filled")];
  const element = h("section", { class: "panel tonight", "aria-label": phrase("Tonight") }, table, cheers, round, ways);
  visit.follow(signal, () => {
    const { room, self } = visit;
    const { night } = room;
    const own = self.people.map(({ id }) => id);
    const hasStandings = night.standings.length > 0;
    element.hidden = !hasStandings && !night.bracket.length && !room.results.length;
    redraw(round, [night.bracket, night.line_ups[0]], () => night.bracket.length > 0 && currentRound(night));

    redraw(table, [standingsData(room), own], () => {
      if (!hasStandings) return night.number > 1 && h("h2", {}, phrase("Night {number}", { number: night.number }));
      const shown =
        night.standings.length <= LEADERS + 3 ? night.standings : leadersAndOwn(night.standings, own, LEADERS);
      const rest = night.standings.filter((row) => !shown.includes(row));
      return [
        h("h2", {}, phrase("Standings"), " ", h("small", {}, afterGames(night.games))),
        standingsList(shown, { room, own }),
        rest.length > 0 && h("details", {}, h("summary", {}, phrase("Everyone else")), standingsList(rest, { room })),
        h("p", "muted rule-of-points", rankingRule(room)),
      ];
    });
    redraw(cheers, hasStandings && mayCheer(visit), () => hasStandings && mayCheer(visit) && cheerButtons(visit));
    const mayFinish = hasStandings && self.may("start_and_stop") && !knockoutWinner(room);
    const mayVoid = self.may("start_and_stop") && room.results[0]?.night === night.number;
    redraw(ways, [mayFinish, mayVoid, room.results.length > 0], () => [
      mayFinish && finishButton(visit, ""),
      room.results.length > 0 && clubLink(visit),
      mayVoid && voidButton(visit),
    ]);
  });
  return element;
}

/**
 * It asks first only in mid-knockout, since the podium has "Play on".
 * @param {Visit} visit
 * @param {string} kind
 */
export function finishButton(visit, kind) {
  const finish = () => askIfInKnockout(visit, () => visit.ask({ type: "finish_night" }));
  return button(kind, [icon("crown"), phrase("Finish the night")], finish, { "data-key": "finish" });
}

/**
 * @param {Visit} visit
 * @param {() => void} run At once, or after asking if it would cut a knockout short.
 */
function askIfInKnockout({ room }, run) {
  const words = {
    question: phrase("End this knockout?"),
    detail: phrase("Its games stay in the standings, but it will have no winner."),
    yes: phrase("End it"),
  };
  if (room.night.bracket.flat().some(({ match }) => match) && !knockoutWinner(room)) confirmFirst(words, run);
  else run();
}

/**
 * @param {AbortSignal} signal
 * @param {Visit} visit
 */
export function rotaChoice(signal, visit) {
  const element = h("div", "stack rota");
  /** @param {NightInfo["rota"]} rota */
  function choose(rota) {
    if (rota !== visit.room.night.rota) askIfInKnockout(visit, () => visit.ask({ type: "set_rota", rota }));
  }
  visit.follow(signal, () => {
    const { room, self } = visit;
    const chosen = room.night.rota;
    element.hidden = !takesTurns(room) && (entrants(room).length < FEWEST_TO_TAKE_TURNS || !self.may("set_up"));
    redraw(element, [chosen, self.may("set_up")], () => {
      const tabs = /** @type {NightInfo["rota"][]} */ (Object.keys(ROTAS)).map((rota) =>
        button("", ROTAS[rota]()[0], () => choose(rota), { "aria-pressed": rota === chosen, "data-key": rota }),
      );
      return [
        h("h2", {}, self.may("set_up") ? phrase("Who plays") : ROTAS[chosen]()[0]),
        self.may("set_up") && h("div", "tabs", tabs),
        h("p", "muted", ROTAS[chosen]()[1]),
      ];
    });
  });
  return element;
}
