/** What a match of Shove needs. */

import { counted } from "../../../web/kit/wording.js";

export { board } from "./board.js";

/** @typedef {import("../../../web/types.js").GamePlay<import("./types.js").Options, import("./types.js").View>} Play */

/** @type {Play["briefing"]} */
export const briefing = ({ options: { goal } }) => [
  `Build a chain of ${goal}. Match one of your live ends to grow it, or one of theirs to shove it off.`,
];

/** @type {Play["ending"]} */
export const ending = ({ options }, { result }, { reason }) => ({
  note:
    reason !== "wins"
      ? "Too many rounds ran out of tiles, so the score stands."
      : options.wins > 1
        ? `First to ${options.wins} rounds.`
        : result?.how === "longest"
          ? "The tiles ran out, and the longest chain took it."
          : `The first to a chain of ${options.goals[result?.side ?? 0]}.`,
  teams: options.teams
    ? options.goals.map((_, side) => options.sides.flatMap((each, seat) => (each === side ? seat : [])))
    : undefined,
  score: (count) => counted("{count} round", "{count} rounds", count),
});
