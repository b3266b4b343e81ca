/**
 * Keeps the site for play with no network. The build puts `SITE` in front of this file.
 *
 * Versions cannot mix. A file's address changes with its build, and the page that names those addresses is part of
 * this script. So a new version can take over at once: an open page goes on getting its own files.
 */

/** @type {{ build: string, page: string, needed: string[], optional: string[] }} */
// @ts-expect-error
const { build, page, needed, optional } = SITE;

/** @type {any} TypeScript cannot know both a page's globals and a service worker's. */
const worker = self;
const ROOT = new URL("./", location.href).href;
/** It is named as the build's folder is, which is also the lock that its pages hold. */
const CACHE = `${ROOT}${build}/`;
const [NEEDED, OPTIONAL] = [needed, optional].map((paths) => paths.map((path) => ROOT + path));

/** @param {string} url */
async function keep(url) {
  const cache = await caches.open(CACHE);
  const response = (await caches.match(url)) ?? (await fetch(url, { cache: "force-cache" }));
  // A host's own "not found" page may call itself a success.
  const isPage = response.headers.get("Content-Type")?.includes("html");
  if (!response.ok || isPage) {
    // The browser's own cache may now hold that answer.
    await fetch(url, { cache: "reload" });
    throw new Error(`${url} is missing.`);
  }
  await cache.put(url, response.clone());
  return response;
}

async function ownCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(ROOT) && /^\w+\/$/.test(name.slice(ROOT.length)));
}

async function install() {
  const kept = await Promise.all((await ownCaches()).map(async (name) => (await caches.open(name)).keys()));
  const withinBuild = (/** @type {string} */ url) => url.slice(CACHE.length);
  const wasUsed = new Set(kept.flat().map(({ url }) => withinBuild(url)));
  await Promise.all([...NEEDED, ...OPTIONAL.filter((url) => wasUsed.has(withinBuild(url)))].map(keep));
  await worker.skipWaiting();
}

/** Caches are listed oldest first, and one after ours may be an update that is arriving. */
async function deleteUnusedBuilds() {
  const [names, { held = [] }] = await Promise.all([ownCaches(), navigator.locks.query()]);
  const older = names.slice(0, Math.max(0, names.indexOf(CACHE)));
  await Promise.all(
    older.filter((name) => !held.some((lock) => lock.name === name)).map((name) => caches.delete(name)),
  );
}

/** @param {Request} request */
async function answer(request) {
  const url = request.url.replace(/[?#].*/, "");
  if (url === ROOT || url === `${ROOT}index.html`) {
    return new Response(page, { headers: { "Content-Type": "text/html; charset=utf-8" } });
  }
  if (url === `${ROOT}build.json`) return new Response(JSON.stringify({ build }));
  return (await caches.match(url)) ?? (NEEDED.includes(url) || OPTIONAL.includes(url) ? keep(url) : fetch(request));
}

worker.addEventListener("install", (/** @type {any} */ event) => event.waitUntil(install()));
worker.addEventListener("activate", (/** @type {any} */ event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("fetch", (/** @type {any} */ event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(ROOT)) event.respondWith(answer(event.request));
});
// A page says this when it has started, so by now it holds its lock.
worker.addEventListener("message", (/** @type {any} */ event) => {
  const used = OPTIONAL.filter((url) => event.data.includes(url));
  event.waitUntil(Promise.all([...used.map(keep), deleteUnusedBuilds()]));
});
