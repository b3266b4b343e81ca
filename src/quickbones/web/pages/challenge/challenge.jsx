/** Where a challenge's link leads: who sent it, and either the way in or who won. */

import { Button, Link } from "../../kit/button.jsx";
import { Icon } from "../../kit/icon.jsx";
import { prefs } from "../../kit/saved.js";
import { phrase } from "../../kit/wording.js";
import { readChallenge } from "../../state/challenge-link.js";
import { knownOf, noteRival, rivalsName, whoWon } from "../../state/challenges.js";
import { dayOfDeal } from "../../state/days.js";
import { openDialog } from "../../state/dialogs.js";
import { findGame } from "../../state/games.js";
import { Rules } from "../rules/rules.jsx";
import { TopBar } from "../top-bar.jsx";
import { Trouble } from "../trouble.jsx";
import "./challenge.css";

/** @param {{ link: string }} address */
export function Challenge({ link }) {
  let challenge;
  try {
    challenge = readChallenge(link);
  } catch (error) {
    return <Trouble title={/** @type {Error} */ (error).message} />;
  }
  const { game: name, deal, pace } = challenge;
  const [game, rival] = [findGame(name), { name: challenge.name, pace }];
  if (!game?.alone) return <Trouble title={phrase("There is no game called “{name}” here.", { name })} />;
  const { own } = knownOf(game, deal);
  const isOwn = rival.name === prefs.name.trim() && String(own) === String(pace);
  const ownLink = { title: phrase("This is your own challenge"), note: phrase("Send its link to a friend.") };
  const result = own && (isOwn ? ownLink : whoWon(game, own, rival));
  const dare = phrase("{game}, on the same tiles. To beat: {result}.", {
    game: game.title,
    result: game.alone.describe(pace),
  });
  return (
    <div class="page">
      <TopBar title={phrase("Challenge")} />
      <div class="challenge">
        <Icon name={result && !isOwn ? "crown" : "flag"} />
        <h2>{result?.title ?? phrase("{name} challenges you", { name: rivalsName(rival) })}</h2>
        <p>{result?.note ?? dare}</p>
        {!result && dayOfDeal(deal) && (
          <p class="muted">{phrase("It is a daily deal, so this is your one try at it.")}</p>
        )}
        {result ? (
          <Link kind="primary big" href={game.alone.hash()}>
            {phrase("New deal")}
          </Link>
        ) : (
          <>
            <Link kind="primary big" href={game.alone.hash(link)} onClick={() => noteRival(game, deal, rival)}>
              {phrase("Play {game}", { game: game.title })}
            </Link>
            <Button kind="plain" onClick={() => openDialog(() => <Rules game={game} />)}>
              {phrase("Rules")}
            </Button>
          </>
        )}
      </div>
    </div>
  );
}
