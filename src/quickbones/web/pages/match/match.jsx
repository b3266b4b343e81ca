/** A match in play: the game's board, and all that goes round it. */

import { useLayoutEffect, useRef } from "preact/hooks";
import { Button, IconButton, Link } from "../../kit/button.jsx";
import { changed } from "../../kit/changes.js";
import { useAnnouncement, useExpiry, useFit, useLasted, useLife } from "../../kit/hooks.js";
import { inputKind } from "../../kit/input.js";
import { phrase, worded } from "../../kit/wording.js";
import { coverFor } from "../../state/cover.js";
import { firstTries, noteTry } from "../../state/daily.js";
import { isDialogOpen, openDialog } from "../../state/dialogs.js";
import { gameNamed } from "../../state/games.js";
import { hasTv, lineUpText } from "../../state/night.js";
import { isUnattended, requestsToAnswer } from "../../state/people.js";
import { situationAt } from "../../state/situation.js";
import { FullScreen } from "../full-screen.jsx";
import { QrCode } from "../invite/invitation.jsx";
import { People } from "../people/people.jsx";
import { OwnStanding } from "../people/place.jsx";
import { Result, useCountedResult } from "../result/result.jsx";
import { Menu } from "../table/more.jsx";
import { useVisit } from "../table/use-visit.js";
import { SoundPrompt, TopBar } from "../top-bar.jsx";
import { isController, isPhone, useSoundLeftToTv } from "./controller.js";
import { Curtain } from "./curtain.jsx";
import { LiveBoard } from "./live-board.jsx";
import "./match.css";

/** @import { MatchInfo } from "../../protocol.js" */
/** @import { Visit } from "../../state/visit.js" */
/** @import { Game, Seating } from "../../types.js" */

/** Long enough to watch the last ring close or the last chain win. */
const RESULT_DELAY_MS = 1700;

/**
 * @param {Visit} visit
 * @param {Game} game
 * @returns {Seating}
 */
function seatingAt(visit, game) {
  const { room, self } = visit;
  return {
    ...situationAt(game, room, self.me, inputKind()),
    mode: isController(visit) ? "controller" : "play",
    viewpoint: self.chairs[0] ?? 0,
    isLesson: room.format.is_coached,
  };
}

export function Match() {
  const visit = useVisit();
  const { room, self, state } = visit;
  const match = /** @type {MatchInfo} */ (room.match);
  const game = gameNamed(match.game);
  const [seating, isTv] = [seatingAt(visit, game), self.role === "tv"];
  const cast = {
    players: match.players,
    pings: self.playsAlone ? {} : state.pings,
    you: self.chairs.length === 1 ? self.chairs[0] : undefined,
  };
  const situation = () => ({ ...seatingAt(visit, game), view: visit.state.frame?.view });
  const cover = coverFor(state, self, { match: visit.now(), page: performance.now() });
  useExpiry(cover?.changesIn);

  // A restored backup can undo an ending, or give the match another.
  const ending = Boolean(state.frame) && match.outcome !== null && JSON.stringify([match.id, match.outcome]);
  const sawPlay = useRef(false);
  sawPlay.current ||= Boolean(state.frame) && !match.outcome;
  const showsResult = useLasted(ending, sawPlay.current ? RESULT_DELAY_MS : 0);
  const summary = useCountedResult(ending, game);

  useFrames(visit, cover !== null || !state.frame || match.outcome !== null);
  usePauseWhileReading(visit);
  const waitsInTheRoom = !self.chairs.length && self.people.some(({ place }) => place !== "watching");
  useSoundLeftToTv(seating.mode === "controller" || (waitsInTheRoom && isPhone() && hasTv(room)));

  const isPractice = room.day && (firstTries()[room.day]?.match ?? match.id) !== match.id;
  const question = questionFor(visit, match);
  return (
    <FullScreen
      isPlay={!showsResult}
      class={`match ${isTv ? "tv" : ""} ${question ? "has-banner" : ""} ${showsResult ? "has-result" : ""}`}
    >
      <TopBar
        title={isPractice ? phrase("Practice") : room.day ? phrase("Daily deal") : game.title}
        game={game}
        situation={situation}
        lead={<IconButton icon="menu" label={phrase("Menu")} onClick={() => openDialog(() => <Menu />)} />}
      >
        {question && <Banner key={question.label} {...question} />}
        <SoundPrompt isTv={isTv} />
      </TopBar>
      {room.format.is_coached && <Coach game={game} />}
      <OwnStanding />
      <div class="match-row">
        <div class={cover ? "match-body covered" : "match-body"}>
          <LiveBoard
            game={game}
            seating={seating}
            cast={cast}
            opens={match.opens}
            cover={cover?.kind}
            isInert={showsResult}
          />
          <Curtain cover={cover} briefing={() => game.play.briefing(situation())} />
          {showsResult && (
            <Result
              key={ending}
              game={game}
              seating={seating}
              cast={cast}
              summary={summary}
              isFresh={sawPlay.current}
            />
          )}
        </div>
        {isTv && <TvAside />}
      </div>
    </FullScreen>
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

/**
 * With no other screen in the match, it waits while a dialog is open.
 * @param {Visit} visit
 */
function usePauseWhileReading(visit) {
  const hasPaused = useRef(false);
  useLife([isDialogOpen()], () => {
    const { room, self } = visit;
    const wasRunning = !room.match?.pause || room.match.pause.reason === "asked";
    const mayPause = self.playsAlone && self.chairs.length > 0 && self.may("pause") && wasRunning;
    const paused = isDialogOpen() && mayPause;
    if (paused === hasPaused.current || room.match?.outcome) return;
    hasPaused.current = paused;
    // If this fails, the curtain shows how things stand.
    visit.send({ type: "set_pause", paused });
  });
}

/**
 * Whatever needs this player's decision waits in the top bar, where it interrupts nothing.
 * @param {Visit} visit
 * @param {MatchInfo} match
 */
function questionFor(visit, { game, players, outcome }) {
  const [request] = requestsToAnswer(visit.room, visit.self);
  if (request) return { label: request.brief, aloud: request.text, run: () => openDialog(() => <People />) };
  const mayStandIn = !outcome && gameNamed(game).bots.length > 0 && visit.self.may("seat_stand_in");
  const seat = mayStandIn ? players.findIndex(isUnattended) : -1;
  if (seat < 0) return null;
  const label = phrase("Let a bot play for {name}", { name: players[seat].name });
  return { label, aloud: "", run: () => visit.ask({ type: "stand_in", seat }) };
}

/** @param {{ label: string, aloud: string, run: () => unknown }} props */
function Banner({ label, aloud, run }) {
  useAnnouncement(aloud);
  return (
    <div class="banner">
      <Button kind={aloud ? "primary" : ""} onClick={run}>
        <span>{label}</span>
      </Button>
    </div>
  );
}

/** @param {{ game: Game }} props */
function Coach({ game }) {
  const { tip } = useVisit().state;
  return (
    <div ref={useFit(0.7, 1)} class="coach">
      <p role="status">{tip && <span key={tip.text}>{worded(tip.wording)}</span>}</p>
      <Link kind="plain" href={`#/new/${game.name}/bot`}>
        {phrase("Skip")}
      </Link>
    </div>
  );
}

function TvAside() {
  const { room } = useVisit();
  const names = lineUpText(room, room.match?.outcome ? 0 : 1);
  return (
    <div class="tv-join">
      <QrCode room={room} />
      {phrase("Join with")}
      <strong class="code">{room.code}</strong>
      <p class="up-after">{names && phrase("Next: {names}", { names })}</p>
    </div>
  );
}
