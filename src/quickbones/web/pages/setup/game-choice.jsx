/** The games, as pictures. */

import { Button } from "../../kit/button.jsx";
import { Drawn } from "../../kit/drawn.jsx";
import { gameNamed, games, realGames } from "../../state/games.js";
import { useVisit } from "../table/use-visit.js";
import "./game-choice.css";

/** @import { Configure } from "../../protocol.js" */
/** @import { Visit } from "../../state/visit.js" */
/** @import { Game } from "../../types.js" */

/** @type {Map<string, Configure["settings"]>} By table and game, so that a night can go back and forth between games. */
const lastSettings = new Map();

/**
 * Choosing replaces the set-up, so choosing what is already chosen sends nothing.
 * @param {Visit} visit
 * @param {string} game
 */
export async function chooseGame(visit, game) {
  const { room } = visit;
  if (game === room.game) return;
  lastSettings.set(`${room.code} ${room.game}`, room.settings);
  await visit.ask({ type: "configure", game, settings: lastSettings.get(`${room.code} ${game}`) });
}

/** @param {{ game: Game }} props */
export function GamePicture({ game }) {
  const { card, name } = gameNamed(game.real_form_of ?? game.name);
  return (
    <span class="game-picture demo felt" aria-hidden="true">
      {card && <Drawn of={name} make={() => card.demo(null)} />}
    </span>
  );
}

export function GameChoice() {
  const visit = useVisit();
  const chosen = gameNamed(visit.room.game);
  return (
    <div class="game-choice">
      {(chosen.real_form_of ? realGames : games).map((game) => (
        <Button
          key={game.name}
          kind="game-card"
          aria-pressed={game === chosen}
          onClick={() => chooseGame(visit, game.name)}
        >
          <GamePicture game={game} />
          <strong>{game.title}</strong>
        </Button>
      ))}
    </div>
  );
}
