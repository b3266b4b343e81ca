/**
 * Two sites can share an origin, and so its storage, as all of one user's GitHub Pages do. Each keeps its own keys.
 * `app/boot.js` uses this too, so it is in ES5.
 */

var SHARED = "quickbones.";

/** Empty for a site at the root of its origin, which keeps the plain keys. */
export function siteScope() {
  var stated = /** @type {HTMLLinkElement | null} */ (document.querySelector("link[rel=canonical]"));
  // In a frame, as on itch.io, each upload has a new path, and must still find what the last one stored.
  var path = stated ? stated.href.replace(/^\w+:\/\/[^/]*/, "") : window === top ? location.pathname : "/";
  var folder = path.replace(/[^/]*$/, "");
  return folder === "/" ? "" : `@${folder}`;
}

/**
 * On its first visit, a site with keys of its own takes a copy of what is under the shared ones.
 * @param {Storage} storage
 */
export function storagePrefix(storage) {
  var prefix = `quickbones${siteScope()}.`;
  if (prefix === SHARED || storage.getItem(prefix)) return prefix;
  try {
    Object.keys(storage).forEach((key) => {
      if (key.indexOf(SHARED) === 0) storage.setItem(prefix + key.slice(SHARED.length), storage.getItem(key) || "");
    });
    storage.setItem(prefix, "1");
    return prefix;
  } catch (_) {
    // With no room for a copy, it goes on sharing.
    return SHARED;
  }
}
