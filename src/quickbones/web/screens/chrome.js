/** What every screen shares: the top bar, and the page for when things go wrong. */

import { button, h, later, put } from "../kit/dom.js";
import { icon, iconButton } from "../kit/icons.js";
import { inputKind } from "../kit/input.js";
import { prefs, prefsNews, setPrefs } from "../kit/saved.js";
import { isSoundHeldBack, soundNews, startSound } from "../kit/sound.js";
import { tileFace } from "../kit/tiles.js";
import { phrase } from "../kit/wording.js";
import { openRules, openSettings } from "./dialogs.js";

/** @import { Child } from "../kit/dom.js" */
/** @import { Visit } from "../state/visit.js" */
/** @import { Game, Situation } from "../types.js" */

/** Sound that is allowed has started by then. */
const SOUND_STARTS_MS = 600;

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
    visit && situation && soundPrompt(signal, visit),
    game && iconButton("help", phrase("How to play"), () => openRules(game, situation?.())),
    soundButton(signal),
    iconButton("settings", phrase("Settings"), () => openSettings(visit)),
  );
}

/**
 * A TV asks in the lobby already, while someone is still standing by it. Any press will do, so this is no button.
 * @param {AbortSignal} signal
 * @param {Visit} visit
 */
function soundPrompt(signal, visit) {
  const isTv = visit.self.role === "tv";
  if (!isTv && !visit.room.match) return null;
  const keys = isTv ? phrase("Click or press OK for sound") : phrase("Click for sound");
  const words = inputKind() === "touch" && !isTv ? phrase("Tap for sound") : keys;
  const element = h("p", { class: "sound-prompt", role: "status", hidden: true }, icon("muted"), words);
  const draw = () => {
    element.hidden = !isSoundHeldBack();
  };
  later(signal, 0, startSound);
  later(signal, SOUND_STARTS_MS, () => {
    soundNews.addEventListener("change", draw, { signal });
    draw();
  });
  return element;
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
