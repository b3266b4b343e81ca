/** When the server has been upgraded under an open page, the page reloads at a moment when that costs nothing. */

import { catalogue } from "./games.js";
import { api } from "./kit/api.js";
import { isDialogOpen } from "./kit/dialog.js";
import { inputAt } from "./kit/input.js";
import { load, save } from "./kit/saved.js";

/** Long enough to read a result, and for a press to have had its effect. */
const CALM_MS = 3000;
const LOOK_MS = 500;

/** @param {() => boolean} isBusy Whether the screen is in the middle of something that a reload would spoil. */
export function watchForUpgrade(isBusy) {
  const state = { build: catalogue.build, busyAt: 0, timer: 0 };

  function reloadIfCalm() {
    const isTyping = document.hasFocus() && document.activeElement?.matches("input[type=text], input[type=number]");
    if (isBusy() || isTyping || isDialogOpen()) state.busyAt = performance.now();
    if (performance.now() - Math.max(state.busyAt, inputAt) < CALM_MS) return;
    clearInterval(state.timer);
    // Once for each build: a cache in the way could otherwise keep the page reloading for ever.
    const tried = load("reloaded", /** @type {string[]} */ ([]), "sessionStorage");
    const step = `${catalogue.build} ${state.build}`;
    if (!tried.includes(step) && save("reloaded", [...tried, step], "sessionStorage")) location.reload();
  }

  /** @param {string} build */
  function note(build) {
    if (!build || build === state.build) return;
    state.build = build;
    clearInterval(state.timer);
    if (build !== catalogue.build) state.timer = setInterval(reloadIfCalm, LOOK_MS);
  }

  // A server that cannot be reached now is asked again later.
  const ask = () =>
    api("build").then(
      ({ build }) => note(build),
      () => {},
    );
  return { note, ask };
}
