import { games } from "../games.js";
import { button, h } from "../kit/dom.js";
import { tileFace } from "../kit/tiles.js";
import { topBar } from "./chrome.js";
import { joinForm } from "./invite.js";
import { openRules } from "./rules.js";
import { lastTable } from "./tokens.js";

/** @param {AbortSignal} signal */
export function homeScreen(signal) {
  const last = lastTable();
  return h(
    "div",
    "home",
    topBar({ title: "Quickbones", lead: h("span", "logo", tileFace(1, 3)) }),
    last
      ? h("a", { class: "button resume", href: `#/t/${last}` }, "Back to your table")
      : h("p", "pitch", "Two domino games with no waiting for your turn."),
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
    h("div", { class: "demo felt", "aria-hidden": true }, game.client.demo(signal)),
    h("div", "about", h("h2", {}, game.title), h("p", {}, game.client.tagline)),
    h(
      "div",
      "ways",
      link("primary", `#/new/${game.name}/bot`, `Play ${game.title}`),
      link("", `#/new/${game.name}/friends`, "Play with friends"),
    ),
    h(
      "div",
      "extras",
      link("plain", `#/new/${game.name}/lesson`, "Learn in a minute"),
      button("plain", "Rules", () => openRules(game)),
      game.client.practice && link("plain", `#/practice/${game.name}`, "Practice"),
    ),
  );
}
