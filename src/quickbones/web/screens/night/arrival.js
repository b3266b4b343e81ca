/** The first page of a phone that joins a table with a TV: a name and an emblem, or neither. */

import { button, h } from "../../kit/dom.js";
import { prefs, setPrefs } from "../../kit/saved.js";
import { phrase } from "../../kit/wording.js";
import { topBar } from "../chrome.js";
import { personNameField } from "../name.js";
import { emblemPicker } from "../pickers.js";
import { standingBar } from "../place.js";

/** @import { Visit } from "../../state/visit.js" */

/**
 * @param {AbortSignal} signal
 * @param {Visit} visit
 * @param {number} id
 * @param {() => void} done
 */
export function arrivalScreen(signal, visit, id, done) {
  const field = personNameField(visit, id, phrase("Your name"), { startsEmpty: true });
  const finish = () => {
    field.element.blur();
    done();
  };
  visit.follow(signal, field.draw);
  const keep = () => {
    setPrefs({ emblem: prefs.emblem ?? visit.self.person?.look.emblem });
    finish();
  };
  const ways = h(
    "div",
    "ways",
    button("primary big", phrase("That’s me"), keep),
    button("plain", phrase("Skip"), finish),
  );
  return h(
    "div",
    "lobby arrival",
    topBar(signal, { title: phrase("Welcome!"), visit }),
    h(
      "div",
      "arrival-card",
      h("label", {}, h("h2", {}, phrase("What should we call you?")), field.element),
      h("div", {}, h("h2", {}, phrase("Pick an emblem")), emblemPicker(signal, visit, id)),
      ways,
    ),
    standingBar(signal, visit),
  );
}
