/** When the server has been upgraded under an open page, the page reloads at a moment when that costs nothing. */

import { api } from "../kit/api.js";
import { onChange } from "../kit/changes.js";
import { inputAt } from "../kit/input.js";
import { load, save } from "../kit/saved.js";
import { isDialogOpen } from "../state/dialogs.js";
import { catalogue } from "../state/games.js";

/** Long enough to read a result, and for a press to have had its effect. */
const CALM_MS = 3000;
const LOOK_MS = 500;
const ASK_MS = 60_000;

/**
 * @param {() => boolean} isBusy Whether the screen is in the middle of something that a reload would spoil.
 * @param {() => string | undefined} tablesBuild At a table, each welcome names the build. Elsewhere it must be asked for.
 */
export function watchForUpgrade(isBusy, tablesBuild) {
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

  /** @param {string | undefined} build */
  function note(build) {
    if (!build || build === state.build) return;
    state.build = build;
    clearInterval(state.timer);
    if (build !== catalogue.build) state.timer = setInterval(reloadIfCalm, LOOK_MS);
  }

  async function ask() {
    if (document.hidden || tablesBuild() !== undefined) return;
    // A server that cannot be reached now is asked again later.
    note((await api("build").catch(() => null))?.build);
  }

  onChange(() => note(tablesBuild()));
  document.addEventListener("visibilitychange", ask);
  addEventListener("online", ask);
  setInterval(ask, ASK_MS);
}
