/**
 * The tokens by which tables know this browser.
 *
 * A browser is one person at a table, whether it came to play or to watch, and may also be its TV. Each token is kept
 * twice: for the browser, and for the tab. The tab's comes first, so that two tabs can be two players.
 */

import { load, save } from "../kit/saved.js";
import { playedTables } from "./played.js";

/** @import { Role } from "./address.js" */

const KEPT = 30;
const RECENT_MS = 60 * 60 * 1000;
/** Where to look, in order. A watcher's token may be stored under a key of its own. */
const KEYS = { play: ["play", "watch"], watch: ["watch", "play"], tv: ["tv"] };

/** @returns {Record<string, string | null>} */
const browsers = () => load("tokens", {});
/** @type {(key: string) => string | null} */
const tabs = (key) => load(key, null, "sessionStorage");
/** @returns {string[]} Tokens that this browser made, and that no table has yet been heard to accept. */
const pending = () => load("pending", []);

/**
 * @param {string} key
 * @param {string | null} token
 */
function keepForBrowser(key, token) {
  const others = Object.entries(browsers()).filter(([each, value]) => each !== key && value);
  const all = token ? [...others, [key, token]] : others;
  // A week of quick games against bots must not cost someone their place at their club.
  const listed = new Set(playedTables().map(({ code }) => code));
  const kept = all.filter(([each], index) => index >= all.length - KEPT || listed.has(`${each}`.split(".")[1]));
  save("tokens", Object.fromEntries(kept));
}

/**
 * @param {string} code
 * @param {Role} role
 */
export function knownToken(code, role) {
  const keys = KEYS[role].map((each) => `${each}.${code}`);
  return [...keys.map(tabs), ...keys.map((key) => browsers()[key])].find(Boolean);
}

/**
 * For a request about a table's past, which a locked table shows only to its own people.
 * @param {string} code
 * @returns {RequestInit}
 */
export function asOneOf(code) {
  const token = knownToken(code, "play") ?? knownToken(code, "tv");
  return token ? { headers: { Authorization: `Bearer ${token}` } } : {};
}

/**
 * The token to join with. A new one is stored before it is used, so that a join which is cut short, and tried again,
 * cannot take a second seat.
 * @param {string} code
 * @param {Role} role
 */
export function tokenFor(code, role, asSomeoneElse = false) {
  const known = knownToken(code, role);
  if (known && !asSomeoneElse) return known;
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  const token = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  save("pending", [...pending(), token].slice(-KEPT));
  keepToken(code, role, token);
  return token;
}

/** @param {string} token */
export function isPending(token) {
  return pending().includes(token);
}

/** @param {string} token One that a table has accepted. From now on, a table that does not know it has dropped it. */
export function confirmToken(token) {
  if (isPending(token))
    save(
      "pending",
      pending().filter((each) => each !== token),
    );
}

/**
 * It becomes the tab's, and the browser's too unless the browser is already someone else there.
 * @param {string} code
 * @param {Role} role
 * @param {string} token
 */
export function keepToken(code, role, token) {
  const key = `${role === "watch" && !tabs(`watch.${code}`) ? "play" : role}.${code}`;
  save(key, token, "sessionStorage");
  if ((browsers()[key] ?? token) === token) keepForBrowser(key, token);
}

/**
 * @param {string} code
 * @param {string} token
 */
export function forgetToken(code, token) {
  for (const key of Object.keys(KEYS).map((role) => `${role}.${code}`)) {
    if (tabs(key) === token) save(key, null, "sessionStorage");
    if (browsers()[key] === token) keepForBrowser(key, null);
  }
}

/**
 * Offer the way back to this table on the home page, or stop offering it.
 * @param {string} code
 * @param {boolean} isWorthReturning
 */
export function noteTable(code, isWorthReturning) {
  if (isWorthReturning) save("last", { code, at: Date.now() });
  else if (lastTable() === code) save("last", { code: null, at: Date.now() });
}

export function lastTable() {
  const { code, at } = load("last", { code: "", at: 0 });
  return Date.now() - at < RECENT_MS ? code : null;
}
