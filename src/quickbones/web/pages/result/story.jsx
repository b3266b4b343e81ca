/** The middle of a result or a podium: a headline over a centrepiece, as large as they fit, on a backdrop. */

import { useRef } from "preact/hooks";
import { longestWord } from "../../kit/fit.js";
import { useFit, useFocus, useLife } from "../../kit/hooks.js";
import { scatter } from "../../kit/motion.js";
import { fanfare } from "../../kit/sound.js";
import { later } from "../../kit/timers.js";
import { phrase } from "../../kit/wording.js";
import "./result.css";

/** @import { ComponentChildren } from "preact" */

/** When the winner has landed on the podium. */
const CONFETTI_MS = 700;
/** A title of more letters takes a second line. */
const TITLE_LINE = 24;

/** @param {{ class: string, glow: string, mood?: "happy" | "sad", children: ComponentChildren }} props A mood brings a fanfare, and a happy one confetti. */
export function ResultLayer({ class: kind, glow, mood, children }) {
  const layer = useRef(/** @type {HTMLDivElement | null} */ (null));
  useLife([], (signal) => {
    if (mood) fanfare(mood === "happy");
    if (mood === "happy") later(signal, CONFETTI_MS, () => layer.current && throwConfetti(layer.current));
  });
  return (
    <div ref={layer} class={`result-layer ${kind}`} style={{ "--glow": glow }}>
      {children}
    </div>
  );
}

/** @param {HTMLElement} layer */
function throwConfetti(layer) {
  const over = /** @type {HTMLElement} */ (layer.querySelector(".result .story"));
  const { offsetLeft: left, offsetTop: top, offsetWidth: width, offsetHeight: height } = over;
  scatter(layer, { x: left + width / 2, y: top + height / 3 }, { count: 44, reach: width * 0.6, kind: "confetti" });
}

/**
 * @param {object} props
 * @param {string} props.title
 * @param {string} props.note
 * @param {ComponentChildren} [props.extra] The note leads into it. If they leave too little room, it is they that scroll.
 * @param {boolean} [props.isCopy] For a player on the far side of the screen.
 * @param {ComponentChildren} props.children
 */
export function Story({ title, note, extra, isCopy = false, children }) {
  // The focus goes to the title: someone still hammering Space must not start a rematch.
  const heading = useFocus();
  const lineLength = Math.min(title.length, Math.max(TITLE_LINE, title.length / 2));
  const small = <p class="muted">{note}</p>;
  return (
    // With too many long names it scrolls, which a keyboard must be able to do.
    // biome-ignore lint/a11y/useSemanticElements: it holds no fields
    <div
      ref={useFit(0.7, 1.5)}
      class="story"
      tabindex={isCopy ? undefined : 0}
      role="group"
      aria-label={phrase("Scores")}
    >
      <div>
        <h2
          ref={isCopy ? undefined : heading}
          tabindex={-1}
          style={{ "--letters": Math.max(longestWord(title), lineLength) }}
        >
          {title}
        </h2>
        {!extra && small}
        <div class="centrepiece">{children}</div>
        {extra && small}
        {extra}
      </div>
    </div>
  );
}
