/**
 * The one signal that the pages are drawn from. Whatever changes state says so here, and all of the page is drawn
 * again from it, so no page keeps a list of what it depends on.
 */

/** @type {Set<() => void>} */
const listeners = new Set();

export function changed() {
  for (const listener of listeners) listener();
}

/**
 * @param {() => void} listener
 * @returns {() => void} Stops it.
 */
export function onChange(listener) {
  listeners.add(listener);
  return () => listeners.delete(listener);
}
