/** Words for a game's options, made from their declarations. */

import { duration } from "../kit/speak.js";
import { phrase, translated } from "../kit/wording.js";

/** @import { GameInfo, Option, RoomInfo } from "../protocol.js" */
/** @import { Value } from "../types.js" */

/**
 * @param {Option} option
 * @param {Value} value
 */
export function valueText(option, value) {
  if (typeof value === "boolean") return value ? phrase("on") : phrase("off");
  return typeof value === "number" && option.name.endsWith("_ms") ? duration(value) : translated(`${value}`, "choice");
}

/**
 * @param {GameInfo} game
 * @param {Record<string, Value>} settings
 */
export function settingsText(game, settings) {
  return game.options
    .filter(({ name }) => name in settings)
    .map((option) => {
      const value = settings[option.name];
      return value === true
        ? option.label
        : phrase("{option} {value}", { option: option.label, value: valueText(option, value) });
    })
    .join(" · ");
}

/**
 * @param {GameInfo} game
 * @param {RoomInfo} room
 */
export function presetTitle(game, room) {
  return game.presets.find(({ name }) => name === room.preset)?.title ?? phrase("Your own rules");
}
