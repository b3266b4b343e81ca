/** Playing alone: one page that lists every game's ways to practise, and each game's own pages. */

import { useFocus } from "../../kit/hooks.js";
import { phrase } from "../../kit/wording.js";
import { findGame, games } from "../../state/games.js";
import { FullScreen } from "../full-screen.jsx";
import { useToday } from "../progress/daily.jsx";
import { TopBar } from "../top-bar.jsx";
import { Trouble } from "../trouble.jsx";
import "./practice.css";

/** @param {{ game: string, path: string[] }} address */
export function Practice({ game: name, path }) {
  const game = findGame(name);
  if (name && !game) return <Trouble title={phrase("There is no game called “{name}” here.", { name })} />;
  if (game && !game.Practice) return <Trouble title={phrase("{game} has no practice.", { game: game.title })} />;
  if (!game?.Practice || !path.length) return <Menu />;
  return (
    <FullScreen isPlay>
      <TopBar title={phrase("{game} practice", { game: game.title })} game={game} />
      <game.Practice game={game} path={path} />
    </FullScreen>
  );
}

function Menu() {
  useToday();
  return (
    <FullScreen>
      <TopBar title={phrase("Practice")} />
      <div class="holder">
        <div ref={/** @type {any} */ (useFocus())} class="practice-menu" tabindex={-1}>
          {games.map((game) => game.PracticeMenu && <game.PracticeMenu key={game.name} game={game} />)}
        </div>
      </div>
    </FullScreen>
  );
}
