/** The host between games: who is here or how they stand, which game, and Start. */

import { isStatic } from "#edition";
import { Button } from "../../kit/button.jsx";
import { Icon } from "../../kit/icon.jsx";
import { phrase } from "../../kit/wording.js";
import { openDialog } from "../../state/dialogs.js";
import { gameNamed } from "../../state/games.js";
import { entrants, hasTv, leadersAndOwn, newcomers, takesTurns } from "../../state/night.js";
import { presetTitle } from "../../state/options.js";
import { minutesText } from "../arena/controls.jsx";
import { Invitation } from "../invite/invitation.jsx";
import { ServerHint } from "../invite/server-hint.jsx";
import { CheerButtons } from "../night/cheers.jsx";
import { Standings, StandingsDialog } from "../night/standings.jsx";
import { Me } from "../people/emblems.jsx";
import { Faces } from "../people/faces.jsx";
import { AddBot, People } from "../people/people.jsx";
import { Requests } from "../people/place.jsx";
import { GameChoice } from "../setup/game-choice.jsx";
import { ROTAS, RotaDialog } from "../setup/rotas.jsx";
import { hasCure, SetUp } from "../setup/set-up.jsx";
import { TableBar } from "../table/more.jsx";
import { useVisit } from "../table/use-visit.js";
import { HomeLink } from "../top-bar.jsx";
import { HostSteps } from "./host-steps.jsx";
import { nextStep } from "./next-step.js";
import "./lobby.css";

const LEADERS = 3;
const FEWEST_TO_TAKE_TURNS = 3;

export function HostLobby() {
  const { room, self } = useVisit();
  const step = nextStep(room, gameNamed(room.game));
  const isCrowd = takesTurns(room) || entrants(room).length >= FEWEST_TO_TAKE_TURNS;
  const isUnderWay = room.night.standings.length > 0;
  const invites = !isStatic && !hasTv(room);
  const remark = step.remark || (step.kind === "gather" && invites && phrase("Waiting for a friend to join…"));
  return (
    <div class="page lobby host">
      <TableBar lead={entrants(room).length < 2 && !self.hasCompany && <HomeLink />} />
      <div class="lobby-body">
        <div class="stack">
          {!isUnderWay && invites && <Invitation />}
          {isUnderWay ? <Leaders /> : <Gathered offersBot={!isCrowd && (isStatic || step.kind !== "gather")} />}
          {!isUnderWay && isStatic && <ServerHint />}
        </div>
        <div class="stack">
          <GameChoice />
          <Choices offersRota={isCrowd} />
          {isUnderWay && <CheerButtons />}
        </div>
      </div>
      <div class="lobby-foot">
        <Requests />
        {remark && (
          <p class={step.isProblem ? "problem" : "waiting"} role="status">
            {remark}
          </p>
        )}
        <HostSteps step={step} />
      </div>
    </div>
  );
}

/** @param {{ offersBot: boolean }} props */
function Gathered({ offersBot }) {
  const { room, self } = useVisit();
  const players = entrants(room);
  const labels = new Map(room.seats.map(({ id, label }) => [id, label]));
  const labelOf = (/** @type {{ id: number }} */ { id }) => labels.get(id) ?? "";
  return (
    <section class="panel gathered" aria-label={phrase("People")}>
      {players
        .filter(({ member }) => member === self.me)
        .map((person) => (
          <Me key={person.id} person={person} class="small" />
        ))}
      {[...new Set(players.map(labelOf))].map((label) => (
        <Faces
          key={label}
          label={label}
          people={players.filter((each) => labelOf(each) === label && (label || each.member !== self.me))}
        />
      ))}
      <div class="row">
        <Button kind="plain" icon="people" onClick={() => openDialog(() => <People />)}>
          {phrase("People")}
        </Button>
        {offersBot && <AddBot kind="plain" />}
      </div>
    </section>
  );
}

function Leaders() {
  const { room, self } = useVisit();
  const own = self.ids;
  return (
    <section class="panel leading" aria-label={phrase("Tonight")}>
      <Standings rows={leadersAndOwn(room.night.standings, own.slice(0, 1), LEADERS)} own={own} isTonight />
      <Faces people={newcomers(room)} />
      <Button kind="plain" icon="podium" onClick={() => openDialog(() => <StandingsDialog />)}>
        {phrase("Standings")}
      </Button>
    </section>
  );
}

/**
 * How the game will be played, each in a word or two that opens its choices.
 * @param {{ offersRota: boolean }} props
 */
function Choices({ offersRota }) {
  const { room } = useVisit();
  const { arena } = room.night;
  const preset = presetTitle(gameNamed(room.game), room);
  const rota = [ROTAS[room.night.rota]().title, arena && minutesText(arena.minutes)].filter(Boolean).join(" · ");
  const isAdvised = room.advice.some(hasCure);
  return (
    <div class="choices">
      <Button
        kind={isAdvised ? "plain advised" : "plain"}
        aria-label={phrase("Ways to play: {choice}", { choice: preset })}
        aria-description={isAdvised ? room.advice.find(hasCure)?.text : undefined}
        onClick={() => openDialog(() => <SetUp />)}
      >
        {isAdvised && <b aria-hidden="true">!</b>}
        {preset}
        <Icon name="down" />
      </Button>
      {offersRota && (
        <Button
          kind="plain"
          aria-label={phrase("Who plays: {choice}", { choice: rota })}
          onClick={() => openDialog(() => <RotaDialog />)}
        >
          {rota}
          <Icon name="down" />
        </Button>
      )}
    </div>
  );
}
