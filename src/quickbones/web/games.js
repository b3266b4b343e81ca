/** The games that this server offers, each with the client from its own folder. */

import { api } from "./kit/api.js";
import { h } from "./kit/dom.js";

/** @import { Game, GameInfo } from "./types.js" */

/** @type {Game[]} */
export const games = [];

export async function loadGames() {
  /** @type {{ games: GameInfo[] }} */
  const catalogue = await api("games");
  games.push(...(await Promise.all(catalogue.games.map(withClient))));
}

/** @param {GameInfo} info */
async function withClient(info) {
  const folder = `games/${info.name}/web`;
  const styled = new Promise((done) => {
    document.head.append(h("link", { rel: "stylesheet", href: `${folder}/style.css`, onload: done, onerror: done }));
  });
  const [module] = await Promise.all([import(`../${folder}/index.js`), styled]);
  return { ...info, client: module.default };
}

/** @param {string} name */
export function gameNamed(name) {
  const game = games.find((each) => each.name === name);
  if (!game) throw new Error(`There is no game called “${name}” here.`);
  return game;
}
