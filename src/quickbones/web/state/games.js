/** The games that this server offers, each with the parts of its client from its own folder. */

import { api } from "../kit/api.js";
import { translateCatalogue } from "../kit/server-words.js";
import { phrase } from "../kit/wording.js";

/** @import { Catalogue, GameInfo } from "../protocol.js" */
/** @import { Game } from "../types.js" */

/** Filled before any page is drawn. */
export const catalogue = /** @type {Catalogue} */ ({});

/** @type {Game[]} */
export const games = [];

/** @type {Game[]} Those played with real dominoes. */
export const realGames = [];

/** @param {Record<string, object>} parts By the game's name. */
export async function loadGames(parts) {
  Object.assign(catalogue, await api("games"));
  translateCatalogue(catalogue);
  // Not copies, which would not follow a change of language.
  const withParts = (/** @type {GameInfo} */ info) => /** @type {Game} */ (Object.assign(info, parts[info.name]));
  games.push(...catalogue.games.map(withParts));
  realGames.push(...catalogue.real_games.map(withParts));
}

/** @param {string | null} name */
export const findGame = (name) => [...games, ...realGames].find((each) => each.name === name);

/** @param {string} name */
export function gameNamed(name) {
  const game = findGame(name);
  if (!game) throw new Error(phrase("There is no game called “{name}” here.", { name }));
  return game;
}
