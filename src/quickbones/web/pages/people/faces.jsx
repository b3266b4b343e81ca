/** People by their emblems and names. */

import { Avatar } from "../../kit/avatar.jsx";
import { Button } from "../../kit/button.jsx";
import { counted, phrase } from "../../kit/wording.js";
import "./faces.css";

/** @import { Face, PersonInfo, RoomInfo } from "../../protocol.js" */

const MOST_SHOWN = 7;
const SHOWN_OF_A_CROWD = 3;

/**
 * Who is here, at a glance.
 * @param {{ people: PersonInfo[], room?: RoomInfo }} props With the room, it also shows teams and roles.
 */
export function Faces({ people, room }) {
  if (!people.length) return null;
  // In a crowd the newest show, so that each is seen to arrive.
  const shown = people.length > MOST_SHOWN ? people.slice(-SHOWN_OF_A_CROWD) : people;
  const more = people.length - shown.length;
  return (
    <ul class="faces" aria-label={phrase("Players")}>
      {shown.map((person) => {
        const label = room?.seats.find(({ id }) => id === person.id)?.label;
        const note = [label, person.bot ? phrase("bot") : !person.connected && phrase("away")]
          .filter(Boolean)
          .join(" · ");
        return (
          <li key={person.id} class={person.connected || person.bot ? "" : "absent"}>
            <Avatar of={person} />
            <span>
              <bdi>{person.name}</bdi>
              {note && <small>{note}</small>}
            </span>
          </li>
        );
      })}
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
