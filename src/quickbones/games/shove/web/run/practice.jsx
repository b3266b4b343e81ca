/** Shove for one: a minute of positions, each with a play that is plainly right. */

import { useState } from "preact/hooks";
import { api } from "../../../../web/kit/api.js";
import { Button, Link } from "../../../../web/kit/button.jsx";
import { Drawn } from "../../../../web/kit/drawn.jsx";
import { useAnnouncement, useAnswer, useFocus } from "../../../../web/kit/hooks.js";
import { Icon } from "../../../../web/kit/icon.jsx";
import { Steady } from "../../../../web/kit/steady.jsx";
import { counted, phrase } from "../../../../web/kit/wording.js";
import { ChallengeButton } from "../../../../web/pages/challenge/share.jsx";
import { WayIn } from "../../../../web/pages/practice/way-in.jsx";
import { Failure, Trouble } from "../../../../web/pages/trouble.jsx";
import { readChallenge } from "../../../../web/state/challenge-link.js";
import { knownOf, noteOwnPace, whoWon } from "../../../../web/state/challenges.js";
import { dayAt, dayOfDeal } from "../../../../web/state/days.js";
import { describe, hash, noteScores, scores, worth } from "./alone.js";
import { positionBoard } from "./position.js";
import { running } from "./running.js";

/** @import { ShoveRun } from "../../../../web/protocol.js" */
/** @import { Game } from "../../../../web/types.js" */
/** @import { Attempt, Tally } from "./running.js" */

const points = (/** @type {number} */ count) => describe([count]);
const newDeal = () => crypto.getRandomValues(new Uint32Array(2)).reduce((text, each) => text + each.toString(36), "");

export function PracticeMenu() {
  const { best, [dayAt()]: today } = scores();
  return (
    <>
      <WayIn
        href="#/practice/shove/daily"
        title={phrase("Daily run")}
        about={phrase("Shove for one, the same for everyone today.")}
        record={today === undefined ? "" : phrase("Today: {points}", { points: points(today) })}
      >
        <b class="date">{new Date().getDate()}</b>
      </WayIn>
      <WayIn
        href={hash()}
        title={phrase("Shove for one")}
        about={phrase("One minute. Spot the play that wins, or that stops your rival.")}
        record={best ? phrase("Your best: {points}", { points: points(best) }) : ""}
      >
        <Icon name="fall" />
      </WayIn>
    </>
  );
}

/** @param {string[]} path */
function dealAt([kind, link = ""]) {
  try {
    return kind === "daily" ? `daily-${dayAt()}` : kind === "vs" ? readChallenge(link).deal : newDeal();
  } catch (error) {
    return /** @type {Error} */ (error);
  }
}

/** @param {{ game: Game, path: string[] }} props */
export function Practice({ game, path }) {
  const [deal, setDeal] = useState(() => dealAt(path));
  if (deal instanceof Error) return <Trouble title={deal.message} />;
  const another = () => {
    history.replaceState(history.state, "", hash());
    setDeal(newDeal());
  };
  return (
    <Steady class="shove-for-one">
      <Run key={deal} game={game} deal={deal} another={another} />
    </Steady>
  );
}

/** @param {{ game: Game, deal: string, another: () => void }} props */
function Run({ game, deal, another }) {
  const { value: run, error } = useAnswer(deal, () => api(`games/${game.name}/practice`, { deal }));
  const [stage, setStage] = useState(/** @type {"running" | "over" | "looking"} */ ("running"));
  const [attempt, setAttempt] = useState(/** @type {Attempt | null} */ (null));
  const [tally, setTally] = useState(/** @type {Tally} */ ({ pace: [], missed: [] }));
  const day = dayOfDeal(deal);
  const [before] = useState(() => ({
    id: newDeal(),
    isFirst: !knownOf(game, deal).own && !(day && day in scores()),
    best: scores().best ?? 0,
  }));
  if (error) return <Failure error={error} />;
  const start = () => setAttempt({ began: performance.now(), points: [], missed: [] });
  if (!attempt || !run) return <Ready run={run} isDaily={Boolean(day)} isFirst={before.isFirst} start={start} />;

  /** @param {Tally} soFar A run that is left halfway keeps what it has scored. */
  const scored = (soFar) => {
    if (!before.isFirst) return;
    const score = worth(soFar.pace);
    noteScores({ best: Math.max(score, scores().best ?? 0), ...(day && { [day]: score }) });
    noteOwnPace(game, deal, soFar.pace, before.id);
  };
  /** @param {Tally} whole */
  const finished = (whole) => {
    setTally(whole);
    setStage("over");
  };
  /** @param {AbortSignal} signal */
  const make = (signal) => running(game, run, attempt, { rival: knownOf(game, deal).rival, scored, finished }, signal);
  if (stage === "running") return <Drawn make={make} />;
  if (stage === "looking") return <Missed game={game} run={run} missed={tally.missed} done={() => setStage("over")} />;
  return (
    <Over
      {...{ game, deal, tally, another }}
      isFirst={before.isFirst}
      best={before.best}
      look={() => setStage("looking")}
    />
  );
}

/** @param {{ run?: ShoveRun, isDaily: boolean, isFirst: boolean, start: () => void }} props */
function Ready({ run, isDaily, isFirst, start }) {
  return (
    <div class="run-page">
      <h2 ref={useFocus()} tabindex={-1}>
        {isDaily ? phrase("Daily run") : phrase("Shove for one")}
      </h2>
      <p>{phrase("Play your tile on a chain of four: yours to win, or else theirs to shove it.")}</p>
      <p class="muted">
        {isFirst
          ? phrase("You have one try, of one minute. A slip costs time.")
          : phrase("You have played this run, so this is practice.")}
      </p>
      <Button kind="primary big" disabled={!run} onClick={start}>
        {phrase("Start")}
      </Button>
    </div>
  );
}

/**
 * @param {object} props
 * @param {Game} props.game
 * @param {string} props.deal
 * @param {Tally} props.tally
 * @param {boolean} props.isFirst
 * @param {number} props.best Before this run.
 * @param {() => void} props.another
 * @param {() => void} props.look
 */
function Over({ game, deal, tally: { pace, missed }, isFirst, best, another, look }) {
  const { rival } = knownOf(game, deal);
  const duel = isFirst && rival ? whoWon(game, pace, rival) : null;
  const record =
    worth(pace) > best ? phrase("That’s your best.") : best && phrase("Your best: {points}", { points: points(best) });
  const title = duel?.title ?? describe(pace);
  useAnnouncement(title);
  return (
    <div class="run-page">
      <h2 ref={useFocus()} tabindex={-1}>
        {title}
      </h2>
      <p>{duel?.note ?? (isFirst ? record || "" : phrase("That was practice. Only your first try counts."))}</p>
      <div class="row filled">
        <Button kind={duel ? "" : "primary"} onClick={another}>
          {phrase("New run")}
        </Button>
        <ChallengeButton game={game} deal={deal} kind={duel ? "primary" : ""} />
      </div>
      {missed.length > 0 && (
        <Button onClick={look}>{counted("See your {count} slip", "See your {count} slips", missed.length)}</Button>
      )}
      <Link kind="plain" href="#/practice">
        {phrase("All practice")}
      </Link>
    </div>
  );
}

/** @param {{ game: Game, run: ShoveRun, missed: number[], done: () => void }} props */
function Missed({ game, run, missed, done }) {
  const [index, setIndex] = useState(0);
  const [position, isLast] = [run.positions[missed[index]], index === missed.length - 1];
  /** @param {AbortSignal} signal */
  const make = (signal) => {
    const board = positionBoard(game, run.options, position, () => {}, signal);
    board.mark(position.right);
    board.element.classList.add("is-slip");
    return board.element;
  };
  return (
    <div class="running">
      <div class="run-bar">
        <p role="status">
          {position.wins ? phrase("The marked chain would have won.") : phrase("The marked chain had to be shoved.")}
        </p>
        <Button kind="primary" onClick={isLast ? done : () => setIndex(index + 1)}>
          {isLast ? phrase("Done") : phrase("Next")}
        </Button>
      </div>
      <Drawn class="holder" of={index} make={make} />
    </div>
  );
}
