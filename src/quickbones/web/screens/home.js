/** The front page: a card for each game, and the way back to a table. */

import { games } from "../games.js";
import { button, h } from "../kit/dom.js";
import { tileFace } from "../kit/tiles.js";
import { phrase } from "../kit/wording.js";
import { lastTable } from "../state/identity.js";
import { topBar } from "./chrome.js";
import { openRules } from "./dialogs.js";
import { joinForm } from "./invite.js";

/** @param {AbortSignal} signal */
export function homeScreen(signal) {
  const last = lastTable();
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
    joinForm(),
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
    h("div", { class: "demo felt", "aria-hidden": true }, game.card.demo(signal)),
    h("div", "about", h("h2", {}, game.title), h("p", {}, game.card.tagline())),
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
