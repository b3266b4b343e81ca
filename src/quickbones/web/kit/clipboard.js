import { h } from "./dom.js";

/**
 * The clipboard API is missing on plain http, where the old command still works.
 * @param {string} text
 * @param {Element} beside The control that asked. Nothing outside its dialog can be selected.
 * @returns {Promise<boolean>}
 */
export async function copy(text, beside) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    const focused = document.activeElement;
    const field = h("textarea", { class: "unseen", readonly: true }, text);
    (beside.closest("dialog") ?? document.body).append(field);
    field.select();
    const copied = document.execCommand("copy");
    field.remove();
    if (focused instanceof HTMLElement) focused.focus();
    return copied;
  }
}
