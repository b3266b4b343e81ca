/** The end of a match, on the whole screen: who won, the awards, and what next. */

import { api } from "../kit/api.js";
import { h, setText } from "../kit/dom.js";
import { announce } from "../kit/speak.js";
import { counted, phrase } from "../kit/wording.js";
import { awardsToShow, spreadAwards } from "../state/awards.js";
import { botNote, isBetweenRivals, ranking, tieResult, verdict } from "../state/outcome.js";
import { countMatch, noteReactions } from "../state/progress.js";
import { awardShelf } from "./awards.js";
import { dailyResult } from "./daily.js";
import { nextSteps } from "./next.js";
import { showCheers } from "./night/cheers.js";
import { podium } from "./podium.js";
import { celebrate, story as newStory } from "./story.js";

/** @import { Handicap, MatchInfo, Outcome, ReplaySummary, RoomInfo } from "../protocol.js" */
/** @import { Given } from "../state/awards.js" */
/** @import { Visit } from "../state/visit.js" */
/** @import { Game, GamePlay, Table } from "../types.js" */

const MOST_AWARDS = 8;

/**
 * Adds a finished match to the player's progress, partly from its summary.
 * @param {RoomInfo} room
 * @param {Game} game
 * @param {number[]} own
 * @returns {Promise<ReplaySummary | null>} The result can do without it.
 */
export async function countResult(room, game, own) {
  const { match, format } = room;
  if (!match || format.is_coached) return null;
  // Nobody reacts to a deal that they know.
  const isKnown = dailyResult(room)?.isFirst === false;
  countMatch(room, game, own);
  const summary = await api(`matches/${match.id}/summary`).catch(() => null);
  if (summary && !isKnown) noteReactions(match.id, summary.review, own[0]);
  return summary;
}

/**
 * All that comes late goes into the shelf, whose size does not depend on it. So nothing moves.
 * @param {AbortSignal} signal
 * @param {Visit} visit
 * @param {Game} game
 * @param {Table} table
 * @param {{ isFresh: boolean, summary: Promise<ReplaySummary | null> }} how Fresh unless it ended before this page opened.
 */
export function resultScreen(signal, visit, game, table, { isFresh, summary }) {
  const { format, day } = visit.room;
  const match = () => /** @type {MatchInfo & { outcome: Outcome }} */ (visit.room.match);
  const { seats } = table;
  const you = seats.length === 1 ? seats[0] : undefined;
  const [played, tie] = [match().outcome, tieResult(visit.room, you)];
  const outcome = tie ? { ...played, winners: [tie.winner] } : played;
  const ending = /** @type {GamePlay} */ (game.play.loaded).ending(table, visit.state.frame?.view, played, day);
  const daily = dailyResult(visit.room);
  const note = daily?.note ?? ending.note;
  const isLesson = format.is_coached;
  const isUnlearnt = Boolean(ending.isUnlearnt);
  const isContest = !isLesson && outcome.scores.length > 1;
  const rows = ranking(outcome, seats, ending.teams);
  const state = {
    /** @type {"loading" | "loaded" | "failed"} */
    review: "loading",
    /** @type {Given[]} */
    awards: [],
    /** @type {Handicap | null} */
    handicap: null,
    rises: isFresh,
  };

  function headline() {
    const special = tieResult(visit.room, you)?.headline || ending.title;
    if (special) return special;
    if (isLesson) return isUnlearnt ? phrase("Not quite yet") : phrase("You’re ready!");
    return verdict(match().players, outcome, you);
  }

  /** @param {number} chair */
  function person(chair) {
    const player = match().players[chair];
    return {
      name: table.label(chair),
      look: player.look,
      bot: player.bot,
      note: botNote(player),
      isOwn: chair === you,
    };
  }

  function centrepiece() {
    if (!isContest) return daily?.picture() || h("div", "soloist", table.avatar(isLesson ? table.viewpoint : 0));
    const places = rows.map((row) => ({ ...row, score: ending.score(row.score), people: row.chairs.map(person) }));
    const unlisted = outcome.scores.length - rows.flatMap(({ chairs }) => chairs).length;
    return [
      podium(places, state.rises),
      unlisted > 0 && h("p", "muted", counted("{count} more played.", "{count} more played.", unlisted)),
    ];
  }

  /** @param {import("../kit/dom.js").Child} extra */
  function storyOf(extra) {
    const told = newStory(signal, note, extra);
    const names = () => match().players.map(({ name }) => name);
    return { ...told, draw: () => told.draw(headline(), names(), centrepiece) };
  }

  const chooseAwards = (/** @type {number} */ count) =>
    awardsToShow(state.awards, Math.min(count, MOST_AWARDS), seats).map((award) => ({
      award,
      person: person(award.seat),
    }));
  const [story, shelf] = [storyOf(ending.extra), awardShelf(signal, chooseAwards)];
  const next = nextSteps(visit, game, { seats, isUnlearnt });
  const noAwards = h("p", "no-awards");
  const side = h("div", { class: "shelf", hidden: isLesson }, shelf.element, noAwards, next.notices);
  const near = h("section", { class: "result", "aria-label": phrase("Result") }, story.element, side, next.buttons);
  const element = h("div", { class: "result-layer", "--glow": table.colour(isContest ? rows[0].chairs[0] : 0) }, near);
  const parts = [story, shelf];
  element.classList.toggle("lesson", isLesson);

  if (!game.real_form_of && isBetweenRivals(table, ending.teams)) {
    const [farStory, farShelf] = [storyOf(null), awardShelf(signal, chooseAwards)];
    farStory.element.removeAttribute("tabindex");
    const copy = [farStory.element, h("div", "shelf", farShelf.element)];
    element.prepend(h("div", { class: "far-side", "aria-hidden": true }, copy));
    element.classList.add("flat");
    parts.push(farStory, farShelf);
  }

  function draw() {
    const excuse = {
      loading: "",
      loaded: phrase("No awards this time."),
      failed: phrase("The awards could not be loaded."),
    };
    next.draw(state.handicap);
    for (const part of parts) part.draw();
    setText(noAwards, state.awards.length ? "" : excuse[state.review]);
    side.setAttribute("aria-busy", String(state.review === "loading"));
    state.rises = false;
  }

  visit.follow(signal, draw);
  summary.then((loaded) => {
    state.review = loaded ? "loaded" : "failed";
    state.awards = loaded ? spreadAwards(loaded.review.awards, loaded.players) : [];
    state.handicap = loaded?.review.handicap ?? null;
    if (!signal.aborted) draw();
  });
  if (isFresh) {
    const hasWon = !seats.length || seats.some((seat) => outcome.winners.includes(seat));
    celebrate(signal, element, story.element, isLesson ? !isUnlearnt : hasWon);
  }
  showCheers(signal, visit);
  announce(headline());
  announce(note);
  // The focus goes to the title: someone still hammering Space must not start a rematch.
  return { element, focus: () => story.title.focus({ preventScroll: true }) };
}
