/** The address after the # picks the screen, so that every URL stays relative. */

import { gameNamed, loadGames } from "./games.js";
import { closeDialog } from "./kit/dialog.js";
import { h, put } from "./kit/dom.js";
import { applyPrefs } from "./kit/saved.js";
import { topBar, trouble } from "./screens/chrome.js";
import { homeScreen } from "./screens/home.js";
import { replayScreen } from "./screens/replay.js";
import { roomScreen } from "./screens/room.js";

const app = /** @type {HTMLElement} */ (document.getElementById("app"));
let screen = new AbortController();

/** @param {AbortSignal} signal */
function screenFor(signal) {
  const [, page, name = "", mode, preset] = location.hash.split("/");
  if (page === "new") return roomScreen(signal, { create: { game: name, mode, preset } });
  if (page === "t") return roomScreen(signal, { code: name.toUpperCase(), role: "play" });
  if (page === "tv" || page === "watch") return roomScreen(signal, { code: name.toUpperCase(), role: page });
  if (page === "replay") return replayScreen(signal, name, { startAt: Number(mode) || 0 });
  if (page !== "practice") return homeScreen(signal);
  const game = gameNamed(name);
  return h("div", "screen", topBar({ title: `${game.title} practice`, game }), game.client.practice?.(signal));
}

function route() {
  screen.abort();
  screen = new AbortController();
  closeDialog();
  try {
    put(app, screenFor(screen.signal));
  } catch (error) {
    put(app, trouble(error));
  }
  scrollTo(0, 0);
}

applyPrefs();
try {
  await loadGames();
  addEventListener("hashchange", route);
  route();
} catch (error) {
  put(app, trouble(error));
}
