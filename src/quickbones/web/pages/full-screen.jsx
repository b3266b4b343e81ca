import { useLife } from "../kit/hooks.js";
import "./full-screen.css";

/**
 * A page that fills the screen and does not scroll, as one with a board must.
 * @param {{ class?: string, children: import("preact").ComponentChildren }} props
 */
export function FullScreen({ class: kind = "", children }) {
  useLife([], (signal) => {
    const { classList } = document.documentElement;
    classList.add("full-screen");
    signal.addEventListener("abort", () => classList.remove("full-screen"));
  });
  return <div class={`screen ${kind}`}>{children}</div>;
}
