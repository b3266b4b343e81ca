/** Why a socket will not open. Browsers do not say, but a server that still answers requests narrows it down. */

import { edition } from "#edition";
import { phrase } from "../kit/wording.js";

/** @returns {Promise<string>} Empty if the server is away altogether. */
export async function diagnose() {
  try {
    const response = await edition.request(`origin?origin=${encodeURIComponent(location.origin)}`);
    const { is_allowed: isAllowed } = await response.json();
    if (!response.ok) return "";
    return isAllowed
      ? blocked()
      : phrase("The server does not know this address, so it refuses the game. Its owner can name it with {flag}.", {
          flag: "--public-url",
        });
  } catch {
    return "";
  }
}

/** Safari's WebSockets can fail through Private Relay while its requests get through. */
function blocked() {
  return navigator.vendor.startsWith("Apple")
    ? phrase("iCloud Private Relay, a proxy or this network is blocking the game’s connection.")
    : phrase("The server answers, but a proxy or this network is blocking the game’s connection (a WebSocket).");
}
