import { counted } from "../../../web/kit/wording.js";
import { board } from "./board.js";
import { demo, rules } from "./explain.js";

/** @import { Event, Options, View } from "./types.js" */

/** @type {import("../../../web/types.js").GameClient<Options, View, Event>} */
export default {
  tagline: "Race to build a chain of five, and knock your rival’s off the table.",
  goal: ({ goal }) =>
    `Build a chain of ${goal}. Match one of your live ends to grow it, or one of theirs to shove it off.`,
  demo,
  rules,
  board,
  ending: ({ options }, { result }, { reason }) => ({
    note:
      reason !== "wins"
        ? "Too many rounds ran out of tiles, so the score stands."
        : options.wins > 1
          ? `First to ${options.wins} rounds.`
          : result?.how === "longest"
            ? "The tiles ran out, and the longest chain took it."
            : `The first to a chain of ${options.goals[result?.side ?? 0]}.`,
    score: (count) => counted("{count} round", "{count} rounds", count),
  }),
};
