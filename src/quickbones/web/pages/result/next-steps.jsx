/** What can be done after a match. */

import { Button, Link } from "../../kit/button.jsx";
import { phrase } from "../../kit/wording.js";
import { replayHash } from "../../state/address.js";
import { knownOf } from "../../state/challenges.js";
import { dailyResult } from "../../state/daily-deal.js";
import { openDialog } from "../../state/dialogs.js";
import { unusualSettings } from "../../state/new-table.js";
import { hasTv, isGathering, knockoutWinner, takesTurns, turnText } from "../../state/night.js";
import { isStillOnOffer } from "../../state/outcome.js";
import { hostName, leftOut } from "../../state/people.js";
import { ChallengeButton } from "../challenge/share.jsx";
import { CheerButton } from "../night/cheers.jsx";
import { Levels } from "../night/levels.jsx";
import { leaveTable } from "../people/place.jsx";
import { ShareButton } from "../progress/daily.jsx";
import { lookAt, useVisit } from "../table/use-visit.js";
import { ladderStep } from "./ladder-step.js";

/** @import { Handicap, MatchInfo, RoomInfo } from "../../protocol.js" */
/** @import { Self } from "../../state/people.js" */
/** @import { Game } from "../../types.js" */

/**
 * These come and go, and so they lie apart from the buttons, which never move.
 * @param {{ game: Game, handicap: Handicap | null }} props
 */
export function Notices({ game, handicap }) {
  const { room, self } = useVisit();
  const ladder = ladderStep(room, game, self.chairs);
  const remark =
    self.may("start_and_stop") && self.role !== "tv" && !knockoutWinner(room) && (room.problem ?? leftOut(room));
  const isOffered =
    handicap &&
    (ladder?.mayEvenOut ?? true) &&
    !room.night.catch_up &&
    !hasTv(room) &&
    self.may("set_up") &&
    isStillOnOffer(room, handicap);
  return (
    <div class="notices">
      {remark && <p class={room.problem ? "problem" : "note"}>{remark}</p>}
      {isOffered ? (
        <Button kind="plain" icon="scales" onClick={() => openDialog(() => <Levels suggested={handicap} />)}>
          {phrase("Even it out")}
        </Button>
      ) : (
        ladder && <LadderLine game={game} {...ladder} />
      )}
    </div>
  );
}

/** @param {{ game: Game, words: string, beaten: number | null }} props */
function LadderLine({ game: { ladder }, words, beaten }) {
  return (
    <p class="note climb">
      {beaten !== null && (
        <span aria-hidden="true" style={{ "--rungs": ladder.length }}>
          {ladder.map((bot, rung) => (
            <i key={bot} class={rung <= beaten ? "beaten" : ""} style={{ "--rung": rung }} />
          ))}
        </span>
      )}
      {words}
    </p>
  );
}

/**
 * @param {RoomInfo} room
 * @param {Self} self
 */
function guestsNews(room, self) {
  const [name, own] = [hostName(room), self.ids];
  if (takesTurns(room) && self.chairs.length) return turnText(room, own);
  if (isGathering(room)) {
    return name ? phrase("{name} chooses what comes next.", { name }) : phrase("The host chooses what comes next.");
  }
  return name ? phrase("{name} can start the rematch.", { name }) : phrase("The host can start the rematch.");
}

/** @param {{ game: Game, isUnlearnt: boolean, deal?: string }} props `deal` is that of a game against the clock. */
export function NextSteps({ game, isUnlearnt, deal }) {
  const visit = useVisit();
  const { room, self } = visit;
  const isTv = self.role === "tv";
  const runs = self.may("start_and_stop") && (!isTv || room.leader === self.me);
  const { is_coached: isLesson, is_private: isPrivate } = room.format;
  const isTimed = Boolean(game.timed_preset) && room.match?.players.length === 1;
  const play = (/** @type {string} */ kind) => (
    <Link kind={kind} href={`#/new/${game.name}/bot`}>
      {phrase("Play {game}", { game: game.title })}
    </Link>
  );
  const main = () => {
    if (isLesson)
      return isUnlearnt ? <Again kind="primary big">{phrase("Try the lesson again")}</Again> : play("primary big");
    if (!runs) return <p class="waiting">{guestsNews(room, self)}</p>;
    if (isGathering(room)) return <AtAGathering />;
    return isTimed ? <Alone game={game} deal={deal} /> : <AmongFew game={game} />;
  };
  return (
    <div class="next-steps">
      <div class="main-ways">{main()}</div>
      <div class="other-ways">
        {isLesson && isUnlearnt && play("")}
        {!isLesson && (runs || !isTv) && (
          <Button onClick={() => lookAt(replayHash(room.match?.id ?? ""), visit)}>{phrase("Review")}</Button>
        )}
        {isGathering(room) ? (
          <CheerButton />
        ) : (
          <>
            {runs && !isPrivate && (
              <Button onClick={() => visit.ask({ type: "to_lobby" })}>{phrase("Change game")}</Button>
            )}
            {isTimed && isPrivate && <Again>{phrase("Practise it")}</Again>}
            <Button kind="plain" onClick={() => leaveTable(visit)}>
              {phrase("Leave")}
            </Button>
          </>
        )}
      </div>
    </div>
  );
}

/** @param {{ kind?: string, children: string }} props */
function Again({ kind, children }) {
  const visit = useVisit();
  return (
    <Button
      kind={kind}
      onClick={() => visit.ask({ type: "start", teach: true })}
      disabled={Boolean(visit.room.problem)}
    >
      {children}
    </Button>
  );
}

/** At a gathering, the standings come between games. */
function AtAGathering() {
  const visit = useVisit();
  return (
    <>
      <Button kind="primary big" onClick={() => visit.ask({ type: "to_lobby" })}>
        {phrase("Standings")}
      </Button>
      {knockoutWinner(visit.room) ? (
        <Button onClick={() => visit.ask({ type: "finish_night" })}>{phrase("Finish the night")}</Button>
      ) : (
        <Again>{takesTurns(visit.room) ? phrase("Next match") : phrase("Rematch")}</Again>
      )}
    </>
  );
}

/** @param {{ game: Game, deal?: string }} props */
function Alone({ game, deal }) {
  const { room } = useVisit();
  const [daily, isAnswer] = [dailyResult(room), Boolean(room.deal && knownOf(game, room.deal).rival)];
  const settings = unusualSettings(game, /** @type {MatchInfo} */ (room.match).options);
  const kind = isAnswer ? "" : "primary big";
  const challenge = <ChallengeButton game={game} deal={deal} settings={settings} kind={isAnswer ? "primary" : ""} />;
  const other = () => {
    if (daily?.isFirst) return <ShareButton day={daily.day} kind={kind} />;
    if (!room.deal) return <Again kind={kind}>{phrase("Play again")}</Again>;
    return (
      <Link kind={kind} href={game.alone?.hash() ?? "#/"}>
        {phrase("New deal")}
      </Link>
    );
  };
  return (
    <>
      {isAnswer && challenge}
      {other()}
      {!isAnswer && challenge}
    </>
  );
}

/** @param {{ game: Game }} props */
function AmongFew({ game }) {
  const visit = useVisit();
  const { room, self } = visit;
  const change = ladderStep(room, game, self.chairs)?.change;
  const again = (
    <Again kind={change?.isUp ? "" : "primary big"}>
      {(room.match?.outcome?.scores.length ?? 0) > 1 ? phrase("Rematch") : phrase("Play again")}
    </Again>
  );
  if (!change) return again;
  const changeBot = async () =>
    (await visit.ask({ type: "edit_seat", id: change.id, bot: change.bot })) &&
    visit.ask({ type: "start", teach: true });
  return (
    <>
      {!change.isUp && again}
      <Button kind={change.isUp ? "primary big" : ""} onClick={changeBot}>
        {change.label}
      </Button>
      {change.isUp && again}
    </>
  );
}
