/** A player's own page: the daily deal, the ladders, reaction times, and taking it all to another device. */

import { Icon } from "../../kit/icon.jsx";
import { phrase } from "../../kit/wording.js";
import { streak } from "../../state/daily.js";
import { games } from "../../state/games.js";
import { standingAt } from "../../state/ladder.js";
import { botLabel } from "../../state/people.js";
import { TopBar } from "../top-bar.jsx";
import { Streak, useToday } from "./daily.jsx";
import { Days } from "./days.jsx";
import { Moving } from "./moving.jsx";
import { Reactions } from "./reactions.jsx";
import "./progress.css";

/** @import { ComponentChildren } from "preact" */

export function Progress() {
  useToday();
  return (
    <div class="page progress">
      <TopBar title={phrase("Your progress")} />
      <div class="panels">
        <Panel title={phrase("Daily deal")} aside={<Streak days={streak()} />}>
          <Days />
        </Panel>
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

/** @param {{ game: import("../../types.js").Game }} props */
function Ladder({ game }) {
  const { beaten, next } = standingAt(game);
  const rungs = game.ladder.length;
  const score =
    beaten < 0 ? phrase("Pick one to play") : phrase("{count} of {rungs} beaten", { count: beaten + 1, rungs });
  return (
    <Panel title={phrase("{game} bots", { game: game.title })} aside={<span class="muted">{score}</span>}>
      <ol class="rungs felt">
        {game.ladder.map((bot, rung) => {
          const params = { rung: rung + 1, bot: botLabel(bot) };
          return (
            <li key={bot}>
              <a
                href={`#/new/${game.name}/bot/${game.presets[0].name}/${bot}`}
                class={rung <= beaten ? "beaten" : ""}
                aria-label={
                  rung <= beaten ? phrase("Bot {rung}, {bot}, beaten", params) : phrase("Bot {rung}, {bot}", params)
                }
                aria-current={rung === next ? "step" : undefined}
                title={params.bot}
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
