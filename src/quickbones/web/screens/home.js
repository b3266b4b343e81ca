/** The front page: a card for each game, and the way back to a table. */

import { isStatic } from "../edition.js";
import { games, realGames } from "../games.js";
import { button, h, put } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { lazy } from "../kit/lazy.js";
import { tileFace } from "../kit/tiles.js";
import { phrase } from "../kit/wording.js";
import { lastTable } from "../state/identity.js";
import { standingAt } from "../state/ladder.js";
import { playedMatches, playedTables } from "../state/played.js";
import { topBar } from "./chrome.js";
import { dailyLink } from "./daily-link.js";
import { openRules } from "./dialogs.js";
import { joinForm } from "./invite.js";

const pastCode = lazy(() => import("./past.js"), "web/css/past.css");
const hintCode = lazy(() => import("./no-server.js"));

/** @param {AbortSignal} signal */
export function homeScreen(signal) {
  const last = lastTable();
  const played = h("div", "played");
  if (playedTables().length || playedMatches().length) {
    pastCode.load().then(
      async ({ playedHere }) => put(played, await playedHere()),
      () => {},
    );
  }
  return h(
    "div",
    "home",
    topBar(signal, { lead: h("span", "logo", tileFace(1, 3)) }),
    last
      ? h("a", { class: "button resume", href: `#/t/${last}` }, phrase("Back to your table"))
      : h("p", "pitch", phrase("Two domino games with no waiting for your turn.")),
    h(
      "div",
      "cards",
      games.map((game) => card(game, signal)),
    ),
    h(
      "div",
      "every-day",
      dailyLink(signal),
      h("a", { class: "button to-progress", href: "#/me" }, icon("crown"), phrase("Progress")),
    ),
    otherWaysIn(),
    played,
  );
}

function otherWaysIn() {
  const real = h("a", { class: "button", href: `#/new/${realGames[0].name}/friends` }, phrase("With real dominoes"));
  if (isStatic) {
    const hint = h("div", "occasions");
    hintCode.load().then(
      ({ serverHint }) => put(hint, serverHint()),
      () => {},
    );
    return h("div", "other-ways-in", h("div", "occasions", real), hint);
  }
  const words = phrase("Game night on this screen");
  const night = h("a", { class: "button", href: `#/new/${games[0].name}/tv` }, icon("tv"), words);
  return h("div", "other-ways-in", joinForm(), h("div", "occasions", night, real));
}

/**
 * @param {import("../types.js").Game} game
 * @param {AbortSignal} signal
 */
function card(game, signal) {
  /** @type {(kind: string, href: string, ...label: import("../kit/dom.js").Child[]) => HTMLElement} */
  const link = (kind, href, ...label) => h("a", { class: `button ${kind}`, href }, label);
  const { beaten, next } = standingAt(game);
  const rung = phrase("Bot {rung} of {rungs}", { rung: next + 1, rungs: game.ladder.length });
  const play = [phrase("Play {game}", { game: game.title }), (beaten >= 0 || next > 0) && h("small", {}, rung)];
  return h(
    "section",
    { class: "card", "aria-label": game.title },
    h("div", { class: "demo felt", "aria-hidden": true }, game.card?.demo(signal)),
    h("div", "about", h("h2", {}, game.title), h("p", {}, game.card?.tagline())),
    h(
      "div",
      "ways",
      link("primary", `#/new/${game.name}/bot`, ...play),
      link("", `#/new/${game.name}/friends`, isStatic ? phrase("Play together here") : phrase("Play with friends")),
    ),
    h(
      "div",
      "extras",
      link("plain", `#/new/${game.name}/lesson`, phrase("Learn in a minute")),
      button("plain", phrase("Rules"), () => openRules(game)),
      game.puzzles && link("plain", `#/practice/${game.name}`, phrase("Practice")),
    ),
  );
}
