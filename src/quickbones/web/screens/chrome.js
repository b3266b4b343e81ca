/** What every screen shares: the top bar, personal settings, and the page for when things go wrong. */

import { openDialog } from "../kit/dialog.js";
import { h, put } from "../kit/dom.js";
import { icon, iconButton } from "../kit/icons.js";
import { prefs, setPrefs } from "../kit/saved.js";
import { tileFace } from "../kit/tiles.js";
import { openRules } from "./rules.js";

/** @import { Child } from "../kit/dom.js" */

/**
 * @param {{ title: string, game?: import("../types.js").Game, lead?: Child, middle?: Child, onRead?: (dialog: HTMLDialogElement) => void }} bar
 * `onRead` is called when the player turns from the game to read something.
 */
export function topBar({ title, game, lead, middle, onRead }) {
  document.title = title === "Quickbones" ? title : `${title} · Quickbones`;
  /** @param {() => HTMLDialogElement} open */
  const reading = (open) => () => {
    const dialog = open();
    onRead?.(dialog);
  };
  return h(
    "header",
    "top-bar",
    lead ?? h("a", { class: "button round", href: "#/", "aria-label": "Home", title: "Home" }, icon("home")),
    h("h1", {}, title),
    h("div", "middle", middle),
    game &&
      iconButton(
        "help",
        "How to play",
        reading(() => openRules(game)),
      ),
    soundButton(),
    iconButton("settings", "Settings", reading(openSettings)),
  );
}

function soundButton() {
  const element = iconButton("sound", "Sound", () => {
    setPrefs({ sound: !prefs.sound });
    show();
  });
  const show = () => {
    put(element, icon(prefs.sound ? "sound" : "muted"));
    element.setAttribute("aria-pressed", String(prefs.sound));
  };
  show();
  return element;
}

function openSettings() {
  /** @type {(label: string, name: "music" | "calm") => HTMLElement} */
  const toggle = (label, name) =>
    h(
      "label",
      "field",
      h("span", {}, label),
      h("input", { type: "checkbox", checked: prefs[name], onchange: (e) => setPrefs({ [name]: e.target.checked }) }),
    );
  const faces = { auto: "Pips up to 9", pips: "Always pips", numerals: "Always numerals" };
  return openDialog(
    "Settings",
    h("div", "sample felt", tileFace(2, 5), tileFace(6, 9)),
    h(
      "label",
      "field",
      h("span", {}, "Tiles show"),
      h(
        "select",
        { onchange: (event) => setPrefs({ faces: event.target.value }) },
        Object.entries(faces).map(([value, label]) => h("option", { value, selected: value === prefs.faces }, label)),
      ),
    ),
    toggle("Music on the beat", "music"),
    toggle("Less motion", "calm"),
  );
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
    h("div", "row", ways, h("a", { class: "button", href: "./" }, "Home")),
  );
}

/**
 * The clipboard API is missing on plain http, where the old command still works.
 * @param {string} text
 * @returns {Promise<boolean>}
 */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    const focused = document.activeElement;
    const field = h("textarea", { class: "unseen", readonly: true }, text);
    (document.querySelector("dialog[open]") ?? document.body).append(field);
    field.select();
    const copied = document.execCommand("copy");
    field.remove();
    if (focused instanceof HTMLElement) focused.focus();
    return copied;
  }
}
