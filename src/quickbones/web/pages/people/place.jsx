/** This screen's own place at a table: taking a seat, giving it up, and taking up an old one. */

import { Button } from "../../kit/button.jsx";
import { confirmFirst, Dialog } from "../../kit/dialog.jsx";
import { prefs } from "../../kit/saved.js";
import { Steady } from "../../kit/steady.jsx";
import { phrase } from "../../kit/wording.js";
import { hasTryAt } from "../../state/daily.js";
import { closeDialogs, openDialog } from "../../state/dialogs.js";
import { isSideBySide, takesTurns } from "../../state/night.js";
import { reclaimable, requestsToAnswer, standing } from "../../state/people.js";
import { useVisit } from "../table/use-visit.js";
import { FaceButtons } from "./faces.jsx";
import { OwnNameDialog } from "./name.jsx";
import "./place.css";

/** @import { RoomInfo } from "../../protocol.js" */
/** @import { Role } from "../../state/address.js" */
/** @import { Visit } from "../../state/visit.js" */

/**
 * @param {Visit} visit
 * @param {Role} role
 */
function become(visit, role) {
  closeDialogs();
  return visit.ask({ type: "set_role", role, name: prefs.name, wait: true });
}

/** @param {RoomInfo} room What it costs to give up a seat. */
export function seatWarning(room) {
  return room.night.rota === "knockout"
    ? phrase("The place in the knockout is lost.")
    : phrase("Someone else may take the seat.");
}

/** @param {Visit} visit */
export const takeSeat = (visit) => become(visit, "play");

/** @param {Visit} visit */
export function justWatch(visit) {
  const words = { question: phrase("Give up your seat?"), detail: seatWarning(visit.room), yes: phrase("Just watch") };
  confirmFirst(words, () => become(visit, "watch"));
}

/** @param {Visit} visit */
export function becomeTv(visit) {
  const words = {
    question: phrase("Use this screen as the TV?"),
    detail: phrase("It shows the game to everyone, and nobody plays on it."),
    yes: phrase("Be the TV"),
  };
  confirmFirst(words, () => become(visit, "tv"));
}

/** @param {Visit} visit */
export function leaveTable(visit) {
  const words = {
    question: phrase("Leave this table for good?"),
    detail: phrase("You give up your place here. To step away and keep it, just close the page."),
    yes: phrase("Leave for good"),
  };
  const givingUp = {
    question: phrase("Give up this deal?"),
    detail: phrase("Only your first try counts. To carry on later, just close the page."),
    yes: phrase("Give up"),
  };
  if (visit.self.hasCompany) confirmFirst(words, () => visit.leave());
  else if (hasTryAt(visit.room.code)) confirmFirst(givingUp, () => visit.leave());
  else visit.leave();
}

/**
 * Tells someone who is not playing what happens next, with the one thing that they can do about it.
 * @param {{ otherwise?: string }} props What to say if there is nothing else.
 */
export function OwnStanding({ otherwise = "" }) {
  const visit = useVisit();
  const { room, self } = visit;
  const { text, mayAskForSeat, isReclaiming } = standing(room, self);
  const isPlaying = self.chairs.length > 0 && (self.isSeated || !room.match?.outcome || takesTurns(room));
  if (isPlaying || self.role === "tv" || !(text || otherwise)) return null;
  const soon = room.night.line_ups.slice(0, 2).flat();
  return (
    <div class="standing">
      <p role="status" class={self.people.some(({ id }) => soon.includes(id)) ? "called" : ""}>
        {text || otherwise}
      </p>
      {mayAskForSeat && (
        <Button icon="seat" onClick={() => takeSeat(visit)}>
          {phrase("Take a seat")}
        </Button>
      )}
      {isReclaiming && <Button onClick={() => visit.ask({ type: "reclaim" })}>{phrase("Stop asking")}</Button>}
      {room.match && !isReclaiming && self.person?.named === false && !room.made_up_names && !isSideBySide(room) && (
        <Button icon="pencil" onClick={() => openDialog(() => <OwnNameDialog />)}>
          {phrase("Set your name")}
        </Button>
      )}
    </div>
  );
}

export function Reclaim() {
  const visit = useVisit();
  /** @param {number} id */
  const ask = (id) => {
    closeDialogs();
    visit.ask({ type: "reclaim", id, instead_of: visit.self.person?.id });
  };
  return (
    <Dialog title={phrase("Which one is you?")}>
      <p class="muted">{phrase("If the host agrees, that player’s seat and results move to this screen.")}</p>
      <FaceButtons
        people={reclaimable(visit.room, visit.self)}
        choose={ask}
        label={(name) => phrase("I am {name}", { name })}
      />
    </Dialog>
  );
}

/** The host's side of that, and of a knock, one at a time. */
export function Requests() {
  const visit = useVisit();
  const [request] = requestsToAnswer(visit.room, visit.self);
  return (
    <Steady class="requests" role="status">
      {request && (
        <div key={JSON.stringify(request.yes)} class="advice">
          <span>{request.text}</span>
          <div class="row">
            <Button onClick={() => visit.ask({ ...request.yes, agree: false })}>{phrase("Refuse")}</Button>
            <Button kind="primary" onClick={() => visit.ask(request.yes)}>
              {phrase("Agree")}
            </Button>
          </div>
        </div>
      )}
    </Steady>
  );
}
