/** What this browser remembers. Where storage is switched off, it remembers until the page closes. */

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
    text ??= window[where].getItem(`quickbones.${key}`) ?? undefined;
    return text ? JSON.parse(text) : otherwise;
  } catch {
    return otherwise;
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 * @param {"localStorage" | "sessionStorage"} where
 */
export function save(key, value, where = "localStorage") {
  try {
    window[where].setItem(`quickbones.${key}`, JSON.stringify(value));
  } catch {
    fallback.set(where + key, JSON.stringify(value));
  }
}

/** Personal settings. */
export const prefs = { name: "", sound: true, music: false, faces: "auto", calm: false, ...load("prefs", {}) };

/** @param {Partial<typeof prefs>} changes */
export function setPrefs(changes) {
  save("prefs", Object.assign(prefs, changes));
  applyPrefs();
}

export function applyPrefs() {
  document.documentElement.dataset.faces = prefs.faces;
  document.documentElement.classList.toggle("calm", prefs.calm);
}
