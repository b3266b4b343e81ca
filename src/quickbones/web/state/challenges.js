/** The deals that this browser has played alone or been challenged to, and who did better. */

import { load, save } from "../kit/saved.js";
import { phrase } from "../kit/wording.js";

/** @import { Game, Rival } from "../types.js" */

/** @typedef {{ key: string, rival?: Rival, own?: number[], match?: string }} Deal `own` is the pace of the first try, which `match` names. */

const KEPT = 100;

/** @returns {Deal[]} Newest first. */
const deals = () => load("deals", []);

/** @type {(game: { name: string }, deal: string) => Deal} */
export function knownOf({ name }, deal) {
  const key = `${name}/${deal}`;
  return deals().find((each) => each.key === key) ?? { key };
}

/** @param {Deal} deal */
const keep = (deal) => save("deals", [deal, ...deals().filter(({ key }) => key !== deal.key)].slice(0, KEPT));

/** @type {(game: Game, deal: string, rival: Rival) => void} */
export const noteRival = (game, deal, rival) => void keep({ ...knownOf(game, deal), rival });

/** @type {(game: Game, deal: string, own: number[], match: string) => void} Only the first try counts, as far as it gets. */
export function noteOwnPace(game, deal, own, match) {
  const known = knownOf(game, deal);
  if (!known.own || known.match === match) keep({ ...known, own, match });
}

/** @param {Pick<Rival, "name">} rival */
export const rivalsName = ({ name }) => name || phrase("Your friend");

/**
 * @param {Game} game
 * @param {number[]} own
 * @param {Rival} rival
 */
export function whoWon({ alone }, own, rival) {
  if (!alone) return null;
  const [name, lead] = [rivalsName(rival), alone.worth(own) - alone.worth(rival.pace)];
  const won = rival.name ? phrase("You beat {name}!", { name }) : phrase("You win!");
  const title = lead > 0 ? won : phrase("{name} wins!", { name });
  const params = { name, own: alone.describe(own), other: alone.describe(rival.pace) };
  return { title: lead ? title : phrase("It’s a draw"), note: phrase("You: {own}. {name}: {other}.", params), lead };
}

/**
 * For the result of a match whose deal a friend has played.
 * @param {Game} game
 * @param {import("../protocol.js").RoomInfo} room
 */
export function challengeResult(game, { deal, match }) {
  const known = deal ? knownOf(game, deal) : null;
  return known?.rival && known.own && known.match === match?.id ? whoWon(game, known.own, known.rival) : null;
}
