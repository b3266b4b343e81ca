/** Levels and the catch-up, in a list of people. */

import { h, setText } from "../../kit/dom.js";
import { toggleSwitch } from "../../kit/switch.js";
import { phrase } from "../../kit/wording.js";
import { entrants } from "../../state/night.js";

/** @import { Visit } from "../../state/visit.js" */

/**
 * @param {AbortSignal} signal
 * @param {Visit} visit
 * @param {(isOpen: boolean) => void} toggled While it is open, each row has its levels.
 */
export function eveningOut(signal, visit, toggled) {
  const catchUp = toggleSwitch({
    // It moves when the table says so.
    onclick: (event) => {
      event.preventDefault();
      visit.ask({ type: "set_catch_up", on: !visit.room.night.catch_up });
    },
  });
  const summary = h("summary");
  const help = phrase("Those who do well at a game are slowed when it is next played.");
  const element = h(
    "details",
    { class: "evening-out", ontoggle: ({ target }) => toggled(target.open) },
    summary,
    h("p", "muted", phrase("Keen and Sharp players are slowed against gentler ones. The tiles are dealt as ever.")),
    h("label", "field", h("span", {}, phrase("Catch-up"), h("small", {}, help)), catchUp.element),
  );
  visit.follow(signal, () => {
    const { room, self } = visit;
    element.hidden = entrants(room).length < 2;
    setText(summary, room.night.catch_up ? phrase("Levels (catch-up is on)") : phrase("Levels"));
    catchUp.input.checked = room.night.catch_up;
    catchUp.input.disabled = !self.may("set_up");
  });
  return element;
}
