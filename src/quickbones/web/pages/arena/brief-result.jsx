/** A result that is taken in at a glance, since the next game is seconds away. It has nothing to press. */

import { Avatar } from "../../kit/avatar.jsx";
import { useAnnouncement, useLife } from "../../kit/hooks.js";
import { fanfare } from "../../kit/sound.js";
import { phrase } from "../../kit/wording.js";
import { tieResult, verdict } from "../../state/outcome.js";
import { useVisit } from "../table/use-visit.js";
import "./arena.css";

/** @import { MatchInfo, Outcome } from "../../protocol.js" */

/** @param {{ pointsBefore?: number }} props Those of this screen's first person, if it saw the game begin. */
export function BriefResult({ pointsBefore }) {
  const { room, self } = useVisit();
  const { players, outcome } = /** @type {MatchInfo & { outcome: Outcome }} */ (room.match);
  const { you } = self;
  const tie = tieResult(room, you);
  const winners = tie ? [tie.winner] : outcome.winners;
  const title = tie?.headline || verdict(players, outcome, you);
  const gone = outcome.reason === "walkover" && players.find(({ absent }) => absent);
  const isOwn = you !== undefined && players[you].person === self.person?.id;
  const row = room.night.arena && isOwn && room.night.standings.find(({ who }) => who.id === self.person?.id);
  useAnnouncement(title);
  useLife([], () => self.chairs.length && fanfare(self.chairs.some((chair) => winners.includes(chair))));
  return (
    <section class="curtain brief" aria-label={phrase("Result")}>
      <div class="row">
        {winners.map((chair) => (
          <Avatar key={chair} of={players[chair]} />
        ))}
      </div>
      <h2>{title}</h2>
      {gone && <p>{phrase("{name} stopped playing.", { name: gone.name })}</p>}
      {row && (
        <p class="gain">
          {pointsBefore !== undefined && <b>{phrase("+{points}", { points: row.points - pointsBefore })}</b>}
          {phrase("Place {rank}", { rank: row.rank })}
        </p>
      )}
    </section>
  );
}
