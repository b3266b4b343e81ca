/** Presses and keys. */

import { isDialogOpen } from "../state/dialogs.js";
import { h } from "./dom.js";
import { phraseAs } from "./wording.js";

/** When the input that is being handled happened, which can be well before its handler runs. */
export let inputAt = 0;
for (const type of ["pointerdown", "pointerup", "keydown", "click"]) {
  addEventListener(
    type,
    (event) => {
      inputAt = event.timeStamp;
    },
    true,
  );
}

/**
 * Sound, video and wake locks may start only during a press, and browsers differ on which events count as one.
 * @param {() => void} run
 */
export function onGesture(run) {
  for (const type of ["pointerup", "touchend", "click", "keydown"]) addEventListener(type, () => run(), true);
}

/** @returns {"touch" | "keys"} Whether instructions should speak of fingers, or of a mouse and keyboard. */
export function inputKind() {
  return matchMedia("(hover: none)").matches ? "touch" : "keys";
}

/** Whether the focus is where Tab put it. Only then does Space press a button outside the board. */
let tabbed = false;
addEventListener(
  "pointerdown",
  () => {
    tabbed = false;
  },
  true,
);
addEventListener(
  "keydown",
  ({ key }) => {
    tabbed ||= key === "Tab";
  },
  true,
);

/**
 * Act on press, not on release. Clicks with no press before them come from keyboards and screen readers.
 * @param {HTMLElement} element
 * @param {() => void} run
 */
export function onPress(element, run) {
  let pressed = false;
  // The focus stays on the board: these targets come and go, and moving the focus costs a layout.
  element.addEventListener("mousedown", (event) => event.preventDefault());
  element.addEventListener("pointerdown", (event) => {
    // Where a finger may mean to scroll, the tap has to wait for its click.
    pressed = event.button === 0 && !(event.pointerType === "touch" && element.closest(".scrolls"));
    if (pressed) run();
  });
  element.addEventListener("click", (event) => {
    if (!pressed || event.detail === 0) run();
    pressed = false;
  });
  return element;
}

/** @type {Map<string, string> | undefined} */
let layout;

/** Wait for this before drawing any key's label. */
export async function learnKeyboard() {
  layout = await /** @type {any} */ (navigator).keyboard?.getLayoutMap?.().catch(() => undefined);
}

const LABELS = /** @type {Record<string, string>} */ ({ Left: "←", Right: "→", Up: "↑", Down: "↓" });

/**
 * A key is named for its place on a US keyboard when the browser can tell us what is printed there. When it cannot,
 * a letter key is named for the letter that it types. Either way the label on screen is the one under the finger.
 * @param {KeyboardEvent} event
 */
function keyName(event) {
  if (!layout?.size && /^[a-z]$/i.test(event.key)) return event.key.toUpperCase();
  return event.code.replace(/^(Key|Digit|Numpad|Arrow)/, "");
}

/** @param {string} keys One key's name, or a digit and a letter to press in turn. */
export function keyLabel(keys) {
  if (keys === "Space") return phraseAs("key", "Space");
  if (keys === "Escape") return phraseAs("key", "Esc");
  if (keys === "Backspace") return phraseAs("key", "Backspace");
  /** @param {string} letter */
  const printed = (letter) => layout?.get(`Key${letter}`)?.toUpperCase() ?? letter;
  return LABELS[keys] ?? (/^\d?[A-Z]$/.test(keys) ? keys.replace(/[A-Z]/, printed) : keys);
}

/** @param {string} keys */
export function keyCap(keys) {
  return h("kbd", { "aria-hidden": true }, keyLabel(keys));
}

/** @type {AbortSignal | undefined} */
let keysOffUntil;

/**
 * Leave the keys to the page's own controls, as when a result lies over the board.
 * @param {AbortSignal} until
 */
export function switchOffGameKeys(until) {
  keysOffUntil = until;
}

/**
 * Game keys. Typing in a field, an open dialog and a held key are not game input.
 * @param {AbortSignal} signal
 * @param {(key: string) => (() => void) | null | undefined | false} actionFor
 */
export function onKey(signal, actionFor) {
  /** @param {KeyboardEvent} event */
  const handle = (event) => {
    const target = event.target instanceof Element ? event.target : document.body;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (target.closest("input, select, textarea") || isDialogOpen() || keysOffUntil?.aborted === false) return;
    const key = keyName(event);
    if (key === "Space" && tabbed && target.matches("button, a") && !target.closest(".board")) return;
    const action = actionFor(key);
    if (!action) return;
    event.preventDefault();
    if (event.type === "keydown" && !event.repeat) action();
  };
  addEventListener("keydown", handle, { signal });
  // Firefox clicks the focused button when Space comes up.
  addEventListener("keyup", (event) => event.code === "Space" && handle(event), { signal });
}
