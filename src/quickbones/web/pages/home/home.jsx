/** The front page: a card for each game, and the way back to a table. */

import { isStatic } from "#edition";
import { Button, Link } from "../../kit/button.jsx";
import { Drawn } from "../../kit/drawn.jsx";
import { Tile } from "../../kit/tile.jsx";
import { phrase } from "../../kit/wording.js";
import { openDialog } from "../../state/dialogs.js";
import { games, realGames } from "../../state/games.js";
import { standingAt } from "../../state/ladder.js";
import { JoinForm } from "../invite/join-form.jsx";
import { ServerHint } from "../invite/server-hint.jsx";
import { DailyLink } from "../progress/daily.jsx";
import { Rules } from "../rules/rules.jsx";
import { TopBar } from "../top-bar.jsx";
import { Played, usePlayed } from "./played.jsx";
import "./home.css";

export function Home() {
  const played = usePlayed();
  const logo = (
    <span class="logo">
      <Tile a={1} b={3} />
    </span>
  );
  return (
    <div class="home">
      <TopBar lead={logo} />
      <div class="greeting">
        {played.last ? (
          <Link kind="primary" icon="play" href={`#/t/${played.last}`}>
            {phrase("Back to your table")}
          </Link>
        ) : (
          <p>{phrase("Two domino games with no waiting for your turn.")}</p>
        )}
      </div>
      <div class="cards">
        {games.map((game) => (
          <Card key={game.name} game={game} />
        ))}
      </div>
      <div class="every-day">
        <DailyLink />
        <Link kind="to-progress" icon="target" href="#/practice">
          {phrase("Practice")}
        </Link>
        <Link kind="to-progress" icon="crown" href="#/me">
          {phrase("Progress")}
        </Link>
      </div>
      <div class="other-ways-in">
        {!isStatic && <JoinForm />}
        <div class="occasions">
          {!isStatic && (
            <Link icon="tv" href={`#/new/${games[0].name}/tv`}>
              {phrase("Game night on this screen")}
            </Link>
          )}
          <Link href={`#/new/${realGames[0].name}/friends`}>{phrase("With real dominoes")}</Link>
          {isStatic && <ServerHint />}
        </div>
      </div>
      <Played {...played} />
    </div>
  );
}

/** @param {{ game: import("../../types.js").Game }} props */
function Card({ game }) {
  const { beaten, next } = standingAt(game);
  const { card, name, title } = game;
  return (
    <section class="card" aria-label={title}>
      <div class="demo felt" aria-hidden="true">
        {card && <Drawn make={card.demo} />}
      </div>
      <div class="about">
        <h2>{title}</h2>
        <p>{card?.tagline()}</p>
      </div>
      <div class="ways">
        <Link kind="primary" href={`#/new/${name}/bot`}>
          {phrase("Play {game}", { game: title })}
          {(beaten >= 0 || next > 0) && (
            <small>{phrase("Bot {rung} of {rungs}", { rung: next + 1, rungs: game.ladder.length })}</small>
          )}
        </Link>
        <Link href={`#/new/${name}/friends`}>
          {isStatic ? phrase("Play together here") : phrase("Play with friends")}
        </Link>
      </div>
      <div class="extras">
        <Link kind="plain" href={`#/new/${name}/lesson`}>
          {phrase("Learn in a minute")}
        </Link>
        <Button kind="plain" onClick={() => openDialog(() => <Rules game={game} />)}>
          {phrase("Rules")}
        </Button>
      </div>
    </section>
  );
}
