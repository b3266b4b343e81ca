import { Avatar } from "../../kit/avatar.jsx";
import { Button } from "../../kit/button.jsx";
import { Dialog } from "../../kit/dialog.jsx";
import { Icon } from "../../kit/icon.jsx";
import { emblemNames } from "../../kit/looks.js";
import { setPrefs } from "../../kit/saved.js";
import { phrase } from "../../kit/wording.js";
import { closeDialog, openDialog } from "../../state/dialogs.js";
import { useVisit } from "../table/use-visit.js";
import { PersonName } from "./name.jsx";
import "./emblems.css";

/** @import { PersonInfo } from "../../protocol.js" */

/** @param {{ id: number, picked?: () => void }} props */
export function EmblemPicker({ id, picked }) {
  const visit = useVisit();
  const look = visit.room.people.find((each) => each.id === id)?.look;
  /** @param {number} emblem */
  const pick = (emblem) => {
    if (visit.self.person?.id === id) setPrefs({ emblem });
    visit.ask({ type: "edit_seat", id, emblem });
    picked?.();
  };
  return (
    <fieldset class="emblems" aria-label={phrase("Emblem")}>
      {emblemNames().map((name, emblem) => (
        <Button key={name} aria-label={name} aria-pressed={emblem === look?.emblem} onClick={() => pick(emblem)}>
          <Avatar of={{ look: { colour: look?.colour ?? 0, emblem }, bot: null }} />
        </Button>
      ))}
    </fieldset>
  );
}

/**
 * One of this screen's own people: an emblem to tap, and a name to type over.
 * @param {{ person: PersonInfo, class: string }} props
 */
export function Me({ person, class: kind }) {
  const title = phrase("Pick an emblem");
  const pick = () =>
    openDialog(() => (
      <Dialog title={title}>
        <EmblemPicker id={person.id} picked={closeDialog} />
      </Dialog>
    ));
  return (
    <div class={`me ${kind}`}>
      <button type="button" aria-label={title} onClick={pick}>
        <Avatar of={person} />
      </button>
      <span class="typed">
        <PersonName person={person} />
        <Icon name="pencil" />
      </span>
    </div>
  );
}
