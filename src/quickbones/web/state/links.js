/** The addresses to give other people. */

import { isStatic } from "#edition";
import { phrase } from "../kit/wording.js";
import { tableHash } from "./address.js";

/** @import { RoomInfo } from "../protocol.js" */

const LOOPBACK = /^(localhost|127\.\d+\.\d+\.\d+|\[::1\]|0\.0\.0\.0)$/;
/** A bare address or name on a home network, or a quick tunnel. */
const FLEETING = /^([\d.]+|\[.*\]|[^.]+|.*\.(local|lan|home|internal|home\.arpa|trycloudflare\.com))$/;

const mayNotLast = () => phrase("The link may not work for long, or from elsewhere.");

/** @param {string} url */
export const isLoopback = (url) => LOOPBACK.test(new URL(url).hostname);

/**
 * The page's own address keeps any path prefix, but a loopback address is no use to a friend, nor a local one
 * to a distant friend.
 * @param {RoomInfo | null | undefined} room
 * @param {string} hash
 */
export function shareUrl(room, hash) {
  return new URL(hash, room?.public_url || (isLoopback(location.href) && room?.lan_url) || location.href).href;
}

/** @param {RoomInfo} room */
export const joinUrl = (room) => shareUrl(room, tableHash({ code: room.code, role: "play" }));

/** @param {RoomInfo} room */
export const isOutOfReach = (room) => room.local_only && !room.public_url && isLoopback(location.href);

/**
 * Where to send a friend who wants to play too, which may be days from now.
 * @returns {{ url: string, warning: string }} No address where it could never work.
 */
export function siteLink() {
  const stated = document.querySelector("link[rel=canonical]")?.getAttribute("href");
  if (stated) return { url: stated, warning: "" };
  const { href, hostname, protocol } = new URL("./", location.href);
  if (isLoopback(href)) return { url: "", warning: "" };
  const mayLast = window === top && !FLEETING.test(hostname) && (isStatic || protocol === "https:");
  return { url: href, warning: mayLast ? "" : mayNotLast() };
}

/**
 * The same for an address that has to reach our own page whole. A page that shows us in a frame would not pass it on.
 * @param {string} hash
 * @param {RoomInfo | null | undefined} room
 */
export function lastingLink(hash, room) {
  const site = siteLink();
  if (site.url && !site.warning && window === top) return { url: new URL(hash, site.url).href, warning: "" };
  const url = shareUrl(room, hash);
  const warning = isLoopback(url) ? phrase("The link works only on this computer.") : mayNotLast();
  return { url, warning };
}
