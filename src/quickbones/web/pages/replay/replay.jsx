/** A finished match on the same board, with its review beside it. */

import { useRef, useState } from "preact/hooks";
import { edition } from "#edition";
import { api } from "../../kit/api.js";
import { Button } from "../../kit/button.jsx";
import { Drawn } from "../../kit/drawn.jsx";
import { Switch } from "../../kit/fields.jsx";
import { useAnswer, useLife } from "../../kit/hooks.js";
import { inputKind } from "../../kit/input.js";
import { phrase } from "../../kit/wording.js";
import { replayHash } from "../../state/address.js";
import { gameNamed } from "../../state/games.js";
import { shareUrl } from "../../state/links.js";
import { FullScreen } from "../full-screen.jsx";
import { labelOf, nameTags } from "../match/tags.jsx";
import { WhyButton } from "../rules/why.jsx";
import { AwayBar } from "../table/away-bar.jsx";
import { useAnyVisit, useWayBack } from "../table/use-visit.js";
import { Trouble } from "../trouble.jsx";
import { PlaybackControls } from "./playback-controls.jsx";
import { Review } from "./review.jsx";
import { Viewing } from "./viewing.js";
import "./replay.css";

/** @import { ReplaySummary } from "../../protocol.js" */
/** @import { Seating } from "../../types.js" */

/** @param {{ id: string, entries: number | null }} address */
export function Replay({ id, entries }) {
  const [visit, wayBack] = [useAnyVisit(), useWayBack()];
  const { value: summary, error } = useAnswer(id, () => api(`matches/${encodeURIComponent(id)}/summary`));
  if (error) {
    return (
      <Trouble title={error.message}>
        {visit ? (
          <Button kind="primary" onClick={wayBack.take}>
            {phrase("Back to the table")}
          </Button>
        ) : (
          edition.OpenRecord && <edition.OpenRecord />
        )}
      </Trouble>
    );
  }
  if (!summary) return <h1 class="waiting">{phrase("Loading the replay…")}</h1>;
  return <Loaded id={id} entries={entries} summary={summary} wayBack={wayBack} />;
}

/** @param {{ id: string, entries: number | null, summary: ReplaySummary, wayBack: ReturnType<typeof useWayBack> }} props */
function Loaded({ id, entries, summary, wayBack }) {
  const visit = useAnyVisit();
  const [game, { options }] = [gameNamed(summary.game), summary];
  const [viewing] = useState(() => new Viewing(id, summary, entries));
  const [showsDiagram, setShowsDiagram] = useState(false);
  const reader = useReader(id);
  const view = useRef(/** @type {HTMLDivElement | null} */ (null));
  useLife([], (signal) => viewing.begin(signal, visit !== null, () => wayBack.isTaken));

  const players = summary.players.map((player, chair) => ({
    ...player,
    named: reader?.chair !== chair || reader.named,
  }));
  const cast = { players, pings: {}, you: reader?.chair };
  /** @type {Seating} */
  const seating = {
    options,
    facts: game.facts,
    seats: [],
    viewpoint: reader && reader.chair < options.seats ? reader.chair : 0,
    mode: "replay",
    isLesson: false,
    input: inputKind(),
    name: (chair) => players[chair].name,
  };
  /** @param {AbortSignal} signal */
  const makeBoard = (signal) => {
    const board = game.play.board({
      ...seating,
      ...nameTags(game, options, () => cast),
      act: async () => ({ code: "replay", message: phrase("This is a replay.") }),
      now: () => 0,
      isCovered: () => false,
      onCover() {},
      signal,
    });
    viewing.showOn(board, signal);
    return board.element;
  };
  return (
    <FullScreen class="replay">
      <AwayBar
        title={phrase("{game} review", { game: game.title })}
        game={game}
        situation={() => ({ ...seating, seats: [seating.viewpoint], mode: "play" })}
        back={wayBack.take}
      />
      <div class="replay-body">
        <div ref={view} class="replay-view" aria-busy={viewing.playback.state.isLoading}>
          {showsDiagram && game.Diagram && viewing.frame ? (
            <game.Diagram summary={summary} frame={viewing.frame} marks={viewing.moment?.marks ?? []} />
          ) : (
            <Drawn class="holder" of={seating.viewpoint} make={makeBoard} />
          )}
          <PlaybackControls viewing={viewing} />
        </div>
        <Review
          id={id}
          summary={summary}
          viewing={viewing}
          you={reader?.chair}
          label={(chair) => labelOf(cast, chair)}
          link={shareUrl(visit?.state.room, replayHash(id, viewing.entries))}
          opened={() => view.current?.firstElementChild?.scrollIntoView({ block: "nearest" })}
        >
          {game.Diagram && <Switch label={phrase("Dots and lines")} isOn={showsDiagram} set={setShowsDiagram} />}
          {showsDiagram && <WhyButton game={game} />}
        </Review>
      </div>
    </FullScreen>
  );
}

/**
 * The reader's own chair, which is known if the match was still at their table when they opened it.
 * @param {string} id
 */
function useReader(id) {
  const visit = useAnyVisit();
  const reader = useRef(/** @type {{ chair: number, named: boolean } | null} */ (null));
  const match = visit?.state.room?.match;
  if (match?.id === id && visit?.self.chairs.length === 1) {
    const [chair] = visit.self.chairs;
    reader.current = { chair, named: match.players[chair].named };
  }
  return reader.current;
}
