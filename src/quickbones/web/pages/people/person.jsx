/** What the host can do with one person, and what anyone can do with their own seat. */

import { Button } from "../../kit/button.jsx";
import { confirmFirst, Dialog } from "../../kit/dialog.jsx";
import { Choice, Field } from "../../kit/fields.jsx";
import { useLife } from "../../kit/hooks.js";
import { listed, phrase } from "../../kit/wording.js";
import { closeDialog } from "../../state/dialogs.js";
import { gameNamed } from "../../state/games.js";
import { takesTurns } from "../../state/night.js";
import { botTitle, isTv } from "../../state/people.js";
import { useVisit } from "../table/use-visit.js";
import { EmblemPicker } from "./emblems.jsx";
import { PersonName } from "./name.jsx";
import { seatWarning } from "./place.jsx";

/** @import { PersonInfo } from "../../protocol.js" */

/** @param {{ id: number }} props */
export function Person({ id }) {
  const visit = useVisit();
  const { room, self } = visit;
  const person = room.people.find((each) => each.id === id && (each.member === self.me || self.may("manage_people")));
  useLife([!person], () => person || closeDialog());
  if (!person) return null;
  const isSeated = room.seats.some((seat) => seat.id === id);
  const arranges = self.may("set_up") && !takesTurns(room);
  return (
    <Dialog title={person.name}>
      <Field label={phrase("Name")}>
        {(naming) => <PersonName person={person} id={naming.id} label={phrase("Name")} />}
      </Field>
      {person.member === self.me && <EmblemPicker id={id} />}
      {self.may("set_up") && person.bot && person.member === null && (
        <Strength id={id} name={person.name} bot={person.bot} />
      )}
      {arranges && (isSeated || person.place === "waiting") && <SeatChoice id={id} isSeated={isSeated} />}
      <div class="row filled">
        {arranges && isSeated && room.official && room.seats.at(-1)?.id !== id && (
          <Button onClick={() => visit.ask({ type: "edit_seat", id, official: true })}>
            {phrase("Make {official}", { official: room.official })}
          </Button>
        )}
        {(isSeated || (person.place === "waiting" && takesTurns(room))) && <Unseat person={person} />}
        <HostsButtons person={person} />
      </div>
      <Button kind="primary" onClick={closeDialog}>
        {phrase("Done")}
      </Button>
    </Dialog>
  );
}

/** @param {{ id: number, name: string, bot: string }} props */
function Strength({ id, name, bot }) {
  const visit = useVisit();
  const { bots, ladder } = gameNamed(visit.room.game);
  if (!bots.length) return null;
  const choices = bots.map((each) => ({ value: each.name, text: botTitle(each.name) }));
  const rung = {
    value: bot,
    text: phrase("Bot {rung} of {rungs}", { rung: ladder.indexOf(bot) + 1, rungs: ladder.length }),
  };
  return (
    <Choice
      label={phrase("Level of {name}", { name })}
      help={bots.find((each) => each.name === bot)?.help}
      choices={bots.some((each) => each.name === bot) ? choices : [...choices, rung]}
      value={bot}
      set={(chosen) => visit.ask({ type: "edit_seat", id, bot: chosen })}
    />
  );
}

/** @param {{ id: number, isSeated: boolean }} props */
function SeatChoice({ id, isSeated }) {
  const visit = useVisit();
  const { seats } = visit.room;
  const choices = seats.map(({ id: other, name, label }, place) => {
    const seat = label ? `${place + 1}, ${label}` : `${place + 1}`;
    const swap = isSeated
      ? phrase("{seat}: swap with {name}", { seat, name })
      : phrase("{seat}: instead of {name}", { seat, name });
    return { value: place, text: other === id ? seat : swap };
  });
  return (
    <Choice
      label={phrase("Seat")}
      choices={isSeated ? choices : [{ value: -1, text: phrase("Waiting") }, ...choices]}
      value={seats.findIndex((seat) => seat.id === id)}
      set={(place) => place >= 0 && visit.ask({ type: "edit_seat", id, place })}
    />
  );
}

/** @param {{ person: PersonInfo }} props */
function Unseat({ person: { id, name, member } }) {
  const visit = useVisit();
  const { room, self } = visit;
  const isMine = member === self.me;
  if (!isMine && member !== null && member === room.owner) return null;
  const unseat = () => visit.ask({ type: "remove_seat", id });
  const yes = isMine ? phrase("Give up this seat") : member === null ? phrase("Remove") : phrase("Remove from seat");
  const words = { question: phrase("Take {name} out of the game?", { name }), detail: seatWarning(room), yes };
  // A bot is easily added again, except to a knockout.
  const isUndoable = member === null && room.night.rota !== "knockout";
  return (
    <Button kind="danger" onClick={() => (isUndoable ? unseat() : confirmFirst(words, unseat))}>
      {yes}
    </Button>
  );
}

/** @param {{ person: PersonInfo }} props */
function HostsButtons({ person: { name, member, bot, barred, connected } }) {
  const visit = useVisit();
  const { room, self } = visit;
  if (member === null || member === self.me || member === room.owner) return null;
  const names = listed(room.people.filter((each) => each.member === member).map((each) => each.name));
  const handOn = {
    question: phrase("Make {name} the host?", { name }),
    detail: phrase("They will set up and start the games. Only they can hand it back."),
    yes: phrase("Make host"),
  };
  const remove = {
    question: phrase("Remove {names} from the table?", { names }),
    detail: phrase("They stay out until you let them back, and newcomers must knock. A bot finishes their game."),
    yes: phrase("Remove"),
  };
  return (
    <>
      {self.may("hand_on_host") && connected && !isTv(room, member) && !bot && !barred && (
        <Button onClick={() => confirmFirst(handOn, () => visit.ask({ type: "make_host", member }))}>
          {handOn.yes}
        </Button>
      )}
      <Button kind="danger" onClick={() => confirmFirst(remove, () => visit.ask({ type: "remove", member }))}>
        {phrase("Remove from the table")}
      </Button>
    </>
  );
}
