/** The middle of a result or a podium: a headline over a centrepiece, as large as they fit. */

import { h, later, redraw, setText, watchSize } from "../kit/dom.js";
import { fitHeight, longestWord } from "../kit/fit.js";
import { scatter } from "../kit/motion.js";
import { fanfare } from "../kit/sound.js";
import { phrase } from "../kit/wording.js";

/** @import { Child } from "../kit/dom.js" */

/** When the winner has landed on the podium. */
const CONFETTI_MS = 700;
/** A title of more letters takes a second line. */
const TITLE_LINE = 24;

/**
 * @param {AbortSignal} signal
 * @param {string} note
 * @param {Child} extra
 */
export function story(signal, note, extra) {
  const [title, middle, small] = [h("h2", { tabindex: -1 }), h("div", "centrepiece"), h("p", "muted", note)];
  // With too many long names it scrolls, which a keyboard must be able to do.
  const props = { class: "story", tabindex: 0, role: "group", "aria-label": phrase("Scores") };
  // The note leads into the extra. If they leave too little room, it is they that scroll, and not the podium.
  const element = h("div", props, h("div", {}, title, extra ? [middle, small, extra] : [small, middle]));
  const fit = () => fitHeight(element, 0.7, 1.5);
  watchSize(element, signal, fit);
  return {
    element,
    title,
    /**
     * @param {string} words
     * @param {unknown} data What the centrepiece is drawn from.
     * @param {() => Child | Child[]} centrepiece
     */
    draw(words, data, centrepiece) {
      setText(title, words);
      const lineLength = Math.min(words.length, Math.max(TITLE_LINE, words.length / 2));
      title.style.setProperty("--letters", `${Math.max(longestWord(words), lineLength)}`);
      if (redraw(middle, data, centrepiece) && element.isConnected) fit();
    },
  };
}

/**
 * @param {AbortSignal} signal
 * @param {HTMLElement} layer
 * @param {HTMLElement} over
 * @param {boolean} isHappy
 */
export function celebrate(signal, layer, over, isHappy) {
  fanfare(isHappy);
  if (!isHappy) return;
  later(signal, CONFETTI_MS, () => {
    const { offsetLeft: left, offsetTop: top, offsetWidth: width, offsetHeight: height } = over;
    scatter(layer, { x: left + width / 2, y: top + height / 3 }, { count: 44, reach: width * 0.6, kind: "confetti" });
  });
}
