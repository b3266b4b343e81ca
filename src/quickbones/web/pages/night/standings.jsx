/** A night's standings. */

import { Avatar, FittedName } from "../../kit/avatar.jsx";
import { Dialog } from "../../kit/dialog.jsx";
import { colourOf } from "../../kit/looks.js";
import { counted, phrase } from "../../kit/wording.js";
import { knockoutWinner } from "../../state/night.js";
import { PastMatchLink } from "../home/played.jsx";
import { useVisit } from "../table/use-visit.js";
import { CurrentRound } from "./bracket.jsx";
import "./standings.css";

/** @import { Standing } from "../../protocol.js" */

/** @param {number} games */
export const afterGames = (games) => counted("after {count} game", "after {count} games", games);

/** @param {{ rank: number }} props A screen reader would run it into what follows. */
export function Rank({ rank }) {
  return (
    <span class="rank" role="img" aria-label={phrase("Place {rank}", { rank })}>
      {rank}
    </span>
  );
}

/**
 * @param {object} props
 * @param {Standing[]} props.rows
 * @param {number[]} [props.own]
 * @param {boolean} [props.isTonight] Then it shows what the last game added.
 * @param {boolean} [props.showsWins]
 * @param {(id: number) => string | false} [props.noteOn]
 */
export function Standings({ rows, own = [], isTonight = false, showsWins = !isTonight, noteOn }) {
  const showsLatest = isTonight && rows.some(({ games }) => games > 1);
  const most = Math.max(1, ...rows.map(({ points }) => points));
  return (
    <ol class="standings" aria-label={phrase("Standings")}>
      {rows.map(({ who, rank, points, latest, wins }) => {
        const notes = [
          who.bot && phrase("bot"),
          noteOn?.(who.id),
          showsWins && wins > 0 && counted("{count} win", "{count} wins", wins),
        ];
        const bar = { "--share": points / most, "--before": isTonight ? (points - latest) / (points || 1) : 1 };
        return (
          <li key={who.id} class={own.includes(who.id) ? "own" : ""} style={{ "--colour": colourOf(who.look) }}>
            <i class="bar" style={bar} />
            <Rank rank={rank} />
            <Avatar of={who} />
            <span class="who">
              <FittedName name={who.name} />
              <small>{notes.filter(Boolean).join(" · ")}</small>
            </span>
            {showsLatest && latest > 0 && <small class="latest">{phrase("+{points}", { points: latest })}</small>}
            <strong class="points">{points}</strong>
          </li>
        );
      })}
    </ol>
  );
}

export function StandingsDialog() {
  const { room, self } = useVisit();
  const { night, results } = room;
  const rule = knockoutWinner(room)
    ? phrase("The knockout decides the places, not the points.")
    : phrase("Each game you play scores 1 to 10: the more rivals you beat, the more.");
  return (
    <Dialog title={phrase("Standings")}>
      {night.bracket.length > 0 && <CurrentRound night={night} />}
      {night.standings.length > 0 && (
        <>
          <Standings rows={night.standings} own={self.ids} isTonight showsWins />
          <p class="note">{rule}</p>
        </>
      )}
      {results.length > 0 && (
        <div class="results">
          <h3>{phrase("Last games")}</h3>
          {results.map((past) => (
            <PastMatchLink key={past.match} of={past} />
          ))}
        </div>
      )}
    </Dialog>
  );
}
