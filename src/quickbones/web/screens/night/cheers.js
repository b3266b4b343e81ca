/** The few things that can be said between games. */

import { closeDialog, openDialog } from "../../kit/dialog.js";
import { button, h, later } from "../../kit/dom.js";
import { avatar, colourOf } from "../../kit/looks.js";
import { animate, SPRING } from "../../kit/motion.js";
import { note, tone } from "../../kit/sound.js";
import { announce } from "../../kit/speak.js";
import { phrase } from "../../kit/wording.js";
import { hasTv } from "../../state/night.js";

/** @import { Cheered } from "../../protocol.js" */
/** @import { Visit } from "../../state/visit.js" */

/** @type {Record<Cheered["cheer"], () => string>} */
const WORDS = {
  well_played: () => phrase("Well played!"),
  so_close: () => phrase("So close!"),
  wow: () => phrase("Wow!"),
  again: () => phrase("Again!"),
};
const CHEERS = /** @type {Cheered["cheer"][]} */ (Object.keys(WORDS));
const SHOWN_MS = 2600;

/** @param {Visit} visit */
export const mayCheer = ({ self }) => Boolean(self.person && !self.person.barred && self.hasCompany);

/**
 * @param {Visit} visit
 * @param {() => void} [sent]
 */
export function cheerButtons(visit, sent) {
  /** @param {Cheered["cheer"]} cheer */
  const send = (cheer) => {
    sent?.();
    visit.ask({ type: "cheer", cheer });
  };
  const buttons = CHEERS.map((cheer) => button("", WORDS[cheer](), () => send(cheer), { "data-key": cheer }));
  return h("div", { class: "cheer-buttons", role: "group", "aria-label": phrase("Cheer") }, buttons);
}

/** @param {Visit} visit */
export function openCheers(visit) {
  openDialog(phrase("Cheer"), () => [cheerButtons(visit, closeDialog)]);
}

/**
 * They lie over the top bar, where they hide nothing of the game.
 * @param {AbortSignal} signal
 * @param {Visit} visit
 */
export function showCheers(signal, visit) {
  const isTv = visit.self.role === "tv";
  const element = document.body.appendChild(h("div", { class: isTv ? "cheers large" : "cheers", "aria-hidden": true }));
  signal.addEventListener("abort", () => element.remove());
  visit.listen(signal, {
    cheer({ person: id, cheer }) {
      const person = visit.room.people.find((each) => each.id === id);
      if (!person) return;
      const words = WORDS[cheer]();
      const chip = h(
        "p",
        { class: "cheer", "--colour": colourOf(person.look) },
        avatar(person),
        h("span", {}, h("bdi", {}, person.name), h("b", {}, words)),
      );
      element.append(chip);
      if (element.childElementCount > (isTv ? 4 : 2)) element.firstElementChild?.remove();
      animate(chip, { scale: [0.3, 1], rotate: ["-12deg", "0deg"] }, 380, { easing: SPRING });
      later(signal, SHOWN_MS, () => chip.remove());
      if (isTv || !hasTv(visit.room)) tone(note(7 + CHEERS.indexOf(cheer)), { length: 0.25, volume: 0.15 });
      announce(phrase("{name} says: {words}", { name: person.name, words }));
    },
  });
}
