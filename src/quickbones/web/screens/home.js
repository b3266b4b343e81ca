import { games } from "../games.js";
import { button, h } from "../kit/dom.js";
import { tileFace } from "../kit/tiles.js";
import { topBar } from "./chrome.js";
import { openRules } from "./rules.js";
import { lastTable } from "./tokens.js";

/** @param {AbortSignal} signal */
export function homeScreen(signal) {
  const code = h("input", {
    id: "code",
    required: true,
    maxlength: 12,
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: "false",
    placeholder: "CODE",
  });
  /** @param {SubmitEvent} event */
  const onsubmit = (event) => {
    event.preventDefault();
    location.hash = `#/t/${code.value.replace(/[^a-z0-9]/gi, "")}`;
  };
  const last = lastTable();
  return h(
    "div",
    "home",
    topBar({ title: "Quickbones", lead: h("span", "logo", tileFace(1, 3)) }),
    h("p", "pitch", "Two domino games with no waiting for your turn."),
    h(
      "div",
      "cards",
      games.map((game) => card(game, signal)),
    ),
    h(
      "form",
      { class: "join", onsubmit },
      h("label", { for: "code" }, "Got a code?"),
      code,
      h("button", "button", "Join"),
      last && h("a", { class: "button plain", href: `#/t/${last}` }, `Back to table ${last}`),
    ),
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
