/** How to play: this table's own rules, then the game's presets and options as the server declares them. */

import { h, lifeWithin, put } from "../kit/dom.js";
import { phrase } from "../kit/wording.js";
import { kindBadge, valueText } from "./options.js";

/** @import { Game, GameHelp, Situation } from "../types.js" */

/**
 * @param {AbortSignal} signal
 * @param {Game} game
 * @param {GameHelp} help
 * @param {Situation} situation
 */
export function rulesPage(signal, game, help, situation) {
  const options = game.options.map((option) => {
    const sentences = [option.help, phrase("Usually {value}.", { value: valueText(option, option.default) })];
    if (option.per_seat) sentences.push(phrase("It can be set for one seat, as a handicap."));
    return [
      h("dt", {}, option.label, option.kind !== "rule" && kindBadge(option.kind)),
      h("dd", {}, sentences.join(" ")),
    ];
  });
  return [
    exampleBox(signal, help, situation.options),
    help.rules(situation, signal),
    h("details", {}, h("summary", {}, phrase("Ways to play")), waysToPlay(signal, game, help)),
    h("details", {}, h("summary", {}, phrase("Every option")), h("dl", "glossary", options.flat())),
  ];
}

/**
 * @param {AbortSignal} signal
 * @param {GameHelp} help
 * @param {Situation["options"]} options
 */
export function exampleBox(signal, help, options) {
  return h("div", "example felt", help.example(options, signal));
}

/**
 * An example runs only while its preset is open.
 * @param {AbortSignal} signal
 * @param {Game} game
 * @param {GameHelp} help
 */
function waysToPlay(signal, game, help) {
  return game.presets.map(({ title, blurb, house }, index) => {
    const shown = h("div");
    let life = lifeWithin(signal);
    /** @param {{ target: HTMLDetailsElement }} event */
    const ontoggle = ({ target }) => {
      life.abort();
      life = lifeWithin(signal);
      put(shown, target.open && exampleBox(life.signal, help, game.preset_options[index]));
    };
    const heading = h("summary", {}, title, house && kindBadge("house"), h("small", {}, blurb));
    return h("details", { class: "way", ontoggle }, heading, shown);
  });
}
