/** The page's side of `service-worker.js`. Plain http and some private windows have none, and play online only. */

const OWN_FOLDER = new URL("../", import.meta.url).href;
const workers = "serviceWorker" in navigator ? navigator.serviceWorker : null;

// While any page holds its build's name, no update deletes the files that it may yet need.
navigator.locks?.request(OWN_FOLDER, { mode: "shared" }, () => new Promise(() => {})).catch(() => {});

/** Call it once the engine has come, so that the two do not download it side by side. */
export function keepOffline() {
  workers?.register("service-worker.js").then(keepOwnFiles, () => {});
}

/** Some files, such as languages, are kept only once they are used, and the first visit used them too early. */
async function keepOwnFiles() {
  const used = performance.getEntriesByType("resource").map(({ name }) => name);
  (await workers?.ready)?.active?.postMessage(used);
}

/** The build that a reload would bring. The service worker names one only when it has all of it. */
export function newestBuild() {
  workers
    ?.getRegistration()
    .then((registration) => registration?.update())
    .catch(() => {});
  return fetch("build.json", { cache: "no-store" });
}
