/** The end of a match, on the whole screen: who won, the awards, and what next. */

import { useMemo } from "preact/hooks";
import { api } from "../../kit/api.js";
import { Avatar } from "../../kit/avatar.jsx";
import { Drawn } from "../../kit/drawn.jsx";
import { useAnnouncement, useAnswer, useLife } from "../../kit/hooks.js";
import { switchOffGameKeys } from "../../kit/input.js";
import { colourOf } from "../../kit/looks.js";
import { askToKeepStorage } from "../../kit/saved.js";
import { languageTag, phrase } from "../../kit/wording.js";
import { spreadAwards } from "../../state/awards.js";
import { challengeResult, knownOf, noteOwnPace } from "../../state/challenges.js";
import { noteTiming, streak } from "../../state/daily.js";
import { dailyResult } from "../../state/daily-deal.js";
import { isSideBySide } from "../../state/night.js";
import { botNote, isBetweenRivals, ranking, tieResult, verdict } from "../../state/outcome.js";
import { countMatch, noteReactions } from "../../state/progress.js";
import { labelOf } from "../match/tags.jsx";
import { Stars, Streak } from "../progress/daily.jsx";
import { useVisit } from "../table/use-visit.js";
import { AwardShelf } from "./awards.jsx";
import { NextSteps, Notices } from "./next-steps.jsx";
import { Podium } from "./podium.jsx";
import { ResultLayer, Story } from "./story.jsx";
import "./flat.css";

/** @import { MatchInfo, Outcome, ReplaySummary } from "../../protocol.js" */
/** @import { Game, Seating } from "../../types.js" */

const MOST_AWARDS = 8;

/**
 * Adds a finished match to the player's progress, even if they leave before its result is up, and fetches its summary.
 * @param {string | false} ending
 * @param {Game} game
 */
export function useCountedResult(ending, game) {
  const { room, self } = useVisit();
  const id = room.match?.id ?? "";
  return useAnswer(!room.format.is_coached && ending, async () => {
    // Nobody reacts to a deal that they know.
    const isKnown = dailyResult(room)?.isFirst === false || Boolean(room.deal && knownOf(game, room.deal).own);
    countMatch(room, game, self.chairs);
    if (isSideBySide(room)) return undefined; // There is no time to read it, and a crowd would keep the server busy.
    /** @type {ReplaySummary} */
    const summary = await api(`matches/${id}/summary`);
    if (!isKnown) noteReactions(id, summary.review, self.chairs[0]);
    if (summary.timing && self.chairs.length) {
      const { deal, pace } = summary.timing;
      noteTiming(id, summary.timing);
      const tenths = pace.map((ms) => Math.round(ms / 100));
      // After a try that was given up, a daily deal's time counts for nothing.
      if (!isKnown) noteOwnPace(game, deal, tenths, id);
    }
    return summary;
  });
}

/**
 * @param {object} props
 * @param {Game} props.game
 * @param {Seating} props.seating
 * @param {import("../match/tags.jsx").Cast} props.cast
 * @param {ReturnType<typeof useCountedResult>} props.summary The result can do without it.
 * @param {boolean} props.isFresh Unless it ended before this page opened.
 */
export function Result({ game, seating, cast, summary, isFresh }) {
  const { room, state } = useVisit();
  const match = /** @type {MatchInfo & { outcome: Outcome }} */ (room.match);
  const [{ seats, isLesson }, { you }] = [seating, cast];
  const isLearnt = state.tip?.is_learnt ?? false;
  // Not on every drawing: `ending` stores a new best time, and builds an element.
  const ending = useMemo(
    () => game.play.ending(seating, state.frame?.view, match.outcome, { isKnownDeal: room.deal !== null, isLearnt }),
    [languageTag(), isLearnt],
  );
  const [tie, daily] = [tieResult(room, you), dailyResult(room)];
  const outcome = tie ? { ...match.outcome, winners: [tie.winner] } : match.outcome;
  const rows = ranking(outcome, seats, ending.teams);
  const isUnlearnt = Boolean(ending.isUnlearnt);
  const isContest = !isLesson && outcome.scores.length > 1;
  const lessonTitle = isUnlearnt ? phrase("Not quite yet") : phrase("You’re ready!");
  const duel = challengeResult(game, room);
  const title =
    duel?.title || tie?.headline || ending.title || (isLesson ? lessonTitle : verdict(match.players, outcome, you));
  const note = duel?.note ?? daily?.note ?? ending.note;
  useAnnouncement(title);
  useAnnouncement(note);
  useLife([], switchOffGameKeys);
  useLife([], () => seats.length > 0 && askToKeepStorage());

  /** @param {number} chair */
  const person = (chair) => {
    const player = match.players[chair];
    return {
      name: labelOf(cast, chair),
      look: player.look,
      bot: player.bot,
      note: botNote(player),
      isOwn: chair === you,
    };
  };
  const centrepiece = () => {
    if (!isContest) return <Soloist daily={daily} player={match.players[isLesson ? seating.viewpoint : 0]} />;
    const places = rows.map((row) => ({
      ...row,
      count: row.score,
      score: ending.score(row.score),
      people: row.chairs.map(person),
    }));
    return (
      <Podium
        places={places}
        unlisted={outcome.scores.length - rows.flatMap(({ chairs }) => chairs).length}
        rises={isFresh}
      />
    );
  };
  const { value, error } = summary;
  const awards = value && spreadAwards(value.review.awards, value.players);
  const shelf = { awards, hasFailed: Boolean(error), own: seats, person, most: MOST_AWARDS };
  const isFlat = !game.real_form_of && isBetweenRivals(seating, ending.teams);
  const hasWon = isContest ? seats.some((seat) => outcome.winners.includes(seat)) : outcome.reason !== "quiet";
  const isHappy = isLesson ? !isUnlearnt : !seats.length || (duel ? duel.lead >= 0 : hasWon);
  const { extra } = ending;
  return (
    <ResultLayer
      class={`${isLesson ? "lesson" : ""} ${isFlat ? "flat" : ""}`}
      glow={colourOf(match.players[isContest ? rows[0].chairs[0] : 0].look)}
      mood={isFresh ? (isHappy ? "happy" : "sad") : undefined}
    >
      {isFlat && (
        <div class="far-side" aria-hidden="true">
          <Story title={title} note={note} isCopy>
            {centrepiece()}
          </Story>
          <AwardShelf {...shelf} />
        </div>
      )}
      <section class="result" aria-label={phrase("Result")}>
        <Story title={title} note={note} extra={extra && <Drawn make={() => extra} />}>
          {centrepiece()}
        </Story>
        {!isLesson && (
          <AwardShelf {...shelf}>
            <Notices game={game} handicap={value?.review.handicap ?? null} />
          </AwardShelf>
        )}
        <NextSteps game={game} isUnlearnt={isUnlearnt} deal={value?.timing?.deal} />
      </section>
    </ResultLayer>
  );
}

/** @param {{ daily: ReturnType<typeof dailyResult>, player: MatchInfo["players"][number] }} props */
function Soloist({ daily, player }) {
  return daily?.isFirst ? (
    <div class="daily-score">
      <Stars of={daily.first} />
      {daily.first.isLate ? <p class="muted">{phrase("Played late")}</p> : <Streak days={streak(daily.day)} />}
    </div>
  ) : (
    <div class="soloist">
      <Avatar of={player} />
    </div>
  );
}
