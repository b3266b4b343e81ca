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
  ending: ({ options }, _view, { reason }) => ({
    note:
      reason !== "wins"
        ? "Too many rounds ran out of tiles, so the score stands."
        : options.wins > 1
          ? `First to ${options.wins} rounds.`
          : "A single round.",
    unit: "round",
  }),
};
