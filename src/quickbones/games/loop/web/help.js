/** The rules of one table of Loop, in pictures. */

import { h } from "../../../web/kit/dom.js";
import { keyTable, picture, rule } from "../../../web/kit/explain.js";
import { keyLabel } from "../../../web/kit/input.js";
import { phrase } from "../../../web/kit/wording.js";
import { pairs, ringPicture } from "./poses.js";
import { keysFor, rulesFor } from "./rules.js";

export { example } from "./example.js";

export const isExplained = true;

/** @param {import("./types.js").Seating} situation */
export function rules(situation) {
  const sections = rulesFor(situation, keyLabel).map(({ title, sentences, pictures = [] }) =>
    rule(
      title,
      sentences.filter(Boolean).join(" "),
      ...pictures.map(([caption, tiles]) => picture(caption, tiles, ringPicture(pairs(tiles), 56))),
    ),
  );
  const keys = keysFor(situation, keyLabel);
  return h(
    "div",
    situation.options.top > 9 ? "big-set" : "",
    sections,
    keys.length > 0 && keyTable(keys),
    h("p", "muted", phrase("Loop is “Domino Loop”, by Thorin N. Tatge.")),
  );
}
