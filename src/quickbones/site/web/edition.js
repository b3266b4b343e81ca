/** The static site's `#edition`: the rooms are in a worker of this page, and there is no server. */

import { engine } from "./engine.js";
import { Loading } from "./loading.jsx";
import { keepOffline, newestBuild } from "./offline.js";
import { OpenRecord } from "./open-record.jsx";

/** @type {boolean} */
export const isStatic = true;

/** @type {import("../../web/types.js").Edition} */
export const edition = {
  begin: () => void engine.start().then(keepOffline, () => {}),
  ready: () => (engine.state.isReady ? undefined : engine.start()),
  Loading,
  openSocket: () => engine.openSocket(),
  request(path, details) {
    // Home needs these two, and must not wait for the engine.
    if (path === "games") return fetch(new URL("../games.json", import.meta.url));
    if (path === "build") return newestBuild();
    return engine.request(path, new Blob([/** @type {string | Blob} */ (details?.body ?? "")]));
  },
  OpenRecord,
};
