/** The tokens that hold this browser's seats. A tab's own token comes first, so two tabs can be two players. */

import { load, save } from "../kit/saved.js";

const KEPT = 30;
const RECENT_MS = 60 * 60 * 1000;

/** @param {string} key A role and a table's code. */
export function tokenFor(key) {
  const kept = load("tokens", /** @type {Record<string, string>} */ ({}));
  return load(key, /** @type {string | null} */ (null), "sessionStorage") ?? kept[key] ?? null;
}

/**
 * @param {string} key
 * @param {string | null} token
 * @param {boolean} thisTabOnly
 */
export function keepToken(key, token, thisTabOnly = false) {
  const kept = load("tokens", /** @type {Record<string, string | null>} */ ({}));
  const anothers = kept[key] && load(key, kept[key], "sessionStorage") !== kept[key];
  save(key, token, "sessionStorage");
  if (!thisTabOnly && !anothers)
    save("tokens", Object.fromEntries([...Object.entries(kept), [key, token]].slice(-KEPT)));
}

/** @param {string | null} code */
export function noteTable(code) {
  save("last", { code, at: Date.now() });
}

export function lastTable() {
  const { code, at } = load("last", { code: "", at: 0 });
  return Date.now() - at < RECENT_MS ? code : null;
}
