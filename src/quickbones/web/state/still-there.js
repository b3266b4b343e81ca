/** What this browser remembers playing, as the server has it now: games get deleted, voided, or undone by a restore. */

import { isStatic } from "../edition.js";
import { api } from "../kit/api.js";
import { knownToken } from "./identity.js";
import { KEPT, playedMatches, playedTables } from "./played.js";

/** What has gone is left out but not forgotten, since another restore or data folder may bring it back. */
export async function stillThere() {
  const [tables, matches] = [playedTables(), playedMatches()];
  const visited = tables.flatMap(({ code, role }) => {
    const token = knownToken(code, role);
    return token ? { code, token } : [];
  });
  const question = { matches: matches.filter(({ isAway }) => !isAway).map(({ id }) => id), tables: visited };
  /** @type {import("../protocol.js").StillThere | null} On the static site, only this browser changes anything. */
  const found = isStatic ? null : await api("played", question).catch(() => null);
  if (!found) return { tables, matches };
  return {
    tables: tables.filter(({ code }) => found.tables.includes(code) || !visited.some((each) => each.code === code)),
    matches: matches.flatMap((played) => {
      const winners = found.matches.find(({ match }) => match === played.id)?.winners.slice(0, KEPT.names);
      return played.isAway ? played : winners ? { ...played, winners } : [];
    }),
  };
}
