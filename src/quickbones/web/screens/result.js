/** The end of a match, on the whole screen: who won, the awards, and what next. */

import { api } from "../kit/api.js";
import { h, later, redraw, setText, watchSize } from "../kit/dom.js";
import { fitHeight, longestWord } from "../kit/fit.js";
import { scatter } from "../kit/motion.js";
import { fanfare } from "../kit/sound.js";
import { announce } from "../kit/speak.js";
import { counted, phrase } from "../kit/wording.js";
import { awardsToShow, spreadAwards } from "../state/awards.js";
import { botNote, isBetweenRivals, ranking, verdict } from "../state/outcome.js";
import { awardShelf } from "./awards.js";
import { nextSteps } from "./next.js";
import { podium } from "./podium.js";

/** @import { Handicap, MatchInfo, Outcome, ReplaySummary } from "../protocol.js" */
/** @import { Given } from "../state/awards.js" */
/** @import { Visit } from "../state/visit.js" */
/** @import { Game, GamePlay, Table } from "../types.js" */

/** When the winner has landed on the podium. */
const CONFETTI_MS = 700;
const MOST_AWARDS = 8;
/** A title of more letters takes a second line. */
const TITLE_LINE = 24;

/**
 * @param {Visit} visit
 * @returns {Promise<ReplaySummary | null>} The result can do without it.
 */
export async function fetchSummary({ room: { match, format } }) {
  return match && !format.is_coached ? api(`matches/${match.id}/summary`).catch(() => null) : null;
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
  const { outcome } = match();
  const { seats } = table;
  const ending = /** @type {GamePlay} */ (game.play.loaded).ending(table, visit.state.frame?.view, outcome, day);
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
    if (ending.title) return ending.title;
    if (isLesson) return isUnlearnt ? phrase("Not quite yet") : phrase("You’re ready!");
    return verdict(match().players, outcome, seats.length === 1 ? seats[0] : undefined);
  }

  /** @param {number} chair */
  function person(chair) {
    const player = match().players[chair];
    const isOwn = seats.length === 1 && seats[0] === chair;
    return { name: table.label(chair), look: player.look, bot: player.bot, note: botNote(player), isOwn };
  }

  function centrepiece() {
    if (!isContest) return h("div", "soloist", table.avatar(isLesson ? table.viewpoint : 0));
    const places = rows.map((row) => ({ ...row, score: ending.score(row.score), people: row.chairs.map(person) }));
    const unlisted = outcome.scores.length - rows.flatMap(({ chairs }) => chairs).length;
    return [
      podium(places, state.rises),
      unlisted > 0 && h("p", "muted", counted("{count} more played.", "{count} more played.", unlisted)),
    ];
  }

  /** @param {import("../kit/dom.js").Child} extra */
  function storyOf(extra) {
    const [title, middle] = [h("h2", { tabindex: -1 }), h("div", "centrepiece")];
    const note = h("p", "muted", ending.note);
    // The note leads into the extra. If they leave too little room, it is they that scroll, and not the podium.
    const element = h("div", "story", h("div", {}, title, extra ? [middle, note, extra] : [note, middle]));
    const fit = () => fitHeight(element, 0.7, 1.5);
    watchSize(element, signal, fit);
    const draw = () => {
      const words = headline();
      setText(title, words);
      const lineLength = Math.min(words.length, Math.max(TITLE_LINE, words.length / 2));
      title.style.setProperty("--letters", `${Math.max(longestWord(words), lineLength)}`);
      const names = match().players.map(({ name }) => name);
      if (redraw(middle, names, centrepiece) && element.isConnected) fit();
    };
    return { element, title, draw };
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
  // With too many long names it scrolls, which a keyboard must be able to do.
  story.element.tabIndex = 0;
  story.element.setAttribute("role", "group");
  story.element.setAttribute("aria-label", phrase("Scores"));

  if (isBetweenRivals(table, ending.teams)) {
    const [farStory, farShelf] = [storyOf(null), awardShelf(signal, chooseAwards)];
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
  announce(headline());
  announce(ending.note);
  // The focus goes to the title: someone still hammering Space must not start a rematch.
  return { element, focus: () => story.title.focus({ preventScroll: true }) };
}

/**
 * @param {AbortSignal} signal
 * @param {HTMLElement} layer
 * @param {HTMLElement} story
 * @param {boolean} isHappy
 */
function celebrate(signal, layer, story, isHappy) {
  fanfare(isHappy);
  if (!isHappy) return;
  later(signal, CONFETTI_MS, () => {
    const { offsetLeft: left, offsetTop: top, offsetWidth: width, offsetHeight: height } = story;
    scatter(layer, { x: left + width / 2, y: top + height / 3 }, { count: 44, reach: width * 0.6, kind: "confetti" });
  });
}
