/** The static site's `edition.js`: the rooms are in a worker of this page, and there is no server. */

import { h } from "./kit/dom.js";
import { engine } from "./site/engine.js";
import { downloadLink, openRecordButton } from "./site/files.js";
import { showLoading } from "./site/loading.js";
import { keepOffline, newestBuild } from "./site/offline.js";

/** @type {boolean} */
export const isStatic = true;

/** @type {import("./types.js").Edition} */
export const edition = {
  begin() {
    const strip = document.body.appendChild(h("div", "engine-strip"));
    const life = new AbortController();
    showLoading(strip, life.signal, "brief");
    engine
      .start()
      .then(keepOffline, () => {})
      .finally(() => life.abort());
    life.signal.addEventListener("abort", () => strip.remove());
  },
  async ready(holder, signal) {
    if (!engine.state.isReady) showLoading(holder, signal, "full");
    await engine.start();
  },
  openSocket: () => engine.openSocket(),
  request(path, details) {
    // Home needs these two, and must not wait for the engine.
    if (path === "games") return fetch(new URL("../games.json", import.meta.url));
    if (path === "build") return newestBuild();
    return engine.request(path, new Blob([/** @type {string} */ (details?.body ?? "")]));
  },
  download: downloadLink,
  openRecordButton,
};
