/**
 * The dialogs that are open, the top one last. The browser's Back button closes it.
 *
 * For that, opening one adds an entry to the history. Closing it in any other way leaves the entry there, since going
 * back takes a moment and would race whatever comes next. A later Back steps over such an entry.
 */

import { changed } from "../kit/changes.js";

/** @typedef {() => import("preact").ComponentChildren} Draw It is called afresh whenever the page is drawn. */

/** @type {{ open: { id: number, draw: Draw }[], count: number, isOnOwnEntry: boolean }} */
const state = { open: [], count: 0, isOnOwnEntry: false };

export const openDialogs = () => state.open;
export const isDialogOpen = () => state.open.length > 0;

/** @param {Draw} draw It lies over any that is open. */
export function openDialog(draw) {
  addOwnEntry();
  state.open = [...state.open, { id: ++state.count, draw }];
  changed();
}

/** @param {Draw} draw It takes the place of those that are open, as what is chosen from a menu does. */
export function switchDialog(draw) {
  state.open = [];
  openDialog(draw);
}

export function closeDialog() {
  state.open = state.open.slice(0, -1);
  changed();
}

export function closeDialogs() {
  if (!isDialogOpen()) return;
  state.open = [];
  changed();
}

function addOwnEntry() {
  if (history.state?.dialog !== "over") {
    history.replaceState({ ...history.state, dialog: "under" }, "");
    history.pushState({ ...history.state, dialog: "over" }, "");
  }
  state.isOnOwnEntry = true;
}

/** Call it whenever the page has come to another entry of the history. */
export function followHistory() {
  const isStepBack = state.isOnOwnEntry && history.state?.dialog === "under";
  state.isOnOwnEntry = history.state?.dialog === "over";
  if (!isStepBack) return;
  if (!isDialogOpen()) return history.back();
  closeDialog();
  if (isDialogOpen()) addOwnEntry();
}
