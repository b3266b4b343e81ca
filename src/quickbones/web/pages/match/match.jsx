/** A match in play: the game's board, and all that goes round it. */

import { useRef } from "preact/hooks";
import { Button, IconButton, Link } from "../../kit/button.jsx";
import { useAnnouncement, useFit, useLasted, useLife } from "../../kit/hooks.js";
import { phrase, worded } from "../../kit/wording.js";
import { firstTries } from "../../state/daily.js";
import { isDialogOpen, openDialog } from "../../state/dialogs.js";
import { gameNamed } from "../../state/games.js";
import { hasTv, isSideBySide, lineUpText, runningArena } from "../../state/night.js";
import { isUnattended, requestsToAnswer } from "../../state/people.js";
import { BriefResult } from "../arena/brief-result.jsx";
import { ArenaClock } from "../arena/clock.jsx";
import { FullScreen } from "../full-screen.jsx";
import { QrCode } from "../invite/invitation.jsx";
import { People } from "../people/people.jsx";
import { OwnStanding } from "../people/place.jsx";
import { Result, useCountedResult } from "../result/result.jsx";
import { WhyButton } from "../rules/why.jsx";
import { MenuButton } from "../table/more.jsx";
import { useVisit } from "../table/use-visit.js";
import { SoundPrompt, TopBar } from "../top-bar.jsx";
import { isPhone, useSoundLeftToTv } from "./controller.js";
import { castAt, MatchBody, RESULT_DELAY_MS, seatingAt, situationNow } from "./match-body.jsx";
import "./match.css";

/** @import { MatchInfo } from "../../protocol.js" */
/** @import { Visit } from "../../state/visit.js" */
/** @import { Game } from "../../types.js" */

export function Match() {
  const visit = useVisit();
  const { room, self, state } = visit;
  const match = /** @type {MatchInfo} */ (room.match);
  const game = gameNamed(match.game);
  const [seating, isTv, isBrief] = [seatingAt(visit, game), self.role === "tv", isSideBySide(room)];

  // A restored backup can undo an ending, or give the match another.
  const ending = Boolean(state.frame) && match.outcome !== null && JSON.stringify([match.id, match.outcome]);
  const sawPlay = useRef(false);
  sawPlay.current ||= Boolean(state.frame) && !match.outcome;
  const hasEnded = useLasted(ending, sawPlay.current ? RESULT_DELAY_MS : 0);
  const showsResult = hasEnded && !isBrief;
  const summary = useCountedResult(ending, game);
  const pointsBefore = useRef(room.night.standings.find(({ who }) => who.id === self.person?.id)?.points ?? 0);

  usePauseWhileReading(visit);
  const waitsInTheRoom = !self.chairs.length && self.people.some(({ place }) => place !== "watching");
  useSoundLeftToTv(seating.mode === "controller" || (waitsInTheRoom && isPhone() && hasTv(room)));

  const isPractice = room.day && (firstTries()[room.day]?.match ?? match.id) !== match.id;
  const question = questionFor(visit, match);
  const result = isBrief ? (
    <BriefResult pointsBefore={sawPlay.current ? pointsBefore.current : undefined} />
  ) : (
    <Result
      key={ending}
      game={game}
      seating={seating}
      cast={castAt(visit)}
      summary={summary}
      isFresh={sawPlay.current}
    />
  );
  const back = <IconButton icon="back" label={phrase("Stop watching")} onClick={() => visit.watch(null)} />;
  return (
    <FullScreen
      isPlay={!showsResult}
      class={`match ${isTv ? "tv" : ""} ${question ? "has-banner" : ""} ${showsResult ? "has-result" : ""}`}
    >
      <TopBar
        title={isPractice ? phrase("Practice") : room.day ? phrase("Daily deal") : game.title}
        game={game}
        situation={() => situationNow(visit, game)}
        lead={isBrief && !self.chairs.length ? back : <MenuButton />}
      >
        {question ? <Banner key={question.label} {...question} /> : <ArenaClock />}
        {showsResult && !question && <WhyButton game={game} kind="plain" />}
        <SoundPrompt isTv={isTv} />
      </TopBar>
      {room.format.is_coached && <Coach game={game} />}
      <OwnStanding />
      <div class="match-row">
        {isTv && <TvAside />}
        <MatchBody result={hasEnded && result} />
      </div>
    </FullScreen>
  );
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
    const mayPause =
      self.playsAlone && self.chairs.length > 0 && self.may("pause") && !room.night.is_running && wasRunning;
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
  const mayStandIn =
    !outcome && gameNamed(game).bots.length > 0 && visit.self.may("seat_stand_in") && !runningArena(visit.room);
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
