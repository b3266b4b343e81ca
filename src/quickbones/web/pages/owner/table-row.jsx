/** One table, or one game, with what the server's owner can do to it. */

import { Button } from "../../kit/button.jsx";
import { confirmFirst } from "../../kit/dialog.jsx";
import { Disclosure } from "../../kit/disclosure.jsx";
import { useAnswer } from "../../kit/hooks.js";
import { tellOf } from "../../kit/speak.js";
import { counted, listed, phrase } from "../../kit/wording.js";
import { findGame } from "../../state/games.js";
import { asOwner } from "../../state/owner-key.js";
import { knocking } from "../../state/people.js";
import { dateText, PastMatchLink } from "../home/played.jsx";

/** @import { Copies, PastMatch, TableDetail, TableSummary } from "../../protocol.js" */

/** @param {TableSummary} table */
function stateOf({ game, screens, is_playing: isPlaying, is_closed: isClosed, used_at: usedAt }) {
  if (isClosed) return phrase("Closed");
  if (!game) return phrase("Its saved game is damaged");
  if (isPlaying) return counted("Playing, on {count} screen", "Playing, on {count} screens", screens);
  if (screens) return counted("Open on {count} screen", "Open on {count} screens", screens);
  return usedAt ? phrase("Last used {date}", { date: dateText(usedAt * 1000) }) : phrase("Nobody is here");
}

/** @param {{ table: TableSummary, refresh: () => void, deleted: () => void }} props */
export function TableRow({ table, refresh, deleted }) {
  const { code } = table;
  const path = `tables/${code}`;
  /** @type {(method: "PUT" | "DELETE", part: string) => Promise<void>} */
  const change = (method, part) => asOwner(method, `${path}/${part}`).catch(tellOf).then(refresh);
  const closing = {
    question: phrase("Close table {code}?", { code }),
    detail: phrase("Everyone at it is put out, and nobody can join until you reopen it. Its games are kept."),
    yes: phrase("Close the table"),
  };
  const deleting = {
    question: phrase("Delete table {code} for good?", { code }),
    detail: phrase("Its people, standings and replays all go. This cannot be undone."),
  };
  return (
    <li aria-label={code}>
      <div class="heading">
        <h3>
          {code} <span class="muted">{findGame(table.game)?.title}</span>
        </h3>
        <span class="muted">{stateOf(table)}</span>
      </div>
      <p class="names">
        {table.names.map((name) => (
          <bdi key={name}>{name}</bdi>
        ))}
      </p>
      {table.knocks.map((knock) => (
        <div key={knock.id} class="advice">
          <span>{knocking(knock).text}</span>
          <Button kind="primary" onClick={() => change("PUT", `knocks/${knock.id}`)}>
            {phrase("Agree")}
          </Button>
        </div>
      ))}
      <div class="row">
        {table.is_closed ? (
          <Button onClick={() => change("DELETE", "closed")}>{phrase("Reopen")}</Button>
        ) : (
          <Button onClick={() => confirmFirst(closing, () => change("PUT", "closed"))}>{closing.yes}</Button>
        )}
        <DeleteButton path={path} words={deleting} deleted={deleted} />
      </div>
      <Disclosure title={phrase("Finished games")}>
        <FinishedGames path={path} />
      </Disclosure>
    </li>
  );
}

/** @param {{ path: string }} props */
function FinishedGames({ path }) {
  const { value, error, refresh } = useAnswer(path, () => /** @type {Promise<TableDetail>} */ (asOwner("GET", path)));
  if (error) return <p class="problem">{error.message}</p>;
  if (value?.matches.length === 0) return <p class="muted">{phrase("No game has been finished here.")}</p>;
  return (
    <ul class="results">
      {value?.matches.map((past) => (
        <MatchRow key={past.match} past={past} deleted={refresh} />
      ))}
    </ul>
  );
}

/** @param {{ past: PastMatch, deleted: () => void }} props */
export function MatchRow({ past, deleted }) {
  const words = {
    question: phrase("Delete this game for good?"),
    detail: phrase("Its replay goes, and it no longer counts in the standings. This cannot be undone."),
  };
  return (
    <li class="past results">
      <PastMatchLink of={past} />
      <DeleteButton path={`matches/${encodeURIComponent(past.match)}`} words={words} deleted={deleted} />
    </li>
  );
}

/**
 * Its question also names the copies that a deletion does not reach.
 * @param {{ path: string, words: { question: string, detail: string }, deleted: () => void }} props
 */
function DeleteButton({ path, words: { question, detail }, deleted }) {
  /** @param {Copies} answer */
  const ask = ({ copies }) => {
    const left = copies.length
      ? phrase("Backups keep their copy, and so do these in the data folder: {files}.", { files: listed(copies) })
      : phrase("Backups keep their copy.");
    const words = { question, detail: `${detail} ${left}`, yes: phrase("Delete for good") };
    confirmFirst(words, () => asOwner("DELETE", path).then(deleted, tellOf));
  };
  return (
    <Button kind="danger" onClick={() => asOwner("GET", "copies").then(ask, tellOf)}>
      {phrase("Delete")}
    </Button>
  );
}
