/** The one modal dialog. */

import { button, h, later } from "./dom.js";
import { iconButton } from "./icons.js";
import { phrase } from "./wording.js";

/** @import { Child } from "./dom.js" */

/** Longer than a double tap, or a second press of Enter. */
const CONFIRM_AFTER_MS = 700;

/** @type {{ element: HTMLDialogElement, life: AbortController } | null} */
let open = null;

/** Fires "change" when a dialog opens or closes. */
export const dialogNews = new EventTarget();

export const isDialogOpen = () => open !== null;

/** Where to put something so that it is not behind a dialog. */
export const topLayer = () => open?.element ?? document.body;

/**
 * It replaces any that is open.
 * @param {string} title
 * @param {(signal: AbortSignal) => Child[]} content The signal aborts when it closes.
 */
export function openDialog(title, content, kind = "") {
  takeDown();
  const life = new AbortController();
  const dismiss = () => life.signal.aborted || closeDialog();
  /** @type {HTMLDialogElement} */
  const element = h(
    "dialog",
    { class: kind, "aria-label": title, onclose: dismiss, onclick: ({ target }) => target === element && dismiss() },
    h("header", {}, h("h2", {}, title), iconButton("close", phrase("Close"), closeDialog)),
    h("div", { class: "dialog-body", tabindex: 0 }, content(life.signal)),
  );
  // Escape fires "close" only a frame later, by when a game key may have been pressed.
  element.addEventListener("cancel", dismiss);
  open = { element, life };
  document.body.append(element);
  element.showModal();
  dialogNews.dispatchEvent(new Event("change"));
}

export function closeDialog() {
  if (!open) return;
  takeDown();
  dialogNews.dispatchEvent(new Event("change"));
}

function takeDown() {
  const closing = open;
  open = null;
  closing?.life.abort();
  closing?.element.close();
  closing?.element.remove();
}

/**
 * Ask before doing something that cannot be taken back.
 * @param {{ question: string, detail: string, yes: string }} words
 * @param {() => unknown} run
 */
export function confirmFirst({ question, detail, yes }, run) {
  openDialog(question, (signal) => {
    const goAhead = () => {
      closeDialog();
      run();
    };
    const dangerous = button("danger", yes, goAhead, { disabled: true });
    later(signal, CONFIRM_AFTER_MS, () => {
      dangerous.disabled = false;
    });
    return [h("p", {}, detail), h("div", "row filled", button("primary", phrase("Cancel"), closeDialog), dangerous)];
  });
}
