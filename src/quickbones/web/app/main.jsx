/** Starts the client. */

import "../kit/base.css";
import "../kit/button.css";
import "../kit/notices.css";
import "../kit/tiles.css";
import { render } from "preact";
import { edition } from "#edition";
// Last, so that a board's styles come after those of the pages.
import * as parts from "../../games/parts.js";
import { changed, onChange } from "../kit/changes.js";
import { learnKeyboard } from "../kit/input.js";
import { prefs, rereadPrefs } from "../kit/saved.js";
import { guardDoubleTaps } from "../kit/stray-taps.js";
import { Failure } from "../pages/trouble.jsx";
import { loadGames } from "../state/games.js";
import { App } from "./app.jsx";
import { beginNavigation, here } from "./navigation.js";
import { watchForUpgrade } from "./upgrade.js";

const root = /** @type {HTMLElement} */ (document.getElementById("app"));

/** Whether a reload would spoil something. */
function isBusy() {
  const visit = here.visit?.state;
  if (!visit) return here.address.page === "practice";
  // A tab that has given way to another would take the seat back by reloading.
  return visit.link !== "up" || visit.unsavedNames.size > 0 || Boolean(visit.room?.match && !visit.room.match.outcome);
}

function applyPrefs() {
  const { dataset, classList } = document.documentElement;
  if (dataset.faces !== prefs.faces) dataset.faces = prefs.faces;
  classList.toggle("calm", prefs.calm);
  classList.toggle("left-handed", prefs.leftHanded);
}

function wake() {
  if (document.hidden) return;
  here.visit?.wake();
  changed();
}

/** @param {import("preact").ComponentChild} page */
function show(page) {
  root.replaceChildren();
  render(page, root);
}

async function start() {
  await Promise.all([loadGames(parts), learnKeyboard()]);
  watchForUpgrade(isBusy, () => here.visit?.state.build);
  document.addEventListener("visibilitychange", wake);
  addEventListener("online", wake);
  beginNavigation();
  show(<App />);
  edition.begin();
}

applyPrefs();
onChange(applyPrefs);
addEventListener("storage", rereadPrefs);
guardDoubleTaps();
start().catch((error) => show(<Failure error={error} />));
