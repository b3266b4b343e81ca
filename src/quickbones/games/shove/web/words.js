/** What Shove says, on screen and to screen readers. */

import { plural } from "../../../web/kit/speak.js";
import { tileName } from "../../../web/kit/tiles.js";

/** @import { Event, Round, ShoveTable, View } from "./types.js" */

/** @param {ShoveTable} table */
export function createWords({ options, seats, name }) {
  const isTeams = options.goals.length < options.seats;
  const oneSide = new Set(seats.map((seat) => options.sides[seat])).size === 1;
  const isOurs = (/** @type {number} */ side) => oneSide && options.sides[seats[0]] === side;
  const sideName = (/** @type {number} */ side) => (isTeams ? `Team ${side + 1}` : name(side));
  const isYou = (/** @type {number} */ seat) => seats.length === 1 && seats[0] === seat;
  const who = (/** @type {number} */ seat) => (isYou(seat) ? "You" : name(seat));
  const owner = (/** @type {number} */ side) => (isOurs(side) ? "Your" : `${sideName(side)}’s`);

  /** @param {Round} result */
  function round({ side, how }) {
    if (side === null) return "Out of tiles: this round doesn’t count";
    const wins = isOurs(side) ? (isTeams ? "Your team wins" : "You win") : `${sideName(side)} wins`;
    return `${wins} the round${how === "longest" ? " on the longest chain" : "!"}`;
  }

  return {
    who,
    owner,
    isOurs,
    round,
    /** @param {View} view What the middle of the table says when there is no news. */
    standing({ result, turn, box, chains }) {
      if (result) return round(result);
      if (turn != null) return isYou(turn) ? "Your turn" : `${name(turn)}’s turn`;
      if (!box) return "The box is empty";
      const level = new Set(options.goals).size === 1;
      const goal = level ? `First chain of ${options.goals[0]} wins` : "Fill a chain’s bar to win";
      return seats.length ? (chains.length < 4 ? goal : "") : `${plural(box, "tile")} in the box`;
    },
    /**
     * @param {Event} event
     * @param {View} view
     */
    event(event, view) {
      if (event.type === "dealt") return `Round ${event.round + 1}. Go!`;
      if (event.type === "decided") return `${round(event.result)} The score is ${view.wins.join(" to ")}.`;
      if (event.type === "shoved") return `${who(event.seat)} shoved a chain of ${event.fall.length}!`;
      if (event.type === "blocked") return `${who(event.seat)} blocked one end`;
      if (event.type !== "started" && event.type !== "extended") return "";
      const length = view.chains.find(({ id }) => id === event.chain)?.tiles.length ?? 1;
      if (event.type === "started" && event.forced) return `Time’s up: ${tileName(event.tile)} starts a chain`;
      return `${who(event.seat)} ${length > 1 ? `built a chain to ${length}` : "started a chain"}, ${event.tile[2]} live.`;
    },
  };
}
