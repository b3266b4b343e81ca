/** Links to what has been played. */

import { Link } from "../../kit/button.jsx";
import { Disclosure } from "../../kit/disclosure.jsx";
import { useAnswer, useLife } from "../../kit/hooks.js";
import { dated, languageTag, phrase } from "../../kit/wording.js";
import { replayHash, tableHash } from "../../state/address.js";
import { findGame } from "../../state/games.js";
import { lastTable } from "../../state/identity.js";
import { pastResult } from "../../state/outcome.js";
import { playedMatches, playedTables } from "../../state/played.js";
import { stillThere } from "../../state/still-there.js";
import { awayLink, useAnyVisit } from "../table/use-visit.js";
import "./played.css";

/** @import { PlayedMatch, PlayedTable } from "../../state/played.js" */

const FIRST_SHOWN = 3;

/** @param {number} ms */
export const dateText = (ms) => dated(ms, { month: "short", day: "numeric", hour: "numeric", minute: "2-digit" });

/** @param {Pick<PlayedMatch, "game" | "winners" | "own">} match */
export const resultText = (match) => pastResult(findGame(match.game)?.title ?? match.game, match);

/** What this browser has played and the server still has. It asks again when the player comes back to the tab. */
export function usePlayed() {
  const stored = [lastTable(), playedTables(), playedMatches()];
  const hasAny = stored.flat().some(Boolean);
  const { value, refresh } = useAnswer(hasAny && JSON.stringify([stored, languageTag()]), stillThere);
  useLife([], (signal) =>
    document.addEventListener("visibilitychange", () => document.hidden || refresh(), { signal }),
  );
  return value ?? { last: lastTable(), tables: [], matches: [] };
}

/** @param {{ tables: PlayedTable[], matches: PlayedMatch[] }} props */
export function Played({ tables, matches }) {
  return (
    <div class="played">
      <Links title={phrase("Your tables")}>
        {tables.map((table) => (
          <TableLink key={table.role + table.code} {...table} />
        ))}
      </Links>
      <Links title={phrase("Your games")}>
        {matches.map((match) => (
          <MatchLink key={match.id} {...match} />
        ))}
      </Links>
    </div>
  );
}

/** @param {{ title: string, children: import("preact").VNode[] }} props */
function Links({ title, children }) {
  if (!children.length) return null;
  return (
    <section class="results" aria-label={title}>
      <h2>{title}</h2>
      {children.slice(0, FIRST_SHOWN)}
      {children.length > FIRST_SHOWN && (
        <Disclosure title={phrase("Earlier")}>
          <div class="results">{children.slice(FIRST_SHOWN)}</div>
        </Disclosure>
      )}
    </section>
  );
}

/** @param {PlayedTable} props */
function TableLink({ code, role, at, names }) {
  const params = { code, names: names.join(", ") };
  return (
    <Link kind="plain" href={tableHash({ code, role })}>
      <span>{role === "tv" ? phrase("{code} as the TV: {names}", params) : phrase("{code}: {names}", params)}</span>
      <time>{dateText(at)}</time>
    </Link>
  );
}

/** @param {Omit<PlayedMatch, "at"> & { at: number | null }} match */
function MatchLink(match) {
  const visit = useAnyVisit();
  const words = (
    <>
      <span>{resultText(match)}</span>
      {match.at !== null && <time>{dateText(match.at)}</time>}
    </>
  );
  if (match.isAway) return <p class="away-match">{words}</p>;
  return (
    <Link kind="plain" {...awayLink(replayHash(match.id), visit)}>
      {words}
    </Link>
  );
}

/** @param {{ of: import("../../protocol.js").PastMatch }} props */
export function PastMatchLink({ of: { match, game, winners, finished_at: at } }) {
  return <MatchLink id={match} game={game} winners={winners} at={at === null ? null : at * 1000} />;
}
