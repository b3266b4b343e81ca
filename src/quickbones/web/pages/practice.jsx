import { phrase } from "../kit/wording.js";
import { findGame } from "../state/games.js";
import { FullScreen } from "./full-screen.jsx";
import { TopBar } from "./top-bar.jsx";
import { Trouble } from "./trouble.jsx";

/** @param {{ game: string, path: string[] }} address */
export function Practice({ game: name, path }) {
  const game = findGame(name);
  if (!game) return <Trouble title={phrase("There is no game called “{name}” here.", { name })} />;
  if (!game.Practice) return <Trouble title={phrase("{game} has no practice.", { game: game.title })} />;
  return (
    <FullScreen isPlay={path.length > 0}>
      <TopBar title={phrase("{game} practice", { game: game.title })} game={game} />
      <game.Practice game={game} path={path} />
    </FullScreen>
  );
}
