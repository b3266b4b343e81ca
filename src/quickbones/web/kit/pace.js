/** A challenge as a race: the player's bar over their friend's. */

import { rivalsName } from "../state/challenges.js";
import { h, setText } from "./dom.js";
import { phrase } from "./wording.js";
import "./pace.css";

/** @param {import("../types.js").Rival} rival */
export function paceBars(rival) {
  const rows = [phrase("You"), rivalsName(rival)].map((name) => {
    const [bar, count] = [h("i"), h("b")];
    return {
      bar,
      count,
      nodes: [h("bdi", {}, name.length > 14 ? `${[...name].slice(0, 13).join("")}…` : name), bar, count],
    };
  });
  return {
    element: h("div", "pace", ...rows.map(({ nodes }) => nodes)),
    /**
     * @param {[own: number, rival: number]} counts
     * @param {number} most
     */
    set(counts, most) {
      rows.forEach(({ bar, count }, index) => {
        bar.style.setProperty("--share", Math.min(1, counts[index] / most).toFixed(3));
        setText(count, Math.floor(counts[index]));
      });
    },
  };
}
