/** What every screen shares: the top bar, and the page for when things go wrong. */

import { button, h, put } from "../kit/dom.js";
import { icon, iconButton } from "../kit/icons.js";
import { prefs, prefsNews, setPrefs } from "../kit/saved.js";
import { tileFace } from "../kit/tiles.js";
import { phrase } from "../kit/wording.js";
import { openRules, openSettings } from "./dialogs.js";

/** @import { Child } from "../kit/dom.js" */
/** @import { Visit } from "../state/visit.js" */
/** @import { Game, Situation } from "../types.js" */

/**
 * @param {AbortSignal} signal
 * @param {{ title?: string, game?: Game, situation?: () => Situation, visit?: Visit, lead?: Child, middle?: Child }} bar
 */
export function topBar(signal, { title, game, situation, visit, lead, middle }) {
  document.title = title ? `${title} · Quickbones` : "Quickbones";
  const home = phrase("Home");
  return h(
    "header",
    "top-bar",
    lead ?? h("a", { class: "button round", href: "#/", "aria-label": home, title: home }, icon("home")),
    h("h1", {}, title ?? "Quickbones"),
    h("div", "middle", middle),
    game && iconButton("help", phrase("How to play"), () => openRules(game, situation?.())),
    soundButton(signal),
    iconButton("settings", phrase("Settings"), () => openSettings(visit)),
  );
}

/** @param {AbortSignal} signal */
function soundButton(signal) {
  const element = iconButton("sound", phrase("Sound"), () => setPrefs({ sound: !prefs.sound }));
  const draw = () => {
    put(element, icon(prefs.sound ? "sound" : "muted"));
    element.setAttribute("aria-pressed", String(prefs.sound));
  };
  prefsNews.addEventListener("change", draw, { signal });
  draw();
  return element;
}

/**
 * @param {unknown} problem
 * @param {...HTMLElement} ways Buttons that lead out of it.
 */
export function trouble(problem, ...ways) {
  return h(
    "div",
    "trouble",
    tileFace(0, 0),
    h("h1", {}, problem instanceof Error ? problem.message : String(problem)),
    h("div", "row", ways, h("a", { class: "button", href: "./" }, phrase("Home"))),
  );
}

/** @param {unknown} error One that reloading may mend. */
export function failure(error) {
  return trouble(
    error,
    button("primary", phrase("Try again"), () => location.reload()),
  );
}
