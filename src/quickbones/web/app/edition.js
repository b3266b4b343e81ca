/**
 * How the page reaches its rooms: here, through a server. The static site has `site/web/edition.js` in place of
 * this file, and shares all the rest of the client.
 */

/** @type {boolean} Whether the rooms run in this browser, so that no other device can join. */
export const isStatic = false;

/** @type {import("../types.js").Edition} */
export const edition = {
  begin() {},
  ready: () => undefined,
  openSocket() {
    const url = new URL("ws", document.baseURI);
    url.protocol = url.protocol.replace("http", "ws");
    return new WebSocket(url);
  },
  request: (path, details) => fetch(`api/${path}`, details),
};
