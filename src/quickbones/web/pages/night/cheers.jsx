/** The few things that can be said between games, as pictures. */

import { useState } from "preact/hooks";
import { Avatar } from "../../kit/avatar.jsx";
import { Button } from "../../kit/button.jsx";
import { Dialog } from "../../kit/dialog.jsx";
import { useLife } from "../../kit/hooks.js";
import { colourOf } from "../../kit/looks.js";
import { note, tone } from "../../kit/sound.js";
import { announce } from "../../kit/speak.js";
import { later } from "../../kit/timers.js";
import { phrase } from "../../kit/wording.js";
import { closeDialog, openDialog } from "../../state/dialogs.js";
import { hasTv } from "../../state/night.js";
import { useVisit } from "../table/use-visit.js";
import "./cheers.css";

/** @import { Cheered, PersonInfo } from "../../protocol.js" */

/** @typedef {Cheered["cheer"]} Cheer */

const FACE = "M16 2a14 14 0 100 28 14 14 0 000-28z";

/** @type {Record<Cheer, { words: () => string, fill: string, lines: string }>} Each is drawn on a 32 by 32 square. */
const CHEERS = {
  well_played: {
    words: () => phrase("Well played!"),
    fill: "M3 15h5v13H3zM9.5 15l4-5 1.5-7c3 0 4.5 2 4 5l-.8 4H26c2 0 3 1.5 2.6 3.3l-2.4 10C25.8 27 24.6 28 23 28H9.5z",
    lines: "M23 17.5h4.5M22.5 22.5h4",
  },
  so_close: {
    words: () => phrase("So close!"),
    fill: FACE,
    lines: "M8.5 10.5l4.5 2.5-4.5 2.5M23.5 10.5L19 13l4.5 2.5M9.5 23q1.6-3 3.25-.7t3.25 0 3.25 0 3.25.7",
  },
  wow: {
    words: () => phrase("Wow!"),
    fill: FACE,
    lines: "M11 12.5v2M21 12.5v2M8.5 9q2-2 4.5-1.2M23.5 9q-2-2-4.5-1.2M16 18.5a3 3.7 0 100 7.4 3 3.7 0 000-7.4z",
  },
  again: {
    words: () => phrase("Again!"),
    fill: "M29 3v12H17l4.2-4.2A7.5 7.5 0 1023 19l5.5 1.5A13.2 13.2 0 1125.2 6.8z",
    lines: "",
  },
};
const ALL = /** @type {Cheer[]} */ (Object.keys(CHEERS));
const SHOWN_MS = 2600;

/** @param {{ cheer: Cheer }} props */
function Picture({ cheer }) {
  return (
    <svg class="cheer-picture" viewBox="0 0 32 32" aria-hidden="true">
      <path d={CHEERS[cheer].fill} />
      <path d={CHEERS[cheer].lines} />
    </svg>
  );
}

/** @param {import("../../state/people.js").Self} self */
const mayCheer = ({ person, hasCompany }) => Boolean(person && !person.barred && hasCompany);

/** @param {{ sent?: () => void }} props */
export function CheerButtons({ sent }) {
  const visit = useVisit();
  if (!mayCheer(visit.self)) return null;
  /** @param {Cheer} cheer */
  const send = (cheer) => {
    sent?.();
    visit.ask({ type: "cheer", cheer });
  };
  return (
    <fieldset class="cheer-buttons" aria-label={phrase("Cheer")}>
      {ALL.map((cheer) => (
        <Button
          key={cheer}
          aria-label={CHEERS[cheer].words()}
          title={CHEERS[cheer].words()}
          onClick={() => send(cheer)}
        >
          <Picture cheer={cheer} />
        </Button>
      ))}
    </fieldset>
  );
}

/** For a page that has no room for them all. */
export function CheerButton() {
  if (!mayCheer(useVisit().self)) return null;
  const open = () =>
    openDialog(() => (
      <Dialog title={phrase("Cheer")}>
        <CheerButtons sent={closeDialog} />
      </Dialog>
    ));
  return (
    <Button aria-label={phrase("Cheer")} title={phrase("Cheer")} onClick={open}>
      <Picture cheer="well_played" />
    </Button>
  );
}

/** Those that are being said. They lie over the top bar, where they hide nothing of the game. */
export function Cheers() {
  const visit = useVisit();
  const [said, setSaid] = useState(/** @type {{ person: PersonInfo, cheer: Cheer }[]} */ ([]));
  useLife([visit], (signal) =>
    visit.listen(signal, {
      cheer({ person: id, cheer }) {
        const person = visit.room.people.find((each) => each.id === id);
        if (!person) return;
        const latest = { person, cheer };
        setSaid((all) => [...all.filter((each) => each.person.id !== id), latest]);
        later(signal, SHOWN_MS, () => setSaid((all) => all.filter((each) => each !== latest)));
        if (visit.self.role === "tv" || !hasTv(visit.room))
          tone(note(7 + ALL.indexOf(cheer)), { length: 0.25, volume: 0.15 });
        announce(phrase("{name} says: {words}", { name: person.name, words: CHEERS[cheer].words() }));
      },
    }),
  );
  const isTv = visit.self.role === "tv";
  return (
    <div class={isTv ? "cheers large" : "cheers"} aria-hidden="true">
      {said.slice(isTv ? -4 : -2).map(({ person, cheer }) => (
        <p key={`${person.id} ${cheer}`} class="cheer" style={{ "--colour": colourOf(person.look) }}>
          <Avatar of={person} />
          <bdi>{person.name}</bdi>
          <Picture cheer={cheer} />
        </p>
      ))}
    </div>
  );
}
