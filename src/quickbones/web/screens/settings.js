/** Personal settings. */

import { h } from "../kit/dom.js";
import { prefs, setPrefs } from "../kit/saved.js";
import { tileFace } from "../kit/tiles.js";
import { phrase } from "../kit/wording.js";
import { ownNameField } from "./name.js";

/**
 * @param {AbortSignal} signal
 * @param {import("../state/visit.js").Visit} [visit]
 */
export function settingsPage(signal, visit) {
  /** @type {(label: string, control: HTMLElement) => HTMLElement} */
  const field = (label, control) => h("label", "field", h("span", {}, label), control);
  /** @param {"music" | "calm"} name */
  const toggle = (name) =>
    h("input", { type: "checkbox", checked: prefs[name], onchange: (e) => setPrefs({ [name]: e.target.checked }) });
  const faces = { auto: phrase("Pips up to 9"), pips: phrase("Always pips"), numerals: phrase("Always numerals") };
  return [
    field(phrase("Your name"), ownNameField(signal, visit)),
    h("div", "sample felt", tileFace(2, 5), tileFace(6, 9)),
    field(
      phrase("Tiles show"),
      h(
        "select",
        { onchange: (event) => setPrefs({ faces: event.target.value }) },
        Object.entries(faces).map(([value, label]) => h("option", { value, selected: value === prefs.faces }, label)),
      ),
    ),
    field(phrase("Music on the beat"), toggle("music")),
    field(phrase("Less motion"), toggle("calm")),
  ];
}
