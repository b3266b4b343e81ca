import { board } from "./board.js";
import { ending } from "./ending.js";
import { demo, rules } from "./explain.js";

/** @type {import("../../../web/types.js").GameClient<import("./types.js").Options, import("./types.js").View, import("./types.js").Event>} */
export default {
  tagline: "Tiles turn up on the beat. Be first to spot a ring, shout, and prove it.",
  goal: () => "Spot a double, or a ring of tiles whose ends match. Press “Loop!”, then tap its tiles.",
  demo,
  rules,
  board,
  ending,
  practice: async (signal) => (await import("./practice.js")).practice(signal),
};
