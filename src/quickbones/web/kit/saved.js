/** What this browser remembers. Where storage is switched off, it remembers until the page closes. */

import { changed } from "./changes.js";
import { storagePrefix } from "./storage-prefix.js";

/** @type {Map<string, string>} */
const fallback = new Map();

/**
 * @template T
 * @param {string} key
 * @param {T} otherwise
 * @param {"localStorage" | "sessionStorage"} where
 * @returns {T}
 */
export function load(key, otherwise, where = "localStorage") {
  let text = fallback.get(where + key);
  try {
    text ??= globalThis[where].getItem(fullKey(key, where)) ?? undefined;
    return text ? JSON.parse(text) : otherwise;
  } catch {
    return otherwise;
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 * @param {"localStorage" | "sessionStorage"} where
 * @returns {boolean} Whether it will outlast the page.
 */
export function save(key, value, where = "localStorage") {
  queueMicrotask(changed);
  try {
    globalThis[where].setItem(fullKey(key, where), JSON.stringify(value));
    fallback.delete(where + key);
    return true;
  } catch {
    fallback.set(where + key, JSON.stringify(value));
    return false;
  }
}

/** @type {Record<string, string>} */
const prefixes = {};

/**
 * @param {string} key
 * @param {"localStorage" | "sessionStorage"} where
 */
function fullKey(key, where) {
  prefixes[where] ??= storagePrefix(globalThis[where]);
  return prefixes[where] + key;
}

/** Asks the browser not to clear what is stored. Firefox puts the question to the player, so it is asked once. */
export function askToKeepStorage() {
  if (load("askedToKeep", false) || !save("askedToKeep", true)) return;
  navigator.storage?.persist?.().catch(() => {});
}

/** Whether anything was saved that will not outlast the page. */
export const hasUnstored = () => fallback.size > 0;

/** Personal settings. */
export const prefs = {
  name: "",
  /** @type {number | undefined} */
  emblem: undefined,
  sound: true,
  music: false,
  faces: "auto",
  calm: false,
  pings: false,
  leftHanded: false,
  /** Empty to follow the browser. */
  language: "",
  ...load("prefs", {}),
};

/**
 * Changes go on top of what is stored, which another tab may have changed since this one read it.
 * @param {Partial<typeof prefs>} changes
 */
export function setPrefs(changes) {
  save("prefs", { ...load("prefs", {}), ...changes });
  rereadPrefs();
}

export function rereadPrefs() {
  Object.assign(prefs, load("prefs", {}));
  changed();
}
