/** How far the engine has loaded. */

import { h, put, setText } from "../kit/dom.js";
import { tileFace } from "../kit/tiles.js";
import { phrase } from "../kit/wording.js";
import { engine } from "./engine.js";

/**
 * @param {HTMLElement} holder
 * @param {AbortSignal} signal
 * @param {"brief" | "full"} form A line along the top of any page, or a page for someone who is waiting.
 */
export function showLoading(holder, signal, form) {
  const bar = h("div", { class: "engine-bar", role: "progressbar", "aria-label": phrase("Getting the game ready…") });
  const amount = h("p", "muted");
  const draw = () => {
    const { loaded, total } = engine.state;
    const percent = total && Math.floor((100 * loaded) / total);
    bar.setAttribute("aria-valuenow", `${percent}`);
    bar.style.setProperty("--done", `${percent}%`);
    const params = { done: Number((loaded / 1e6).toFixed(1)), total: Number((total / 1e6).toFixed(1)) };
    const downloading = phrase("{done} of {total} MB. This is needed only once.", params);
    setText(amount, !total ? "" : loaded < total ? downloading : phrase("Starting…"));
  };
  const title = h("h1", {}, phrase("Getting the game ready…"));
  put(holder, form === "full" ? h("div", "trouble engine-page", tileFace(1, 3), title, bar, amount) : bar);
  engine.addEventListener("change", draw, { signal });
  draw();
}
