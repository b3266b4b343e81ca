/** What this browser remembers playing, as the server has it now: games get deleted, voided, or undone by a restore. */

import { isStatic } from "#edition";
import { api } from "../kit/api.js";
import { knownToken, lastTable } from "./identity.js";
import { KEPT, playedMatches, playedTables } from "./played.js";

/** What has gone is left out but not forgotten, since another restore or data folder may bring it back. */
export async function stillThere() {
  const [tables, matches] = [playedTables(), playedMatches()];
  const last = lastTable();
  const visited = [...tables, ...(last ? [{ code: last, role: /** @type {const} */ ("play") }] : [])].flatMap(
    ({ code, role }) => {
      const token = knownToken(code, role);
      return token ? { code, token } : [];
    },
  );
  const question = { matches: matches.filter(({ isAway }) => !isAway).map(({ id }) => id), tables: visited };
  /** @type {import("../protocol.js").StillThere | null} On the static site, only this browser changes anything. */
  const found = isStatic ? null : await api("played", question).catch(() => null);
  if (!found) return { tables, matches, last };
  const isThere = (/** @type {string | null} */ code) =>
    found.tables.some((each) => each === code) || !visited.some((each) => each.code === code);
  return {
    last: isThere(last) ? last : null,
    tables: tables.filter(({ code }) => isThere(code)),
    matches: matches.flatMap((played) => {
      const winners = found.matches.find(({ match }) => match === played.id)?.winners.slice(0, KEPT.names);
      if (played.isAway || `${winners}` === `${played.winners}`) return played;
      return winners ? { ...played, winners, own: undefined } : [];
    }),
  };
}
