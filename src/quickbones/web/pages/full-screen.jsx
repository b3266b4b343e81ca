import { useLife } from "../kit/hooks.js";
import { isDialogOpen } from "../state/dialogs.js";
import "./full-screen.css";

/**
 * A page that fills the screen and does not scroll.
 * @param {object} props
 * @param {string} [props.class]
 * @param {boolean} [props.isPlay] Whether it is all board, with little to read.
 * @param {import("preact").ComponentChildren} props.children
 */
export function FullScreen({ class: kind = "", isPlay = false, children }) {
  const fit = isDialogOpen() ? "" : isPlay ? "board" : "screen";
  useLife([fit], (signal) => {
    const { dataset } = document.documentElement;
    dataset.fit = fit;
    signal.addEventListener("abort", () => delete dataset.fit);
  });
  return <div class={`screen ${kind}`}>{children}</div>;
}
