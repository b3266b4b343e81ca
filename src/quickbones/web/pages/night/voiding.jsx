/** Taking back one of tonight's games, such as a real one that was finished with the wrong winner. */

import { Button } from "../../kit/button.jsx";
import { confirmFirst, Dialog } from "../../kit/dialog.jsx";
import { useAnswer } from "../../kit/hooks.js";
import { Steady } from "../../kit/steady.jsx";
import { phrase } from "../../kit/wording.js";
import { forgetMatch } from "../../state/played.js";
import { fetchClub } from "../club/club.jsx";
import { resultText } from "../home/played.jsx";
import { useVisit } from "../table/use-visit.js";
import "./voiding.css";

export function Voiding() {
  const { code, night } = useVisit().room;
  const { value: club, error } = useAnswer(`${night.number} ${night.games}`, () => fetchClub(code));
  const played = club?.nights.find(({ number }) => number === night.number)?.matches ?? [];
  return (
    <Dialog title={phrase("Which game was wrong?")}>
      <Steady class="stack voidable">
        {error ? <p class="problem">{error.message}</p> : !club && <p class="muted">{phrase("Loading…")}</p>}
        {played.map((past, index) => <Game key={past.match} past={past} number={index + 1} />).reverse()}
      </Steady>
    </Dialog>
  );
}

/** @param {{ past: import("../../protocol.js").PastMatch, number: number }} props */
function Game({ past, number }) {
  const visit = useVisit();
  const [first, second] = visit.room.night.bracket.flat().find(({ match }) => match === past.match)?.sides ?? [];
  const words = {
    question: resultText(past),
    detail: first
      ? phrase("It will no longer count, nor will its winner’s later games. They are played again.")
      : phrase("It will no longer count."),
    yes: phrase("Don’t count it"),
  };
  const takeBack = async () => (await visit.ask({ type: "void", match: past.match })) && forgetMatch(past.match);
  return (
    <Button onClick={() => confirmFirst(words, takeBack)}>
      <span>{resultText(past)}</span>
      <small>
        {first && second
          ? phrase("{first} against {second}", { first: first.name, second: second.name })
          : phrase("Game {number}", { number })}
      </small>
    </Button>
  );
}
