/** What one player is told to do next, or why they have to wait. */

import { phrase, phraseAs } from "../../../web/kit/wording.js";

/** @import { Hand, Options, View } from "./types.js" */

/**
 * @typedef {object} Player
 * @property {Options} options
 * @property {number} seat
 * @property {{ draw: string, left: string, right: string, next: string } | null} keys As printed on them. Null for a finger.
 * @property {boolean} mustDrag On a shared screen, a tap on a chain does not say whose it is.
 */

/** @param {NonNullable<Hand["role"]>} role */
export function roleName(role) {
  return {
    player: phraseAs("role", "Player"),
    grabber: phrase("Grabber"),
    placer: phrase("Placer"),
    heckler: phrase("Heckler"),
  }[role];
}

/**
 * Why this player is held up, if they are. The dock shows it over the prompt, with a bar that runs to `until`.
 * @param {Hand} hand
 * @param {number} now
 * @param {number | null} missed The number on the end that they last fumbled on, if this screen saw it.
 * @returns {{ text: string, until: number } | null}
 */
export function holdUp({ role, busy_until: until, ready_at: readyAt, fumbles = 0, slowed }, now, missed) {
  if (slowed && readyAt > now) return { text: phrase("So many quick starts! This draw is slower."), until: readyAt };
  if (until <= now) return null;
  if (role === "heckler") return { text: phrase("Catch your breath…"), until };
  if (fumbles < 2) return { text: fumbleText(missed), until };
  const text =
    missed === null
      ? phrase("Another fumble, so a longer wait.")
      : phrase("Your tile has no {number}. Another fumble, so a longer wait.", { number: missed });
  return { text, until };
}

/** @param {number | null} number */
export function fumbleText(number) {
  return number === null
    ? phrase("You fumbled: wait a moment.")
    : phrase("Fumble! Your tile has no {number}.", { number });
}

/**
 * @param {Player} player
 * @param {View} view
 */
export function promptFor(player, view) {
  const { options, seat, keys } = player;
  const { move, role = "player", tiles, count } = view.hands[seat];
  if (view.result) return view.next_round && options.roles !== "none" ? swapText(role) : "";
  if (move === "heckle") {
    return keys ? phrase("Press {draw} to put them off their game", keys) : phrase("Put them off their game!");
  }
  if (move === "wait") return waitText(role, count > 0, view);
  if (move === "draw") return drawText(player, role);
  if (tiles.length < count) return "";
  if (move === "pass") {
    return keys ? phrase("Press {draw} to pass it to your partner", keys) : phrase("Pass it to your partner");
  }
  return playText(player);
}

/** @param {Player} player */
export function startText({ keys, options }) {
  if (keys) return phrase("To start a chain, press {left} or {right}, or click a half of your tile.", keys);
  return options.across
    ? phrase("To start a chain, tap your tile.")
    : phrase("To start a chain, tap the half that should be live.");
}

/**
 * For a learner who has done nothing for a while: how to do what the coach has marked.
 * @param {Player} player
 * @param {string} control
 */
export function nudgeFor(player, control) {
  const { keys } = player;
  if (control === "start") return startText(player);
  if (control === "draw") {
    return keys ? phrase("Press {draw}, or click Draw.", keys) : phrase("Tap the gold Draw button.");
  }
  return keys ? phrase("Click the ringed chain, or press its key.") : phrase("Tap the chain with the white ring.");
}

/** @param {NonNullable<Hand["role"]>} role */
function swapText(role) {
  return {
    player: phrase("Roles swap: next round you heckle"),
    heckler: phrase("Roles swap: next round you play"),
    grabber: phrase("Roles swap: next round you place"),
    placer: phrase("Roles swap: next round you grab"),
  }[role];
}

/**
 * @param {Hand["role"]} role
 * @param {boolean} isHolding
 * @param {View} view
 */
function waitText(role, isHolding, { turn, box }) {
  if (role === "grabber" && isHolding) return phrase("Wait for your partner to take the last tile");
  if (role === "placer") return phrase("Wait for your partner to pass a tile");
  return turn != null && (box || isHolding) ? phrase("Wait for your turn") : phrase("No tiles are left to draw");
}

/**
 * @param {Player} player
 * @param {Hand["role"]} role
 */
function drawText({ keys, options }, role) {
  if (role === "placer") {
    return keys ? phrase("Press {draw} to take your partner’s tile", keys) : phrase("Take your partner’s tile");
  }
  if (options.open_draw) {
    return keys ? phrase("Pick a tile with {left} and {right}, then {draw}", keys) : phrase("Pick a tile from the box");
  }
  return keys ? phrase("Draw a tile with {draw}", keys) : phrase("Draw a tile");
}

/** @param {Player} player */
function playText({ keys, mustDrag, options: { across, hand } }) {
  if (hand > 1 && keys) return phrase("Choose a tile with {next}. Then press a matching end’s key, or {left}", keys);
  if (hand > 1 && !mustDrag) return phrase("Choose a tile. Then tap a matching end, or the big tile to start");
  if (keys) {
    return across
      ? phrase("Press a matching end’s key, or {left} to start a chain", keys)
      : phrase("Press a matching chain’s key, or {left} or {right} to start one", keys);
  }
  if (mustDrag) {
    return across
      ? phrase("Drag to a matching end, or tap your tile to start a chain")
      : phrase("Drag to a matching chain, or tap a half to start one");
  }
  return across
    ? phrase("Tap a matching end, or tap your tile to start a chain")
    : phrase("Tap a matching chain, or tap a half to start one");
}
