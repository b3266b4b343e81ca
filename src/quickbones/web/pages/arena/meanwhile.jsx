/** A phone with no game of its own while others go on: between two, on a break, out of a knockout, or in charge. */

import { Button } from "../../kit/button.jsx";
import { Dialog } from "../../kit/dialog.jsx";
import { phrase } from "../../kit/wording.js";
import { closeDialog, openDialog } from "../../state/dialogs.js";
import {
  arenaTurnText,
  awaitedInKnockout,
  hasTv,
  isResting,
  leadersAndOwn,
  rivalsText,
  runners,
} from "../../state/night.js";
import { Invitation } from "../invite/invitation.jsx";
import { WalkOver } from "../lobby/host-steps.jsx";
import { waitingForHost } from "../lobby/next-step.js";
import { CurrentRound } from "../night/bracket.jsx";
import { Standings } from "../night/standings.jsx";
import { Me } from "../people/emblems.jsx";
import { OwnStanding, Requests } from "../people/place.jsx";
import { MenuButton } from "../table/more.jsx";
import { useVisit } from "../table/use-visit.js";
import { TopBar } from "../top-bar.jsx";
import { ArenaClock } from "./clock.jsx";
import { BreakButton, HostsControls } from "./controls.jsx";
import "../lobby/lobby.css";
import "./arena.css";

const LEADERS = 3;

export function Meanwhile() {
  const { room, self } = useVisit();
  const { night } = room;
  const players = self.people.filter(({ place }) => place !== "watching");
  const [own, runs] = [players.map(({ id }) => id), self.may("start_and_stop")];
  const rows = own.length ? leadersAndOwn(night.standings, own, LEADERS) : runners(room);
  const awaited = awaitedInKnockout(room);
  const news = night.arena ? !own.length && arenaTurnText(room, own) : awaited && !room.match && waitingForHost(room);
  /** @param {number} id */
  const noteOn = (id) =>
    room.people.some((each) => each.id === id && each.connected)
      ? isResting(room, [{ id }]) && phrase("on a break")
      : phrase("away");
  return (
    <div class="page lobby meanwhile">
      <TopBar title={night.arena ? phrase("Arena") : phrase("Knockout")} lead={<MenuButton />}>
        <ArenaClock />
      </TopBar>
      <div class="lobby-body">
        <div class="stack">
          {players.map((person) => (
            <Me key={person.id} person={person} class="small" />
          ))}
          {own.length > 0 || !runs ? <OwnStanding /> : !hasTv(room) && <Invitation />}
          {news && (
            <p class="standing" role="status">
              {news}
            </p>
          )}
          <Button icon="eye" disabled={!room.match} onClick={() => openDialog(() => <Tables />)}>
            {phrase("Watch a game")}
          </Button>
        </div>
        {night.bracket.length > 0 ? (
          <CurrentRound night={night} />
        ) : (
          <Standings rows={rows} own={own} showsWins={false} noteOn={noteOn} />
        )}
      </div>
      <div class="lobby-foot">
        <Requests />
        {runs && awaited && <WalkOver absent={awaited} />}
        <div class="host-steps">
          <HostsControls />
        </div>
        <BreakButton />
      </div>
    </div>
  );
}

function Tables() {
  const visit = useVisit();
  const { matches, people } = visit.room;
  const nameOf = (/** @type {number | null} */ id) => people.find((each) => each.id === id)?.name ?? phrase("bot");
  /** @param {string} id */
  const watch = (id) => {
    closeDialog();
    visit.watch(id);
  };
  return (
    <Dialog title={phrase("Watch a game")} kind="tall">
      <div class="stack tables">
        {matches.map(({ id, people: players, is_over: isOver }) => (
          <Button key={id} disabled={isOver} onClick={() => watch(id)}>
            {rivalsText(players.map(nameOf))}
          </Button>
        ))}
      </div>
    </Dialog>
  );
}
