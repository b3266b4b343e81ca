/** Practice: a map of untimed puzzles, and the ways to play against the clock. */

import { useState } from "preact/hooks";
import { Link } from "../../../web/kit/button.jsx";
import { Drawn } from "../../../web/kit/drawn.jsx";
import { useFocus } from "../../../web/kit/hooks.js";
import { Icon } from "../../../web/kit/icon.jsx";
import { scatter } from "../../../web/kit/motion.js";
import { fanfare } from "../../../web/kit/sound.js";
import { timeText } from "../../../web/kit/speak.js";
import { tileBack } from "../../../web/kit/tiles.js";
import { phrase } from "../../../web/kit/wording.js";
import { WayIn } from "../../../web/pages/practice/way-in.jsx";
import { Trouble } from "../../../web/pages/trouble.jsx";
import { todaysTry } from "../../../web/state/daily-deal.js";
import { hash } from "./alone.js";
import { bestTimes } from "./ending.js";
import { bestLevel, goalTitle } from "./levels.js";
import { pairs, ringPicture } from "./poses.js";
import { puzzle } from "./puzzle.js";
import { Explanation } from "./why/explanation.jsx";

/** @import { Goal } from "./levels.js" */

const MAP = "#/practice/loop";
const ACROSS = 6;
const PICTURES = { any: "1-4 4-5 5-1", longest: "2-0 0-4 4-6 6-5 5-2" };
const GOALS = /** @type {Goal[]} */ (Object.keys(PICTURES));

/** @param {{ game: import("../../../web/types.js").Game, path: string[] }} props */
export function Practice({ game, path }) {
  const levels = game.facts.practice_levels;
  const goal = GOALS.find((each) => each === path[0]);
  if (path[0] === "why") return <Why />;
  if (!goal) return <Trouble title={phrase("There is nothing at this link.")} />;
  const reached = Math.min(bestLevel(goal) + 1, levels);
  return (
    <Puzzles goal={goal} first={Math.min(Math.max(1, Number.parseInt(path[1], 10) || 1), reached)} levels={levels} />
  );
}

/** As a page, it has an address that a teacher can keep. */
function Why() {
  return (
    <div class="why-page">
      <Explanation />
    </div>
  );
}

/** @param {{ goal: Goal, first: number, levels: number }} props */
function Puzzles({ goal, first, levels }) {
  const [{ level, round }, setPlace] = useState({ level: first, round: 0 });
  if (level > levels) return <LastPage goal={goal} levels={levels} />;
  /** @param {number} next */
  const play = (next) => {
    history.replaceState(history.state, "", `${MAP}/${goal}/${Math.min(next, levels)}`);
    setPlace({ level: next, round: round + 1 });
  };
  /** @param {AbortSignal} signal */
  const make = (signal) => {
    const element = puzzle(signal, { goal, level, levels }, play, () => location.assign(MAP));
    queueMicrotask(() => element.focus());
    return element;
  };
  return <Drawn class="holder" of={round} make={make} />;
}

/** @param {{ game: import("../../../web/types.js").Game }} props */
export function PracticeMenu({ game }) {
  const { href, line } = todaysTry();
  return (
    <>
      <WayIn
        href={href}
        title={phrase("Daily deal")}
        about={phrase("Everyone gets the same tiles today. Clear the table fast.")}
        record={line}
      >
        <b class="date">{new Date().getDate()}</b>
      </WayIn>
      <WayIn
        href={hash()}
        title={phrase("Against the clock")}
        about={phrase("Loop, with a fresh deal each time.")}
        record={bestLine()}
      >
        <Drawn make={() => tileBack()} />
      </WayIn>
      {GOALS.map((goal) => (
        <Path key={goal} goal={goal} levels={game.facts.practice_levels} />
      ))}
    </>
  );
}

/** A time with no limit on flipping is shown until there is one with it, but the two are never compared. */
function bestLine() {
  const { "6x1 tapped limited": best, "6x1 tapped": older } = bestTimes();
  if (best) return phrase("Your best: {time}", { time: timeText(best) });
  return older ? phrase("Your best under the old rules: {time}", { time: timeText(older) }) : "";
}

/**
 * A path that winds down the page, with a stop for each level. Any that has been reached can be played again.
 * @param {{ goal: Goal, levels: number }} props
 */
function Path({ goal, levels }) {
  const best = Math.min(bestLevel(goal), levels);
  const about =
    goal === "any"
      ? phrase("No clock. One loop hides among the tiles, and each level hides it better.")
      : phrase("No clock. There are several loops, and only the longest will do.");
  const record =
    best === levels ? phrase("All {levels} levels solved", { levels }) : phrase("Your best: level {best}", { best });
  return (
    <section class="level-path" aria-label={goalTitle(goal)}>
      <WayIn
        href={`${MAP}/${goal}/${Math.min(best + 1, levels)}`}
        title={goalTitle(goal)}
        about={about}
        record={best ? record : ""}
      >
        <Drawn make={() => ringPicture(pairs(PICTURES[goal]), 27)} />
      </WayIn>
      <ol class="felt">
        {Array.from({ length: levels }, (_, index) => index + 1).map((level) => (
          <Stop key={level} goal={goal} level={level} best={best} isLast={level === levels} />
        ))}
      </ol>
    </section>
  );
}

/** @param {{ goal: Goal, level: number, best: number, isLast: boolean }} props */
function Stop({ goal, level, best, isLast }) {
  const [row, step] = [Math.floor((level - 1) / ACROSS), (level - 1) % ACROSS];
  const kind = level <= best ? "solved" : level === best + 1 ? "next" : "locked";
  const onward = isLast ? "" : step === ACROSS - 1 ? "down" : row % 2 ? "left" : "right";
  const label = kind === "solved" ? phrase("Level {level}, solved", { level }) : phrase("Level {level}", { level });
  const face = isLast ? <Icon name="crown" /> : level;
  const place = { "--row": row + 1, "--column": row % 2 ? ACROSS - step : step + 1 };
  return (
    <li class={`${kind} ${onward}`} aria-hidden={kind === "locked" || undefined} style={place}>
      {kind === "locked" ? (
        <span class="stop">{face}</span>
      ) : (
        <a class="stop" aria-label={label} href={`${MAP}/${goal}/${level}`}>
          {face}
        </a>
      )}
    </li>
  );
}

function lastRing() {
  const picture = ringPicture(pairs("0-1 1-2 2-3 3-4 4-5 5-6 6-0"), 88);
  scatter(picture, { x: 88, y: 88 }, { count: 28, reach: 170, kind: "confetti" });
  fanfare(true);
  return picture;
}

/** @param {{ goal: Goal, levels: number }} props */
function LastPage({ goal, levels }) {
  return (
    <div class="holder">
      <div class="practice-ending felt">
        <div class="crowned">
          <Drawn make={lastRing} />
          <Icon name="crown" />
        </div>
        <div class="stack">
          <h2 ref={useFocus()} tabindex={-1}>
            {phrase("All {levels} levels solved!", { levels })}
          </h2>
          <p>{phrase("You have come to the end of “{goal}”. Now try it at speed.", { goal: goalTitle(goal) })}</p>
          <Link kind="primary big" href={todaysTry().href}>
            {phrase("Daily deal")}
          </Link>
          <Link href={MAP}>{phrase("Back to the map")}</Link>
        </div>
      </div>
    </div>
  );
}
