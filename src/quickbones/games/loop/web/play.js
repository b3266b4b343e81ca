/** What a match of Loop needs. */

import { keyLabel } from "../../../web/kit/input.js";
import { briefingFor } from "./words.js";

export { board } from "./board.js";
export { ending } from "./ending.js";

/** @param {import("./types.js").Seating} situation */
export const briefing = (situation) => briefingFor(situation, keyLabel);
