/** From the address of a new table to the request that opens it. */

import { readChallenge } from "./challenge-link.js";
import { dayAt, dayOfDeal, isDay } from "./days.js";
import { withNextBot } from "./ladder.js";

/** @import { NewTable } from "./address.js" */
/** @import { Game } from "../types.js" */

/** @param {Game} game */
function timedOptions({ presets, preset_options: options, timed_preset: preset }) {
  return options[presets.findIndex(({ name }) => name === preset)];
}

/**
 * The settings in which a game alone differs from the daily deal, as a challenge holds them.
 * @param {Game} game
 * @param {import("../types.js").Options} options
 */
export function unusualSettings(game, options) {
  const usual = timedOptions(game);
  const differing = game.options.filter(({ name }) => Reflect.get(options, name) !== Reflect.get(usual, name));
  const pairs = [
    ...differing.map(({ name }) => [name, Reflect.get(options, name)]),
    ...Object.entries(options.handicaps),
  ];
  return Object.fromEntries(pairs.map(([name, value]) => [name, `${value}`]));
}

/**
 * @param {NewTable} create
 * @param {string} detail The address's last part: a bot, a day or a challenge.
 * @param {Game} game
 * @returns {NewTable} It throws if a challenge is damaged.
 */
export function tableToOpen(create, detail, game) {
  if (create.mode === "daily") return { ...create, day: isDay(detail) ? detail : dayAt() };
  if (create.mode !== "challenge") return detail ? { ...create, bot: detail } : withNextBot(create, game);
  const { deal, settings } = readChallenge(detail);
  const day = dayOfDeal(deal);
  // It shows that day's tiles, so it has to be their try at it.
  if (day && !Object.keys(settings).length) return { ...create, mode: "daily", day };
  const usual = game.options.map(({ name }) => [name, Reflect.get(timedOptions(game) ?? {}, name)]);
  return { ...create, deal, settings: { ...Object.fromEntries(usual), ...settings } };
}
