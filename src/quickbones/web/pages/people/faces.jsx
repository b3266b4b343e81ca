/** People by their emblems and names. */

import { Avatar } from "../../kit/avatar.jsx";
import { Button } from "../../kit/button.jsx";
import { counted, phrase } from "../../kit/wording.js";
import "./faces.css";

/** @import { Face, PersonInfo } from "../../protocol.js" */

const MOST_SHOWN = 7;
const SHOWN_OF_A_CROWD = 3;

/**
 * Who is here, at a glance.
 * @param {{ people: PersonInfo[], label?: string }} props The label is that of their team or role.
 */
export function Faces({ people, label }) {
  if (!people.length) return null;
  // In a crowd the newest show, so that each is seen to arrive.
  const shown = people.length > MOST_SHOWN ? people.slice(-SHOWN_OF_A_CROWD) : people;
  const more = people.length - shown.length;
  return (
    <ul class="faces" aria-label={label || phrase("Players")}>
      {label && <li class="others">{label}</li>}
      {shown.map((person) => (
        <li key={person.id} class={person.connected || person.bot ? "" : "absent"}>
          <Avatar of={person} />
          <span>
            <bdi>{person.name}</bdi>
            <small>{person.bot ? phrase("bot") : !person.connected && phrase("away")}</small>
          </span>
        </li>
      ))}
      {more > 0 && <li class="others">{counted("and {count} more", "and {count} more", more)}</li>}
    </ul>
  );
}

/**
 * For someone to say which of them they are.
 * @param {{ people: Face[], choose: (id: number) => unknown, label?: (name: string) => string }} props
 */
export function FaceButtons({ people, choose, label }) {
  if (!people.length) return null;
  return (
    <div class="face-buttons">
      {people.map((who) => (
        <Button key={who.id} aria-label={label?.(who.name)} onClick={() => choose(who.id)}>
          <Avatar of={who} />
          <bdi>{who.name}</bdi>
        </Button>
      ))}
    </div>
  );
}
