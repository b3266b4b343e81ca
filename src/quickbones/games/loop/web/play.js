/** What a match of Loop needs. */

export { board } from "./board.js";
export { ending } from "./ending.js";

export const briefing = () => [
  "Spot a double, or a ring of tiles whose ends match. Press “Loop!”, then tap its tiles.",
];
