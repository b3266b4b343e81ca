/** A player's own page: the daily deal, the ladders, reaction times, and taking it all to another device. */

import { Link } from "../../kit/button.jsx";
import { Icon } from "../../kit/icon.jsx";
import { timeText } from "../../kit/speak.js";
import { dated, phrase } from "../../kit/wording.js";
import { DAY_MS, dayAt, firstTries, streak } from "../../state/daily.js";
import { againstPar, dailyDeal, todaysTry } from "../../state/daily-deal.js";
import { games } from "../../state/games.js";
import { setStanding, standingAt } from "../../state/ladder.js";
import { botLabel } from "../../state/people.js";
import { TopBar } from "../top-bar.jsx";
import { ShareButton, Stars, Streak, useToday } from "./daily.jsx";
import { Moving } from "./moving.jsx";
import { Reactions } from "./reactions.jsx";
import "./progress.css";

/** @import { ComponentChildren } from "preact" */

const WEEK = 7;

export function Progress() {
  useToday();
  return (
    <div class="page progress">
      <TopBar title={phrase("Your progress")} />
      <div class="panels">
        <Daily />
        <div class="ladders">
          {games.map((game) => (
            <Ladder key={game.name} game={game} />
          ))}
        </div>
        <Panel title={phrase("How fast you spot a loop")}>
          <Reactions />
        </Panel>
        <Panel title={phrase("On another device")}>
          <Moving />
        </Panel>
      </div>
    </div>
  );
}

/** @param {{ title: string, aside?: ComponentChildren, children: ComponentChildren }} props */
function Panel({ title, aside, children }) {
  return (
    <section aria-label={title}>
      <header>
        <h2>{title}</h2>
        {aside}
      </header>
      {children}
    </section>
  );
}

function Daily() {
  const [today, tries] = [dayAt(), firstTries()];
  const [first, { href, line }] = [tries[today], todaysTry()];
  const week = Array.from({ length: WEEK }, (_, index) => Date.parse(today) - (WEEK - 1 - index) * DAY_MS);
  const time = dated(Date.parse(today) + DAY_MS, { timeStyle: "short" });
  return (
    <Panel title={phrase("Daily deal")} aside={<Streak days={streak()} />}>
      <ol class="week felt">
        {week.map((at) => (
          <Day key={at} at={at} played={tries[dayAt(at)]} />
        ))}
      </ol>
      {first?.ms ? (
        <p class="today">
          <strong>{timeText(first.ms)}</strong> {againstPar(first.ms)}
        </p>
      ) : (
        <p>{line}</p>
      )}
      <div class="row filled">
        {first && !first.code ? (
          <>
            <ShareButton day={today} kind="primary" />
            <Link href={dailyDeal().href}>{phrase("Practise it")}</Link>
          </>
        ) : (
          <Link kind="primary" href={href}>
            {first ? phrase("Carry on") : phrase("Play today’s deal")}
          </Link>
        )}
      </div>
      <p class="muted">{phrase("The same Loop tiles for everyone. The next deal comes at {time}.", { time })}</p>
    </Panel>
  );
}

/** @param {{ at: number, played?: import("../../state/daily.js").FirstTry }} props */
function Day({ at, played }) {
  return (
    <li class={played ? "played-day" : ""}>
      <div>
        {played && <b>{played.ms ? Math.round(played.ms / 1000) : "–"}</b>}
        {played && <Stars ms={played.ms} />}
      </div>
      <small>{dated(at, { weekday: "short", timeZone: "UTC" })}</small>
    </li>
  );
}

/** @param {{ game: import("../../types.js").Game }} props */
function Ladder({ game }) {
  const { beaten, next } = standingAt(game);
  const rungs = game.ladder.length;
  const score =
    beaten < 0 ? phrase("Pick one to play") : phrase("{count} of {rungs} beaten", { count: beaten + 1, rungs });
  /** @param {number} rung */
  const choose = (rung) => rung === next || setStanding(game, { beaten, next: rung, losses: 0 });
  return (
    <Panel title={phrase("{game} bots", { game: game.title })} aside={<span class="muted">{score}</span>}>
      <ol class="rungs felt">
        {game.ladder.map((bot, rung) => {
          const params = { rung: rung + 1, bot: botLabel(bot) };
          return (
            <li key={bot}>
              <a
                href={`#/new/${game.name}/bot`}
                class={rung <= beaten ? "beaten" : ""}
                aria-label={
                  rung <= beaten ? phrase("Bot {rung}, {bot}, beaten", params) : phrase("Bot {rung}, {bot}", params)
                }
                aria-current={rung === next ? "step" : undefined}
                title={params.bot}
                onClick={() => choose(rung)}
              >
                {rung === rungs - 1 ? <Icon name="crown" /> : rung + 1}
              </a>
            </li>
          );
        })}
      </ol>
    </Panel>
  );
}
