/** What instructions are made from: the rules of one table, and the place of one screen at it. */

/** @import { RoomInfo } from "../protocol.js" */
/** @import { Game, Situation } from "../types.js" */

/**
 * In a match it is that match's, and in a lobby the next one's.
 * @param {Pick<Game, "facts">} game
 * @param {RoomInfo} room
 * @param {number} me
 * @param {Situation["input"]} input
 * @returns {Situation}
 */
export function situationAt({ facts }, room, me, input) {
  const chairs = room.match?.players ?? room.seats;
  const seats = chairs.flatMap(({ member }, chair) => (member === me ? chair : []));
  return {
    options: room.match?.options ?? room.options,
    facts,
    seats,
    mode: "play",
    input,
    name: (seat) => chairs[seat]?.name ?? "",
  };
}

/**
 * Away from any table: the first seat of the usual game.
 * @param {Pick<Game, "facts" | "preset_options">} game
 * @param {Situation["input"]} input
 * @returns {Situation}
 */
export function usualSituation({ facts, preset_options: [options] }, input) {
  return { options, facts, seats: [0], mode: "play", input, name: () => "" };
}

/**
 * @param {{ handicaps: Record<string, number>, learner?: boolean }} options
 * @param {number} seat
 */
export const isLearner = (options, seat) => Boolean(options.handicaps[`learner@${seat + 1}`] ?? options.learner);
