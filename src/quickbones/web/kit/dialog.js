import { h } from "./dom.js";
import { iconButton } from "./icons.js";

/**
 * @param {string} title
 * @param {...(import("./dom.js").Child | import("./dom.js").Child[])} content
 */
export function openDialog(title, ...content) {
  closeDialog();
  /** @type {HTMLDialogElement} */
  const dialog = h(
    "dialog",
    {
      "aria-label": title,
      onclose: () => dialog.remove(),
      onclick: (event) => event.target === dialog && dialog.close(),
    },
    h("header", {}, h("h2", {}, title), iconButton("close", "Close", closeDialog)),
    h("div", { class: "dialog-body", tabindex: 0 }, ...content),
  );
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

export function closeDialog() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}
