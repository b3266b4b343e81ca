/** Fields for a name. */

import { catalogue } from "../games.js";
import { closeDialog, openDialog } from "../kit/dialog.js";
import { button, h } from "../kit/dom.js";
import { prefs, setPrefs } from "../kit/saved.js";
import { phrase } from "../kit/wording.js";

/** @import { Visit } from "../state/visit.js" */

const TYPING_PAUSE_MS = 300;

/**
 * It shows the name as it is kept, except while the player is in it.
 * @param {string} label
 * @param {() => string} kept
 * @param {(name: string) => void} keep
 */
function nameField(label, kept, keep) {
  /** @type {{ isEditing: boolean, unsent: string | null, timer: number }} */
  const state = { isEditing: false, unsent: null, timer: 0 };
  const send = () => {
    clearTimeout(state.timer);
    if (state.unsent !== null) keep(state.unsent);
    state.unsent = null;
  };
  const draw = () => {
    if (!state.isEditing) element.value = kept();
  };
  /** @type {HTMLInputElement} */
  const element = h("input", {
    type: "text",
    "aria-label": label,
    autocomplete: "off",
    enterkeyhint: "done",
    maxlength: catalogue.name_length,
    oninput: ({ target }) => {
      clearTimeout(state.timer);
      state.unsent = target.value.trim();
      // The host may start the match before this player presses Enter.
      if (state.unsent) state.timer = setTimeout(send, TYPING_PAUSE_MS);
    },
    onfocus: () => {
      state.isEditing = true;
      element.select();
    },
    onblur: () => {
      state.isEditing = false;
      send();
      draw();
    },
    onkeydown: ({ key, isComposing }) => key === "Enter" && !isComposing && element.blur(),
  });
  draw();
  return { element, draw };
}

/**
 * @param {Visit} visit
 * @param {number} id
 * @param {string} label
 */
export function personNameField(visit, id, label, { startsEmpty = false } = {}) {
  const { state } = visit;
  const kept = () => {
    const person = state.room?.people.find((each) => each.id === id);
    return state.unsavedNames.get(id) ?? (person && (person.named || !startsEmpty) ? person.name : "");
  };
  return nameField(label, kept, (name) => {
    if (state.room && visit.self.person?.id === id) setPrefs({ name });
    visit.rename(id, name);
  });
}

/**
 * The name that this browser goes by: at its table if it is at one, and at the next.
 * @param {AbortSignal} signal
 * @param {Visit} [visit]
 */
export function ownNameField(signal, visit) {
  const label = phrase("Your name");
  const person = visit?.state.room && visit.self.person;
  if (!person) {
    const keep = (/** @type {string} */ name) => setPrefs({ name });
    return nameField(label, () => prefs.name, keep).element;
  }
  const field = personNameField(visit, person.id, label);
  visit.follow(signal, field.draw);
  return field.element;
}

/** @param {Visit} visit */
export function openOwnName(visit) {
  openDialog(phrase("What should we call you?"), (signal) => {
    const field = ownNameField(signal, visit);
    field.autofocus = true;
    field.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || event.isComposing) return;
      // Or the same key would go on to press the button that opened this.
      event.preventDefault();
      closeDialog();
    });
    return [field, button("primary", phrase("Done"), closeDialog)];
  });
}
