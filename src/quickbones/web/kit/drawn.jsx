import { useRef } from "preact/hooks";
import { useLife } from "./hooks.js";
import { languageTag } from "./wording.js";

/**
 * Holds what a game draws by hand: its board, or one of its pictures.
 * @param {object} props
 * @param {unknown} [props.of] It is made afresh when this changes as JSON, or the language does.
 * @param {(signal: AbortSignal) => Element} props.make
 * @param {string} [props.class] Without one, it has no box of its own.
 * @param {boolean} [props.inert]
 */
export function Drawn({ of, make, class: kind = "drawn", inert }) {
  const holder = useRef(/** @type {HTMLDivElement | null} */ (null));
  useLife([JSON.stringify(of), languageTag()], (signal) => holder.current?.replaceChildren(make(signal)));
  return <div ref={holder} class={kind} inert={inert} />;
}
