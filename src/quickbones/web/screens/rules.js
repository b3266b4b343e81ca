/** How to play: the game's own pictures, then its presets and options as the server declares them. */

import { openDialog } from "../kit/dialog.js";
import { h } from "../kit/dom.js";
import { phrase } from "../kit/wording.js";
import { kindBadge, valueText } from "./options.js";

/** @param {import("../types.js").Game} game */
export function openRules(game) {
  const presets = game.presets.map(({ title, blurb, house }) => [
    h("dt", {}, title, house && kindBadge("house")),
    h("dd", {}, blurb),
  ]);
  const options = game.options.map((option) => {
    const sentences = [option.help, phrase("Usually {value}.", { value: valueText(option, option.default) })];
    if (option.per_seat) sentences.push(phrase("It can be set for one seat, as a handicap."));
    return [
      h("dt", {}, option.label, option.kind !== "rule" && kindBadge(option.kind)),
      h("dd", {}, sentences.join(" ")),
    ];
  });
  const content = () => [
    game.client.rules(),
    h("details", {}, h("summary", {}, phrase("Ways to play")), h("dl", "glossary", presets.flat())),
    h("details", {}, h("summary", {}, phrase("Every option")), h("dl", "glossary", options.flat())),
  ];
  openDialog(phrase("How to play {game}", { game: game.title }), content, "wide");
}
