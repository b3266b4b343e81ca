/** The page of whoever runs the server: who can reach it, and its tables. */

import { useState } from "preact/hooks";
import { api } from "../../kit/api.js";
import { Button } from "../../kit/button.jsx";
import { useAnswer } from "../../kit/hooks.js";
import { toast } from "../../kit/speak.js";
import { counted, phrase } from "../../kit/wording.js";
import { readAddress, readInvitation } from "../../state/address.js";
import { catalogue } from "../../state/games.js";
import { asOwner, ownerKey } from "../../state/owner-key.js";
import { codeHint } from "../invite/join-form.jsx";
import { TopBar } from "../top-bar.jsx";
import { Failure } from "../trouble.jsx";
import { Reach, useReach } from "./reach.jsx";
import { MatchRow, TableRow } from "./table-row.jsx";
import "./owner.css";

/** @import { PastMatch, ReplaySummary, TableList } from "../../protocol.js" */

/** @typedef {{ code?: string, match?: string }} Search With neither, it is for every table. */

/**
 * @param {Search} search
 * @returns {Promise<Partial<TableList> & { match?: PastMatch }>}
 */
async function find({ code, match }) {
  if (code) return { tables: [(await asOwner("GET", `tables/${code}`)).table] };
  if (!match) return asOwner("GET", "tables");
  /** @type {ReplaySummary} */
  const { game, players, outcome } = await api(`matches/${encodeURIComponent(match)}/summary`);
  const winners = outcome.winners.map((chair) => players[chair].name);
  return { match: { match, game, winners, winner_wordings: [], finished_at: null, night: 0 } };
}

export function Owner() {
  const [search, setSearch] = useState(/** @type {Search} */ ({}));
  const { value: found, error, refresh } = useAnswer(JSON.stringify([ownerKey(), search]), () => find(search));
  const reach = useReach();
  const showAll = () => {
    setSearch({});
    refresh();
  };
  const deleted = () => {
    toast(phrase("Deleted."));
    showAll();
  };
  if (!reach.isOwner) return error ? <Failure error={error} /> : null;
  return (
    <div class="page owner">
      <TopBar title={phrase("Your server")} />
      <div class="panels">
        <section class="panel">
          <h2>{phrase("Who can join")}</h2>
          <Reach {...reach} />
        </section>
        <section class="panel">
          <div class="heading">
            <h2>{phrase("Tables")}</h2>
            <Button onClick={showAll}>{phrase("Refresh")}</Button>
          </div>
          <FindForm search={setSearch} />
          {error && (
            <p class="problem" role="alert">
              {error.message}
            </p>
          )}
          {found?.total === 0 && <p class="muted">{phrase("There are no tables yet.")}</p>}
          {Boolean(found?.total) && (
            <p class="muted">
              {counted(
                "{count} table is saved.",
                "{count} tables are saved. The latest come first.",
                found?.total ?? 0,
              )}
            </p>
          )}
          <ul class="owned">
            {found?.tables?.map((table) => (
              <TableRow key={table.code} table={table} refresh={refresh} deleted={deleted} />
            ))}
            {found?.match && <MatchRow past={found.match} deleted={deleted} />}
          </ul>
        </section>
      </div>
    </div>
  );
}

/** @param {{ search: (search: Search) => void }} props */
function FindForm({ search }) {
  const [typed, setTyped] = useState("");
  const label = phrase("A table’s code, or a link");
  /** @param {Event} event */
  const submit = (event) => {
    event.preventDefault();
    const link = readAddress(/#\/\S*/.exec(typed)?.[0] ?? "");
    const code = link.page === "club" ? link.code : readInvitation(typed, catalogue.code_length)?.code;
    if (link.page === "replay") search({ match: link.id });
    else if (code) search({ code });
    else toast(codeHint());
  };
  return (
    <form class="find" onSubmit={submit}>
      <input
        type="text"
        required
        placeholder={label}
        aria-label={label}
        value={typed}
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
      <Button type="submit">{phrase("Find")}</Button>
    </form>
  );
}
