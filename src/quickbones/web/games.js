/** The games that this server offers, each with the client from its own folder. */

import { api } from "./kit/api.js";
import { loadStyle } from "./kit/dom.js";
import { phrase } from "./kit/wording.js";

/** @import { Catalogue, GameInfo } from "./protocol.js" */
/** @import { Game } from "./types.js" */

/** Filled before any screen is drawn. */
export const catalogue = /** @type {Catalogue} */ ({});

/** @type {Game[]} */
export const games = [];

export async function loadGames() {
  Object.assign(catalogue, await api("games"));
  games.push(...(await Promise.all(catalogue.games.map(withClient))));
}

/** @param {GameInfo} info */
async function withClient(info) {
  const folder = `games/${info.name}/web`;
  const [module] = await Promise.all([import(`../${folder}/index.js`), loadStyle(`${folder}/style.css`)]);
  return { ...info, client: module.default };
}

/** @param {string} name */
export function gameNamed(name) {
  const game = games.find((each) => each.name === name);
  if (!game) throw new Error(phrase("There is no game called “{name}” here.", { name }));
  return game;
}
