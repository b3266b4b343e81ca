/** The menu during a match. */

import { closeDialog, openDialog } from "../kit/dialog.js";
import { button, h, setText } from "../kit/dom.js";
import { invitation } from "./invite.js";

/**
 * @param {import("./room.js").Visit} visit
 * @param {boolean} affectsOthers Whether people on other screens are in the middle of this match.
 * @param {HTMLElement | false} extra
 */
export function openMenu({ room, isHost, send, leave }, affectsOthers, extra) {
  /** @type {(kind: string, label: string, question: string, run: () => void) => HTMLElement} */
  const carefully = (kind, label, question, run) => {
    const element = button(kind, label, () => {
      if (affectsOthers && element.textContent === label) setText(element, `${question} Press again.`);
      else run();
    });
    return element;
  };
  return openDialog(
    "Menu",
    room.mode === "friends" && invitation(room),
    h(
      "div",
      "stack",
      button("primary", "Back to the game", closeDialog),
      extra,
      isHost &&
        ["friends", "bot"].includes(room.mode) &&
        carefully("", "Stop, and change the game", "End it for everyone?", () => send({ type: "to_lobby" })),
      carefully("danger", "Leave the table", "Give up your seat for good?", leave),
    ),
  );
}
