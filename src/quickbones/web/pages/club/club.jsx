/** A table over all its nights. */

import { useState } from "preact/hooks";
import { api, apiFile } from "../../kit/api.js";
import { Avatar, FittedName } from "../../kit/avatar.jsx";
import { Button, Link } from "../../kit/button.jsx";
import { Disclosure } from "../../kit/disclosure.jsx";
import { saveFile } from "../../kit/files.js";
import { useAnswer } from "../../kit/hooks.js";
import { tellOf } from "../../kit/speak.js";
import { counted, dated, listed, phrase } from "../../kit/wording.js";
import { tableHash } from "../../state/address.js";
import { asOneOf } from "../../state/identity.js";
import { PastMatchLink } from "../home/played.jsx";
import { Standings } from "../night/standings.jsx";
import { AwayBar } from "../table/away-bar.jsx";
import { useAnyVisit, useWayBack } from "../table/use-visit.js";
import { Trouble } from "../trouble.jsx";
import "./club.css";

/** @import { Club as ClubPage, PastNight, Regular } from "../../protocol.js" */

/**
 * @param {string} code
 * @param {string} [query]
 * @returns {Promise<ClubPage>}
 */
export const fetchClub = (code, query = "") => api(`tables/${code}${query}`, undefined, asOneOf(code));

/** @param {{ code: string }} address */
export function Club({ code }) {
  const [visit, wayBack] = [useAnyVisit(), useWayBack()];
  const { value: club, error } = useAnswer(code, () => fetchClub(code));
  if (error) return <Trouble title={error.message} />;
  if (!club) return <h1 class="waiting">{phrase("Loading…")}</h1>;
  return (
    <div class="page club">
      <AwayBar title={phrase("Table {code}", { code })} back={wayBack.take} />
      <div class="panels">
        <section class="panel">
          <h2>{phrase("All nights")}</h2>
          {club.regulars.length ? (
            <Regulars regulars={club.regulars} />
          ) : (
            <p class="muted">{phrase("No game has been played here yet.")}</p>
          )}
          <div class="row filled">
            {!visit && (
              <Link kind="primary" href={tableHash({ code, role: "play" })}>
                {phrase("Go to the table")}
              </Link>
            )}
            <Button icon="download" onClick={() => saveResults(code)}>
              {phrase("Results for a spreadsheet")}
            </Button>
          </div>
        </section>
        <div class="stack">
          <Nights code={code} page={club} isLatest />
        </div>
      </div>
    </div>
  );
}

/**
 * One page of nights, and a button that gives way to the next.
 * @param {{ code: string, page: ClubPage, isLatest?: boolean }} props
 */
function Nights({ code, page: { nights, before }, isLatest = false }) {
  const [earlier, setEarlier] = useState(/** @type {ClubPage | null} */ (null));
  const showEarlier = () => fetchClub(code, `?before=${before}`).then(setEarlier, tellOf);
  return (
    <>
      {nights.map((night, index) => (
        <Night key={night.number} night={night} startsOpen={isLatest && index === 0} />
      ))}
      {earlier && <Nights code={code} page={earlier} />}
      {!earlier && before !== null && <Button onClick={showEarlier}>{phrase("Earlier nights")}</Button>}
    </>
  );
}

/**
 * A spreadsheet reads numbers as its computer does, so this goes by the browser's language and not the page's.
 * @param {string} code
 */
export function saveResults(code) {
  const query = (0.5).toLocaleString(navigator.language).includes(",") ? "?decimal=comma" : "";
  const save = (/** @type {Blob} */ file) => saveFile(file, `quickbones-${code}.csv`);
  apiFile(`tables/${code}/results.csv${query}`, asOneOf(code)).then(save, tellOf);
}

/** @param {{ regulars: Regular[] }} props */
function Regulars({ regulars }) {
  const titles = [phrase("Player"), phrase("Nights won"), phrase("Nights"), phrase("Games won"), phrase("Games")];
  return (
    <table class="regulars">
      <thead>
        <tr>
          {titles.map((title) => (
            <th key={title} scope="col">
              <span>{title}</span>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {regulars.map(({ who, rank, titles: won, nights, wins, games }) => (
          <tr key={who.id}>
            <th scope="row">
              <span>
                <b>{rank}</b>
                <Avatar of={who} />
                <FittedName name={who.name} />
              </span>
            </th>
            <td>{won}</td>
            <td>{nights}</td>
            <td>{wins}</td>
            <td>{games}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** @param {{ night: PastNight, startsOpen: boolean }} props */
function Night({ night: { number, is_over: isOver, standings, matches }, startsOpen }) {
  const began = matches[0].finished_at;
  const names = listed(standings.filter(({ rank }) => rank === 1).map(({ who }) => who.name));
  const facts = [
    began !== null && dated(began * 1000, { dateStyle: "medium" }),
    counted("{count} game", "{count} games", matches.length),
    names && (isOver ? phrase("won by {names}", { names }) : phrase("led by {names}", { names })),
  ];
  const title = (
    <>
      {number ? phrase("Night {number}", { number }) : phrase("Earlier games")}
      <small>{facts.filter(Boolean).join(" · ")}</small>
    </>
  );
  return (
    <Disclosure class="past-night" title={title} startsOpen={startsOpen}>
      <Standings rows={standings} />
      <div class="results">
        {matches.map((past) => (
          <PastMatchLink key={past.match} of={past} />
        ))}
      </div>
    </Disclosure>
  );
}
