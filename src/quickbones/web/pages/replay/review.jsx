/** The words beside a replay: its best moments, and each player's figures. */

import { isStatic } from "#edition";
import { apiFile } from "../../kit/api.js";
import { Avatar } from "../../kit/avatar.jsx";
import { Button } from "../../kit/button.jsx";
import { saveFile } from "../../kit/files.js";
import { useFocus } from "../../kit/hooks.js";
import { colourOf } from "../../kit/looks.js";
import { stopwatch, tellOf } from "../../kit/speak.js";
import { listed, phrase, worded } from "../../kit/wording.js";
import { spreadAwards } from "../../state/awards.js";
import { botNote, verdict } from "../../state/outcome.js";
import { momentText, stoodInFor } from "../../state/review.js";
import { CopyLink } from "../invite/invitation.jsx";
import { Medal } from "../result/awards.jsx";
import "./review.css";

/** @import { Figure, Highlight, ReplayPlayer, ReplaySummary } from "../../protocol.js" */

/**
 * @param {object} props
 * @param {string} props.id
 * @param {ReplaySummary} props.summary
 * @param {import("./viewing.js").Viewing} props.viewing
 * @param {number | undefined} props.you
 * @param {(chair: number) => string} props.label
 * @param {string} props.link To the place that is shown.
 * @param {() => void} props.opened Called when a moment is.
 * @param {import("preact").ComponentChildren} props.children
 */
export function Review({ id, summary, viewing, you, label, link, opened, children }) {
  const { players, outcome } = summary;
  /** @param {Highlight} moment */
  const open = (moment) => {
    viewing.open(moment);
    opened();
  };
  const download = () =>
    apiFile(`matches/${encodeURIComponent(id)}/record`).then((file) => saveFile(file, `quickbones-${id}.json`), tellOf);
  return (
    <section class="review" aria-label={phrase("Review")}>
      <header>
        <h2 ref={useFocus()} tabindex={-1}>
          {verdict(players, outcome, you)}
        </h2>
        {children}
      </header>
      {summary.is_void && <p class="note">{phrase("The host voided this game, so it does not count.")}</p>}
      {viewing.moments.length > 0 && (
        <div class="moments">
          {viewing.moments.map((moment) => (
            <Button
              key={moment.kind}
              kind={`moment ${moment.kind}`}
              aria-pressed={moment === viewing.moment}
              onClick={() => open(moment)}
            >
              <Moment moment={moment} players={players} you={you} />
            </Button>
          ))}
        </div>
      )}
      <Figures summary={summary} label={label} />
      <div class="row filled">
        {!isStatic && <CopyLink url={link}>{phrase("Copy link")}</CopyLink>}
        <Button icon="download" onClick={download}>
          {phrase("Download the moves")}
        </Button>
      </div>
    </section>
  );
}

/** @param {{ moment: Highlight, players: ReplayPlayer[], you: number | undefined }} props */
function Moment({ moment, players, you }) {
  const names = listed(stoodInFor(moment, players).map((chair) => players[chair].name));
  return (
    <>
      <Medal picture={moment.picture} isGold />
      <span class="words">
        <span class="heading">
          <b>{worded(moment.title)}</b>
          <time>{stopwatch(moment.at)}</time>
        </span>
        {momentText(moment, players, you)}
        {names && <small>{phrase("A bot was playing for {names}.", { names })}</small>}
      </span>
    </>
  );
}

// biome-ignore-start lint/a11y: laid out as cards, it stays a table to Safari's screen reader only with its roles spelt out

/**
 * A card for each player, the leader's first.
 * @param {{ summary: ReplaySummary, label: (chair: number) => string }} props
 */
function Figures({ summary: { review, players, outcome }, label }) {
  const awards = spreadAwards(review.awards, players);
  const titles = [phrase("Player"), ...review.figures.map(({ title }) => worded(title)), phrase("Awards")];
  const score = (/** @type {number} */ chair) => outcome.scores[chair] ?? 0;
  const chairs = review.figures[0].cells.map((_, chair) => chair).sort((a, b) => score(b) - score(a));
  return (
    <table class="figures" role="table" aria-label={phrase("Figures")}>
      <tr class="unseen" role="row">
        {titles.map((title) => (
          <th key={title} role="columnheader" scope="col">
            {title}
          </th>
        ))}
      </tr>
      {chairs.map((chair) => (
        <tr key={chair} role="row" style={{ "--colour": colourOf(players[chair].look) }}>
          <th role="rowheader" scope="row">
            <Avatar of={players[chair]} />
            <span>
              <bdi>{label(chair)}</bdi>
              <small>{botNote(players[chair])}</small>
            </span>
          </th>
          {review.figures.map((figure) => (
            <Cell key={figure.title.id} figure={figure} chair={chair} />
          ))}
          <td role="cell" class="ribbons">
            {awards
              .filter(({ seat }) => seat === chair)
              .map(({ kind, picture, isBest, called, figure }) => (
                <p key={kind}>
                  <Medal picture={picture} isGold={isBest} />
                  <b>{worded(called)}</b>
                  <span>{worded(figure)}</span>
                </p>
              ))}
          </td>
        </tr>
      ))}
    </table>
  );
}

/** @param {{ figure: Figure, chair: number }} props */
function Cell({ figure: { title, cells, best }, chair }) {
  return (
    <td role="cell">
      <small aria-hidden="true">{worded(title)}</small>
      <b>
        {best.includes(chair) && (
          <span class="best" role="img" aria-label={phrase("Best")}>
            ★
          </span>
        )}
        {worded(cells[chair])}
      </b>
    </td>
  );
}

// biome-ignore-end lint/a11y: as above
