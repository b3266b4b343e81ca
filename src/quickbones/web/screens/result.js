/** The end of a match: who won, and what next. */

import { catalogue } from "../games.js";
import { api } from "../kit/api.js";
import { button, h, redraw } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { scatter } from "../kit/motion.js";
import { settle } from "../kit/settle.js";
import { fanfare } from "../kit/sound.js";
import { announce } from "../kit/speak.js";
import { phrase } from "../kit/wording.js";
import { harderBot, isStillOnOffer, ranking, standInNote, verdict, withNames } from "../state/outcome.js";
import { botLabel, hostName, leftOut } from "../state/people.js";
import { leaveTable, openReview } from "./place.js";

/** @import { Advice, MatchInfo, Outcome, PlayerInfo } from "../protocol.js" */
/** @import { Visit } from "../state/visit.js" */
/** @import { Ending, Game, GamePlay, Table } from "../types.js" */

/**
 * @param {Visit} visit
 * @returns {Promise<Advice | null>} The offer is a nicety, so a failure to load it goes unmentioned.
 */
export async function handicapFor({ room: { match, format }, self }) {
  if (!match?.outcome || match.outcome.scores.length < 2 || format.is_private || !self.may("set_up")) return null;
  return api(`matches/${match.id}/summary`).then(
    ({ review }) => review.handicap,
    () => null,
  );
}

/**
 * The card grows upwards from its buttons, so that nothing which comes late can move them.
 * @param {AbortSignal} signal
 * @param {Visit} visit
 * @param {Game} game
 * @param {Table} table
 * @param {{ isFresh: boolean, handicap: Promise<Advice | null> }} how Fresh unless it ended before this page opened.
 */
export function resultCard(signal, visit, game, table, { isFresh, handicap }) {
  const { format, day } = visit.room;
  const match = () => /** @type {MatchInfo & { outcome: Outcome }} */ (visit.room.match);
  const { id, outcome } = match();
  const ending = /** @type {GamePlay} */ (game.play.loaded).ending(table, visit.state.frame?.view, outcome, day);
  const you = table.seats.length === 1 ? table.seats[0] : undefined;
  /** @type {{ handicap: Advice | null }} */
  const state = { handicap: null };
  const headline = () =>
    format.is_coached ? phrase("You’re ready!") : (ending.title ?? verdict(match().players, outcome, you));

  const [title, rows] = [h("h2", { tabindex: -1 }), h("ol", "ranking")];
  const [offer, problem, next] = [h("div", "offer"), h("div"), h("div", "stack")];
  const story = !format.is_coached && [h("p", "muted", ending.note), outcome.scores.length > 1 && rows, ending.extra];
  const card = h(
    "section",
    { class: "result", "aria-label": phrase("Result") },
    h("div", { class: "story", tabindex: 0, role: "group", "aria-label": phrase("Scores") }, title, story),
    offer,
    h("div", "next", problem, next),
  );
  const element = h("div", "result-layer", card);

  /** @param {Parameters<Visit["ask"]>[0]} change */
  const startAfter = async (change) => (await visit.ask(change)) && visit.ask({ type: "start" });

  /** @param {Advice} advice */
  function offerLine({ text, settings }) {
    const { players } = match();
    const words = withNames(text, (chair) => (chair === you && !players[chair].named ? null : players[chair].name));
    const accept = () => startAfter({ type: "configure", match: id, settings });
    return h("p", "advice", h("span", {}, words), button("", phrase("Even it out"), accept));
  }

  function nextSteps() {
    const { room, self } = visit;
    const leave = button("plain", phrase("Leave"), () => leaveTable(visit));
    if (format.is_coached) {
      const href = `#/new/${game.name}/bot`;
      return [h("a", { class: "button primary big", href }, phrase("Play {game}", { game: game.title })), leave];
    }
    const isHost = self.may("start_and_stop");
    const name = hostName(room);
    const harder = self.may("set_up") && harderBot(room, table.seats, catalogue.levels);
    const again = outcome.scores.length > 1 ? phrase("Rematch") : phrase("Play again");
    const wait = name ? phrase("{name} can start the rematch.", { name }) : phrase("The host can start the rematch.");
    return [
      isHost
        ? button("primary big", again, () => visit.ask({ type: "start" }), { disabled: Boolean(room.problem) })
        : h("p", "waiting", wait),
      harder &&
        button("", phrase("Try a {level} bot", harder), () =>
          startAfter({ type: "edit_seat", id: harder.id, bot: harder.level }),
        ),
      h(
        "div",
        "row",
        button("", phrase("Review"), () => openReview(visit, id)),
        isHost && !format.is_private && button("", phrase("Change game"), () => visit.ask({ type: "to_lobby" })),
        leave,
      ),
    ];
  }

  function draw() {
    const { room, self } = visit;
    const { players } = match();
    const names = players.map(({ name }) => name);
    const isHost = self.may("start_and_stop");
    redraw(title, headline(), headline);
    redraw(rows, names, () => rankingRows(table, players, outcome, ending));
    const offered =
      state.handicap && self.may("set_up") && isStillOnOffer(room, state.handicap) ? state.handicap : null;
    if (redraw(offer, [offered, names], () => offered && offerLine(offered))) settle(offer);
    const remark = isHost && (room.problem ?? leftOut(room));
    redraw(problem, remark, () => remark && h("p", room.problem ? "problem" : "note", remark));
    if (redraw(next, [isHost || [hostName(room)], Boolean(room.problem)], nextSteps)) settle(next);
  }

  visit.follow(signal, draw);
  handicap.then((advice) => {
    state.handicap = advice;
    if (!signal.aborted) draw();
  });
  if (isFresh) {
    const isHappy = !table.seats.length || table.seats.some((seat) => outcome.winners.includes(seat));
    fanfare(isHappy);
    const burst = { count: 28, reach: Math.min(innerWidth, 700) / 2, kind: /** @type {const} */ ("confetti") };
    if (isHappy) scatter(element, { x: innerWidth / 2, y: innerHeight / 3 }, burst);
  }
  announce(`${headline()} ${ending.note}`);
  // The focus goes to the title: someone still hammering Space must not start a rematch.
  return { element, focus: () => title.focus({ preventScroll: true }) };
}

/**
 * @param {Table} table
 * @param {PlayerInfo[]} players
 * @param {Outcome} outcome
 * @param {Ending} ending
 */
function rankingRows(table, players, outcome, ending) {
  return ranking(outcome, table.seats).map(({ chair, score, hasWon, rank }) => {
    const player = players[chair];
    const note = player.bot && player.member !== null ? botLabel(player.bot) : standInNote(player);
    return h(
      "li",
      hasWon ? "winner" : "",
      h("span", "rank", hasWon ? icon("crown") : rank),
      table.avatar(chair),
      h("span", "who", h("bdi", "name", table.label(chair)), note && h("small", {}, note)),
      h("strong", {}, ending.score(score)),
    );
  });
}
