/** Fields for a name. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../../kit/button.jsx";
import { Dialog } from "../../kit/dialog.jsx";
import { Switch } from "../../kit/fields.jsx";
import { prefs, setPrefs } from "../../kit/saved.js";
import { phrase } from "../../kit/wording.js";
import { closeDialog } from "../../state/dialogs.js";
import { catalogue } from "../../state/games.js";
import { useAnyVisit, useVisit } from "../table/use-visit.js";

/** @typedef {{ id?: string, label?: string, placeholder?: string, autofocus?: boolean, readonly?: boolean, entered?: () => unknown }} Extras */

const TYPING_PAUSE_MS = 300;

/**
 * It shows the name as it is kept, except while the player is in it.
 * @param {Extras & { kept: string, keep: (name: string) => void }} props
 */
function NameField({ kept, keep, label = phrase("Your name"), entered, ...rest }) {
  const [draft, setDraft] = useState(/** @type {string | null} */ (null));
  const unsent = useRef({ name: /** @type {string | null} */ (null), timer: 0, keep }).current;
  unsent.keep = keep;
  const [send] = useState(() => () => {
    clearTimeout(unsent.timer);
    if (unsent.name !== null) unsent.keep(unsent.name);
    unsent.name = null;
  });
  useLayoutEffect(() => send, [send]);

  /** @param {string} text */
  function type(text) {
    setDraft(text);
    clearTimeout(unsent.timer);
    unsent.name = text.trim();
    // The host may start the match before this player presses Enter.
    if (unsent.name) unsent.timer = setTimeout(send, TYPING_PAUSE_MS);
  }
  function finish() {
    send();
    setDraft(null);
  }
  /** @param {KeyboardEvent & { currentTarget: HTMLInputElement }} event */
  function finishOnEnter(event) {
    if (event.key !== "Enter" || event.isComposing) return;
    // Or the same key would go on to press whatever takes the focus.
    event.preventDefault();
    event.currentTarget.blur();
    entered?.();
  }
  return (
    <input
      type="text"
      aria-label={label}
      autocomplete="off"
      enterkeyhint="done"
      maxlength={catalogue.name_length}
      value={draft ?? kept}
      onInput={(event) => type(event.currentTarget.value)}
      onFocus={(event) => event.currentTarget.select()}
      onBlur={finish}
      onKeyDown={finishOnEnter}
      {...rest}
    />
  );
}

/** @param {Extras & { person: import("../../protocol.js").PersonInfo }} props */
export function PersonName({ person, ...extras }) {
  const visit = useVisit();
  const isBrowsers = visit.self.person?.id === person.id;
  /** @param {string} name */
  const keep = (name) => {
    if (isBrowsers) setPrefs({ name });
    visit.rename(person.id, name);
  };
  const isFixed = visit.room.made_up_names && person.member !== null;
  return (
    <NameField
      key={person.id}
      readonly={isFixed}
      kept={visit.state.unsavedNames.get(person.id) ?? person.name}
      keep={keep}
      {...extras}
    />
  );
}

/**
 * The name that this browser goes by: at its table if it is at one, and at the next.
 * @param {Extras} extras
 */
export function OwnName(extras) {
  const visit = useAnyVisit();
  const person = visit?.state.room && visit.self.person;
  if (person) return <PersonName person={person} {...extras} />;
  return <NameField kept={prefs.name} keep={(name) => setPrefs({ name })} {...extras} />;
}

export function MadeUpNames() {
  const visit = useVisit();
  const set = (/** @type {boolean} */ isOn) => visit.ask({ type: "set_names", made_up: isOn });
  return <Switch label={phrase("Made-up names only")} isOn={visit.room.made_up_names} set={set} />;
}

export function OwnNameDialog() {
  return (
    <Dialog title={phrase("What should we call you?")}>
      <OwnName autofocus entered={closeDialog} />
      <Button kind="primary" onClick={closeDialog}>
        {phrase("Done")}
      </Button>
    </Dialog>
  );
}
