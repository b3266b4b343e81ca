/** The row under a player's thumbs: the box and the held tile, or a heckler's creatures. */

import { arrange, h, redraw } from "../../../web/kit/dom.js";
import { keyCap, onPress } from "../../../web/kit/input.js";
import { tileFace, tileName } from "../../../web/kit/tiles.js";
import { counted, phrase } from "../../../web/kit/wording.js";
import { creature } from "./heckle.js";

/** @import { Creature, Hand } from "./types.js" */

/** @type {Creature[]} */
const CREATURES = ["duck", "frog", "bee", "horn"];

/**
 * @param {import("./keys.js").Keys | undefined} keys
 * @param {HTMLElement} held
 * @param {HTMLElement | undefined} more An open box's button, which stands where Draw would.
 * @param {{ pressBox(): void, heckle(pressed: HTMLElement[], kind: Creature): void }} then
 */
export function createTools(keys, held, more, then) {
  const box = onPress(h("button", { class: "box", "data-control": "draw" }), then.pressBox);
  const names = {
    duck: phrase("Send a duck"),
    frog: phrase("Send a frog"),
    bee: phrase("Send a bee"),
    horn: phrase("Send a horn"),
  };
  const heckles = CREATURES.map((kind) => {
    const node = h("button", { class: "button", "aria-label": names[kind] }, creature(kind));
    return onPress(node, () => then.heckle([node], kind));
  });
  const element = h("div", "tools");

  /**
   * @param {Hand} hand
   * @param {number} left
   */
  function boxFace({ role, count, slot }, left) {
    if (role === "placer" && slot) {
      return [
        h("span", "passed", h("span", "verb", phrase("Take")), tileFace(slot[1], slot[2])),
        h("span", "unseen", tileName(slot)),
      ];
    }
    if (role === "placer") return [h("span", {}, phrase("Take")), h("small", {}, phrase("nothing yet"))];
    const verb = role === "grabber" && count ? phrase("Pass") : phrase("Draw");
    return [h("span", {}, verb), h("small", {}, counted("{count} left", "{count} left", left))];
  }

  return {
    element,
    box,
    heckleAtRandom() {
      const index = Math.floor(Math.random() * heckles.length);
      then.heckle([heckles[index]], CREATURES[index]);
    },
    /**
     * @param {Hand} hand
     * @param {number} left In the box.
     * @param {{ isSettling: boolean, isMarked: boolean }} look
     */
    show(hand, left, { isSettling, isMarked }) {
      const { role, move, count, slot } = hand;
      const usesBox = !more || role === "placer" || (role === "grabber" && count > 0);
      arrange(element, role === "heckler" ? heckles : [usesBox ? box : more, held]);
      redraw(box, [role, count, slot, left], () => [...boxFace(hand, left), keys && keyCap(keys.draw)]);
      box.classList.toggle("idle", move !== "draw" && move !== "pass");
      box.classList.toggle("marked", isMarked);
      for (const control of [box, ...heckles]) control.setAttribute("aria-disabled", String(isSettling));
    },
  };
}
