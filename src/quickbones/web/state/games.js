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

export async function loadGames() {
  Object.assign(catalogue, await api("games"));
  translateCatalogue(catalogue);
  games.push(...(await Promise.all(catalogue.games.map(withParts))));
  realGames.push(...(await Promise.all(catalogue.real_games.map(withParts))));
}

/**
 * The build puts every file that this import could name into the one script, so nothing is fetched.
 * @param {GameInfo} info
 * @returns {Promise<Game>} Not a copy, which would not follow a change of language.
 */
async function withParts(info) {
  return Object.assign(info, await import(`../../games/${info.name}/web/parts.js`));
}

/** @param {string | null} name */
export const findGame = (name) => [...games, ...realGames].find((each) => each.name === name);

/** @param {string} name */
export function gameNamed(name) {
  const game = findGame(name);
  if (!game) throw new Error(phrase("There is no game called “{name}” here.", { name }));
  return game;
}
