/** The secret that shows who started the server. It arrives once, in the address that the server opens or prints. */

import { api, Refused } from "../kit/api.js";
import { load, save } from "../kit/saved.js";
import { toast } from "../kit/speak.js";
import { phrase } from "../kit/wording.js";

export const ownerKey = () => load("ownerKey", "");

/**
 * Ask the server for what only its owner may.
 * @param {"GET" | "PUT" | "DELETE"} method
 * @param {string} path
 */
export function asOwner(method, path, key = ownerKey()) {
  return api(`owner/${path}`, undefined, { method, headers: { Authorization: `Bearer ${key}` } });
}

/** Out of the address at once, since people copy that to invite their friends. */
export function takeOwnerKey() {
  const [, page, key] = /^(#.*)\?key=([\w-]*)/.exec(location.hash) ?? [];
  if (!page) return;
  history.replaceState(null, "", page);
  if (!ownerKey()) return save("ownerKey", key);
  // A key that may be good gives way only to one that is.
  asOwner("GET", "reach", key).then(
    () => save("ownerKey", key),
    (error) => toast(error instanceof Refused ? phrase("That owner’s link is not this server’s.") : error.message),
  );
}
