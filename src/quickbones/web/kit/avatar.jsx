import { longestWord } from "./fit.js";
import { colourOf, emblemPath } from "./looks.js";
import "./avatar.css";

/** @typedef {{ look: import("../protocol.js").Look, bot: string | null }} Dressed */

/**
 * A disc 2em across. A bot's has corners.
 * @param {{ of: Dressed }} props
 */
export function Avatar({ of: { look, bot } }) {
  return (
    <span class={bot ? "avatar bot" : "avatar"} style={{ "--colour": colourOf(look) }} aria-hidden="true">
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d={emblemPath(look)} />
      </svg>
    </span>
  );
}

/**
 * A name that shrinks to fit the width that it is given, before any word of it is broken.
 * @param {{ name: string }} props
 */
export function FittedName({ name }) {
  return (
    <span class="name-room">
      <bdi class="name" style={{ "--letters": longestWord(name) }}>
        {name}
      </bdi>
    </span>
  );
}
