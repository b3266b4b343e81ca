/** Follows the address, and keeps the visit to a table for as long as a page needs it. */

import { edition, isStatic } from "#edition";
import { keepAwake } from "../kit/awake.js";
import { changed } from "../kit/changes.js";
import { toast } from "../kit/speak.js";
import { readAddress, tableHash } from "../state/address.js";
import { closeDialogs, followHistory } from "../state/dialogs.js";
import { takeOwnerKey } from "../state/owner-key.js";
import { Visit } from "../state/visit.js";
import { routeFor } from "./routes.js";

/** @import { NewTable, TableAddress } from "../state/address.js" */

export const here = {
  address: readAddress(""),
  /** Each arrival at an address draws its page afresh. */
  count: 0,
  /** @type {Visit | null} */
  visit: null,
  awaitsRooms: false,
  /** @type {unknown} Why the page cannot be shown. */
  failure: null,
};
let visitLife = new AbortController();

export function beginNavigation() {
  addEventListener("popstate", followHistory);
  addEventListener("hashchange", arrive);
  arrive();
}

async function arrive() {
  closeDialogs();
  takeOwnerKey();
  followHistory();
  const [address, count] = [readAddress(location.hash), here.count + 1];
  Object.assign(here, { address, count, failure: null, awaitsRooms: false });
  scrollTo(0, 0);
  changed();
  try {
    const route = routeFor(address);
    const wanted = route.table?.(address);
    const where = isStatic && wanted?.role === "tv" ? undefined : wanted;
    if (!isVisiting(where)) endVisit();
    const rooms = route.needsRooms && where === wanted && edition.ready();
    here.awaitsRooms = Boolean(rooms);
    if (rooms) await rooms;
    if (here.count === count && where && !here.visit) beginVisit(where);
  } catch (error) {
    if (here.count !== count) return;
    endVisit();
    here.failure = error;
  }
  if (here.count === count) here.awaitsRooms = false;
  changed();
}

/** @param {TableAddress | NewTable | undefined} where */
function isVisiting(where) {
  const held = here.visit?.state;
  return where && "code" in where && held && !held.hasLeft && tableHash(where) === tableHash(held);
}

function endVisit() {
  visitLife.abort();
  here.visit?.close();
  here.visit = null;
}

/** @param {TableAddress | NewTable} where */
function beginVisit(where) {
  const visit = new Visit(where, edition.openSocket);
  let hadRoom = false;
  const change = () => {
    const { room, code, hasLeft } = visit.state;
    // A table's dialogs are drawn from its room.
    if (hadRoom && !room) closeDialogs();
    hadRoom = room !== null;
    if (hasLeft) location.hash = "#/";
    else if (here.address.page === "new" && code) {
      // So that a reload, or Back, returns to this table and does not make another.
      history.replaceState(null, "", tableHash(visit.state));
      here.address = readAddress(location.hash);
    }
  };
  [here.visit, visitLife] = [visit, new AbortController()];
  visit.listen(visitLife.signal, { change, notice: toast });
  // From the lobby on: a phone that locks there misses the start, and Safari needs one of the taps made there.
  keepAwake(visitLife.signal);
}
