/** How to play: the game's own pictures, then its presets and options as the server declares them. */

import { openDialog } from "../kit/dialog.js";
import { h } from "../kit/dom.js";
import { KINDS, valueText } from "./options.js";

/** @param {import("../types.js").Game} game */
export function openRules(game) {
  const presets = game.presets.map(({ title, blurb, house }) => [
    h("dt", {}, title, house && h("span", "badge", KINDS.house)),
    h("dd", {}, blurb),
  ]);
  const options = game.options.map((option) => [
    h("dt", {}, option.label, option.kind !== "rule" && h("span", "badge", KINDS[option.kind])),
    h(
      "dd",
      {},
      `${option.help} Usually ${valueText(option, option.default)}.`,
      option.per_seat && " It can be set for one seat, as a handicap.",
    ),
  ]);
  const dialog = openDialog(
    `How to play ${game.title}`,
    game.client.rules(),
    h("details", {}, h("summary", {}, "Ways to play"), h("dl", "glossary", presets.flat())),
    h("details", {}, h("summary", {}, "Every option"), h("dl", "glossary", options.flat())),
  );
  dialog.classList.add("wide");
  return dialog;
}
