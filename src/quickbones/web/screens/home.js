/** The front page: a card for each game, and the way back to a table. */

import { games, realGames } from "../games.js";
import { button, h, put } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { lazy } from "../kit/lazy.js";
import { tileFace } from "../kit/tiles.js";
import { phrase } from "../kit/wording.js";
import { lastTable } from "../state/identity.js";
import { playedMatches, playedTables } from "../state/played.js";
import { topBar } from "./chrome.js";
import { openRules } from "./dialogs.js";
import { joinForm } from "./invite.js";

const pastCode = lazy(() => import("./past.js"), "web/css/past.css");

/** @param {AbortSignal} signal */
export function homeScreen(signal) {
  const last = lastTable();
  const played = h("div", "played");
  if (playedTables().length || playedMatches().length) {
    pastCode.load().then(
      ({ playedHere }) => put(played, playedHere()),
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
      "other-ways-in",
      joinForm(),
      h(
        "div",
        "occasions",
        h("a", { class: "button", href: `#/new/${games[0].name}/tv` }, icon("tv"), phrase("Game night on this screen")),
        h("a", { class: "button", href: `#/new/${realGames[0].name}/friends` }, phrase("With real dominoes")),
      ),
    ),
    played,
  );
}

/**
 * @param {import("../types.js").Game} game
 * @param {AbortSignal} signal
 */
function card(game, signal) {
  /** @type {(kind: string, href: string, label: string) => HTMLElement} */
  const link = (kind, href, label) => h("a", { class: `button ${kind}`, href }, label);
  return h(
    "section",
    { class: "card", "aria-label": game.title },
    h("div", { class: "demo felt", "aria-hidden": true }, game.card?.demo(signal)),
    h("div", "about", h("h2", {}, game.title), h("p", {}, game.card?.tagline())),
    h(
      "div",
      "ways",
      link("primary", `#/new/${game.name}/bot`, phrase("Play {game}", { game: game.title })),
      link("", `#/new/${game.name}/friends`, phrase("Play with friends")),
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
