/** Every page, by the kind of its address. `state/address.js` reads the addresses. */

import { later } from "../kit/later.jsx";
import { Home } from "../pages/home/home.jsx";
import { BadCode } from "../pages/invite/join-form.jsx";
import { Table } from "../pages/table/table.jsx";
import { gameNamed } from "../state/games.js";
import { tableToOpen } from "../state/new-table.js";

/** @import { Address, NewTable, TableAddress } from "../state/address.js" */

/**
 * @template [A=any]
 * @typedef {object} Route
 * @property {import("preact").ComponentType<A>} Page It is given the parts of its address.
 * @property {boolean} [needsRooms] On the static site, it waits for the engine.
 * @property {(address: A) => TableAddress | NewTable | undefined} [table] The table to be connected to meanwhile.
 */

/** A page that was opened from a table has that table in its history entry, and so stays connected to it. */
const openedFrom = () => history.state?.table;

/** @type {{ [Kind in Address["page"]]: Route<Address & { page: Kind }> }} */
const ROUTES = {
  home: { Page: Home },
  bad_code: { Page: BadCode },
  me: { Page: later("Progress") },
  challenge: { Page: later("Challenge") },
  owner: { Page: later("Owner") },
  new: {
    Page: Table,
    needsRooms: true,
    table: ({ create, detail }) => tableToOpen(create, detail, gameNamed(create.game)),
  },
  table: { Page: Table, needsRooms: true, table: ({ table }) => table },
  replay: { Page: later("Replay"), needsRooms: true, table: openedFrom },
  club: { Page: later("Club"), needsRooms: true, table: openedFrom },
  practice: { Page: later("Practice"), needsRooms: true },
};

/**
 * @param {Address} address
 * @returns {Route}
 */
export const routeFor = (address) => ROUTES[address.page];
