/** Everyone at a table: the seated, then the rest. */

import { isStatic } from "#edition";
import { Avatar } from "../../kit/avatar.jsx";
import { Button, IconButton } from "../../kit/button.jsx";
import { confirmFirst, Dialog } from "../../kit/dialog.jsx";
import { phrase } from "../../kit/wording.js";
import { openDialog } from "../../state/dialogs.js";
import { gameNamed } from "../../state/games.js";
import { levelNote, takesTurns } from "../../state/night.js";
import { personNotes } from "../../state/people.js";
import { pingText } from "../match/tags.jsx";
import { useVisit } from "../table/use-visit.js";
import { MadeUpNames } from "./name.jsx";
import { Person } from "./person.jsx";
import { Requests } from "./place.jsx";
import "./people.css";

/** @import { PersonInfo, SeatInfo } from "../../protocol.js" */

export function People() {
  const visit = useVisit();
  const { room, self } = visit;
  const seats = new Map(room.seats.map((seat) => [seat.id, seat]));
  const shown = room.people.filter(({ barred }) => barred !== "table" || self.may("manage_people"));
  const allAtOnce = room.night.side_by_side;
  const seated = shown.filter(({ id, place }) => (allAtOnce ? place !== "watching" : seats.has(id)));
  const rest = shown.filter((person) => !seated.includes(person));
  const count = seated.length;
  const tv = room.members.findLast(({ id, role }) => role === "tv" && id !== self.me && id !== room.owner);
  const removingTv = {
    question: phrase("Remove the TV from the table?"),
    detail: phrase("It is listed as a watcher, and stays out until you let it back."),
    yes: phrase("Remove"),
  };
  return (
    <Dialog title={phrase("People")} kind="tall">
      <Requests />
      <div class="row filled">
        <AddBot />
        {self.people.some(({ place }) => place === "seated" || (place === "waiting" && takesTurns(room))) && (
          <Button icon="plus" onClick={() => visit.ask({ type: "add_seat" })}>
            {phrase("Add a player here")}
          </Button>
        )}
      </div>
      <h3>
        {(room.match || takesTurns(room)) && !allAtOnce
          ? phrase("Next game ({count})", { count })
          : phrase("Players ({count})", { count })}
      </h3>
      <ol class="people seats">
        {seated.map((person) => (
          <Row key={person.id} person={person} seat={seats.get(person.id)} />
        ))}
      </ol>
      {rest.length > 0 && (
        <>
          <h3>{phrase("Not seated ({count})", { count: rest.length })}</h3>
          <ol class="people">
            {rest.map((person) => (
              <Row key={person.id} person={person} />
            ))}
          </ol>
        </>
      )}
      {self.may("manage_people") && room.format.invites && !isStatic && <MadeUpNames />}
      {/* A TV is nobody in the list, so it has no row to be removed by. */}
      {tv && self.may("manage_people") && (
        <Button
          kind="plain"
          icon="tv"
          onClick={() => confirmFirst(removingTv, () => visit.ask({ type: "remove", member: tv.id }))}
        >
          {phrase("Remove the TV")}
        </Button>
      )}
    </Dialog>
  );
}

/** @param {{ kind?: string }} props */
export function AddBot({ kind }) {
  const visit = useVisit();
  if (!visit.self.may("set_up") || !gameNamed(visit.room.game).bots.length) return null;
  return (
    <Button kind={kind} icon="plus" onClick={() => visit.ask({ type: "add_seat", bot: "easy" }, true)}>
      {phrase("Add a bot")}
    </Button>
  );
}

/** @param {{ person: PersonInfo, seat?: SeatInfo }} props */
function Row({ person, seat }) {
  const visit = useVisit();
  const { room, self } = visit;
  const { id, name, member, barred } = person;
  const manages = self.may("manage_people");
  const notes = [
    seat?.label,
    ...personNotes(room, person, self.me),
    levelNote(room, id),
    pingText(visit.state.pings[member ?? -1]),
  ];
  return (
    <li>
      <Avatar of={person} />
      <div class="who">
        <bdi>{name}</bdi>
        <small>{notes.filter(Boolean).join(" · ")}</small>
      </div>
      {manages && barred && member !== null && (
        <Button
          aria-label={phrase("Let back {name}", { name })}
          onClick={() => visit.ask({ type: "let_back", member })}
        >
          {phrase("Let back")}
        </Button>
      )}
      {(manages || member === self.me) && barred !== "table" && (
        <IconButton
          icon="pencil"
          label={phrase("More for {name}", { name })}
          onClick={() => openDialog(() => <Person id={id} />)}
        />
      )}
    </li>
  );
}
