/** The board of the match that this screen is attached to, with whatever covers it. */

import { useLayoutEffect } from "preact/hooks";
import { changed } from "../../kit/changes.js";
import { useExpiry, useLife } from "../../kit/hooks.js";
import { inputKind } from "../../kit/input.js";
import { knownOf } from "../../state/challenges.js";
import { coverFor } from "../../state/cover.js";
import { noteTry } from "../../state/daily.js";
import { gameNamed } from "../../state/games.js";
import { situationAt } from "../../state/situation.js";
import { useVisit } from "../table/use-visit.js";
import { isController } from "./controller.js";
import { Curtain } from "./curtain.jsx";
import { LiveBoard } from "./live-board.jsx";

/** @import { MatchInfo } from "../../protocol.js" */
/** @import { Visit } from "../../state/visit.js" */
/** @import { Game, Seating } from "../../types.js" */

/** Long enough to watch the last ring close or the last chain win. */
export const RESULT_DELAY_MS = 1700;

/**
 * @param {Visit} visit
 * @param {Game} game
 * @returns {Seating}
 */
export function seatingAt(visit, game) {
  const { room, self } = visit;
  return {
    ...situationAt(game, room, self.me, inputKind()),
    mode: isController(visit) ? "controller" : "play",
    viewpoint: self.chairs[0] ?? 0,
    isLesson: room.format.is_coached,
    rival: room.deal ? knownOf(game, room.deal).rival : undefined,
  };
}

/**
 * @param {Visit} visit
 * @param {Game} game
 */
export const situationNow = (visit, game) => ({ ...seatingAt(visit, game), view: visit.state.frame?.view });

/** @param {Visit} visit */
export function castAt({ room, self, state }) {
  return {
    players: room.match?.players ?? [],
    pings: self.playsAlone ? {} : state.pings,
    you: self.you,
  };
}

/** @param {{ result: import("preact").ComponentChild }} props */
export function MatchBody({ result }) {
  const visit = useVisit();
  const { room, self, state } = visit;
  const match = /** @type {MatchInfo} */ (room.match);
  const game = gameNamed(match.game);
  const cover = coverFor(state, self, { match: visit.now(), page: performance.now() });
  useExpiry(cover?.changesIn);
  useFrames(visit, cover !== null || !state.frame || match.outcome !== null);
  return (
    <div class={cover ? "match-body covered" : "match-body"}>
      <LiveBoard
        game={game}
        seating={seatingAt(visit, game)}
        cast={castAt(visit)}
        opens={match.opens}
        cover={cover?.kind}
        isInert={Boolean(result)}
      />
      <Curtain cover={cover} briefing={() => game.play.briefing(situationNow(visit, game))} />
      {result}
    </div>
  );
}

/**
 * @param {Visit} visit
 * @param {boolean} isPageAffected In open play, a frame changes only the board.
 */
function useFrames(visit, isPageAffected) {
  const note = () => visit.state.room && visit.state.frame && noteTry(visit.room, visit.state.frame.at);
  useLayoutEffect(() => void note());
  useLife([isPageAffected], (signal) => visit.listen(signal, { frame: isPageAffected ? changed : note }));
}
