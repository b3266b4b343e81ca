/** A TV between games: the standings or the bracket, what comes next, and how to join. */

import { Avatar } from "../../kit/avatar.jsx";
import { useFit } from "../../kit/hooks.js";
import { phrase } from "../../kit/wording.js";
import { gameNamed } from "../../state/games.js";
import { knockoutWinner, lineUpText, newcomers } from "../../state/night.js";
import { presetTitle } from "../../state/options.js";
import { QrCode } from "../invite/invitation.jsx";
import { WholeBracket } from "../night/bracket.jsx";
import { afterGames, Standings } from "../night/standings.jsx";
import { GamePicture } from "../setup/game-choice.jsx";
import { useVisit } from "../table/use-visit.js";
import { Arrivals, TvPage } from "./tv-page.jsx";
import "./scoreboard.css";

/** @import { NightInfo, RoomInfo } from "../../protocol.js" */

const ONE_COLUMN = 8;
const MOST_COLUMNS = 3;
const MOST_ROWS = 33;
const BESIDE_BRACKET = 5;

export function Scoreboard() {
  const { room } = useVisit();
  const { night } = room;
  const hasBracket = night.bracket.length > 0;
  return (
    <TvPage class="between-games">
      <div class="board-row">
        <div ref={useFit(0.45, 1.15)} class="main">
          {hasBracket ? <WholeBracket night={night} /> : <WholeStandings night={night} />}
        </div>
        <div class="aside">
          <UpNext room={room} />
          {hasBracket && night.standings.length > 0 && (
            <div class="leaders">
              <h2 class="label">{phrase("Standings")}</h2>
              <Standings rows={night.standings.slice(0, BESIDE_BRACKET)} showsWins={false} />
            </div>
          )}
          <div class="join-us">
            <QrCode room={room} />
            <p>
              {phrase("Join with")}
              <strong class="code">{room.code}</strong>
            </p>
          </div>
        </div>
      </div>
      <Arrivals people={newcomers(room)} isAside />
    </TvPage>
  );
}

/** @param {{ night: NightInfo }} props */
function WholeStandings({ night }) {
  const rows = night.standings.slice(0, MOST_ROWS);
  const columns = Math.min(MOST_COLUMNS, Math.ceil(rows.length / ONE_COLUMN));
  return (
    <div style={{ "--rows": Math.ceil(rows.length / columns) }}>
      <h2>
        {phrase("Standings")} <small>{afterGames(night.games)}</small>
      </h2>
      <Standings rows={rows} isTonight />
    </div>
  );
}

/** @param {{ room: RoomInfo }} props */
function UpNext({ room }) {
  const [game, champion] = [gameNamed(room.game), knockoutWinner(room)];
  const [next, after] = [lineUpText(room, 0), lineUpText(room, 1)];
  return (
    <section class="up-next">
      {champion ? (
        <>
          <Avatar of={champion} />
          <h2>{phrase("{name} wins the knockout!", { name: champion.name })}</h2>
        </>
      ) : (
        <>
          <p class="label">{phrase("Up next")}</p>
          <h2>
            {game.title} <small>{presetTitle(game, room)}</small>
          </h2>
          {next ? <p class="line-up">{next}</p> : <GamePicture game={game} />}
          {after && <p class="muted">{phrase("Then {names}", { names: after })}</p>}
        </>
      )}
    </section>
  );
}
