/** A guest between games. A child who cannot read finds their picture, the next game's, and the cheers. */

import { Button } from "../../kit/button.jsx";
import { counted, phrase } from "../../kit/wording.js";
import { openDialog } from "../../state/dialogs.js";
import { gameNamed } from "../../state/games.js";
import { entrants } from "../../state/night.js";
import { standing } from "../../state/people.js";
import { CheerButtons } from "../night/cheers.jsx";
import { StandingsDialog } from "../night/standings.jsx";
import { Me } from "../people/emblems.jsx";
import { Faces } from "../people/faces.jsx";
import { OwnStanding } from "../people/place.jsx";
import { GamePicture } from "../setup/game-choice.jsx";
import { NextRules, TableBar } from "../table/more.jsx";
import { useVisit } from "../table/use-visit.js";
import { waitingForHost } from "./next-step.js";
import "./lobby.css";

export function GuestLobby() {
  const { room, self } = useVisit();
  const hasPlayed = room.night.standings.length > 0;
  return (
    <div class="page lobby guest">
      <TableBar />
      <div class="lobby-body">
        <div class="stack">
          {self.people.map((person) => (
            <Me key={person.id} person={person} class={self.people.length > 1 ? "small" : "large"} />
          ))}
          {hasPlayed ? <Place /> : <Faces people={entrants(room).filter(({ member }) => member !== self.me)} />}
        </div>
        <div class="stack">
          <NextGame />
          <OwnStanding otherwise={waitingForHost(room)} />
        </div>
      </div>
      <div class="lobby-foot">
        <CheerButtons />
      </div>
    </div>
  );
}

function Place() {
  const { room, self } = useVisit();
  const row = room.night.standings.find(({ who }) => who.id === self.person?.id);
  return (
    <Button
      kind="own-place"
      icon={row?.rank === 1 ? "crown" : "podium"}
      onClick={() => openDialog(() => <StandingsDialog />)}
    >
      {row ? <b>{phrase("Place {rank}", { rank: row.rank })}</b> : phrase("Standings")}
      {row && <span>{counted("{count} point", "{count} points", row.points)}</span>}
    </Button>
  );
}

/** It opens the game's rules, unless the page has something more pressing to offer. */
function NextGame() {
  const { room, self } = useVisit();
  const game = gameNamed(room.game);
  const { mayAskForSeat, isReclaiming } = standing(room, self);
  const label = room.seats.find(({ id }) => id === self.person?.id)?.label;
  const card = (
    <>
      <GamePicture game={game} />
      <strong>{[game.title, label].filter(Boolean).join(" · ")}</strong>
    </>
  );
  if (mayAskForSeat || isReclaiming) return <div class="game-card">{card}</div>;
  return (
    <Button kind="game-card" title={phrase("How to play")} onClick={() => openDialog(() => <NextRules />)}>
      {card}
    </Button>
  );
}
