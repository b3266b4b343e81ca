/**
 * The server speaks English to every screen. These put its words into the player's language where they arrive, so that
 * no screen has to. Each field becomes a getter, because the language can change while the data is kept.
 */

import { phrase, translated, worded } from "./wording.js";

/** @import { Catalogue, Message, RoomInfo } from "../protocol.js" */

/**
 * @template {object} T
 * @param {T} owner
 * @param {keyof T} field
 * @param {(english: string) => string} say
 */
function translate(owner, field, say = translated) {
  const english = owner[field];
  if (typeof english === "string" && english) Object.defineProperty(owner, field, { get: () => say(english) });
}

/**
 * The contexts are those that `scripts/translations/sentences.py` gives.
 * @param {Catalogue} catalogue
 */
export function translateCatalogue({ games, real_games: realGames }) {
  for (const game of [...games, ...realGames]) {
    translate(game, "title", (title) => translated(title, "game"));
    for (const bot of game.bots) translate(bot, "help");
    for (const option of game.options) {
      translate(option, "label", (label) => translated(label, "option"));
      translate(option, "help");
    }
    for (const preset of game.presets) {
      translate(preset, "title", (title) => translated(title, "preset"));
      translate(preset, "blurb");
    }
  }
}

/**
 * Frames are left alone: they come often, and hold only seats and wordings.
 * @param {Message} message
 */
export function translateMessage(message) {
  if (message.type === "room") translateRoom(message);
  if ("message" in message && message.wording) translate(message, "message", () => worded(message.wording));
  return message.type === "frame" ? message : translateNames(message);
}

/** @param {RoomInfo} room */
function translateRoom(room) {
  const { problem_wording: problem } = room;
  if (problem) translate(room, "problem", () => worded(problem));
  translate(room, "official");
  for (const seat of room.seats ?? []) translate(seat, "label", seatLabel);
  for (const advice of room.advice ?? []) translate(advice, "text", () => worded(advice.wording));
}

/** @param {string} label */
function seatLabel(label) {
  const number = /^Team (\d+)$/.exec(label)?.[1];
  return number ? phrase("Team {number}", { number }) : translated(label);
}

/**
 * The names that a table makes up, wherever they stand.
 * @template T
 * @param {T} data
 */
export function translateNames(data) {
  if (!data || typeof data !== "object") return data;
  const owner = /** @type {{ name?: string, named?: boolean, bot?: string | null, winners?: unknown[] }} */ (data);
  if (owner.bot && owner.name === "Coach") translate(owner, "name");
  else if (!owner.named) translate(owner, "name", shownName);
  if (Array.isArray(owner.winners))
    for (const index of owner.winners.keys()) translate(owner.winners, index, shownName);
  for (const value of Object.values(data)) translateNames(value);
  return data;
}

/**
 * As `rooms/people/names.py` and `rooms/night/club.py` make them. Any other name stays as it is.
 * @param {string} name
 * @returns {string}
 */
function shownName(name) {
  const [, kind, number] = /^(Player|Watcher) (\d+)$/.exec(name) ?? [];
  if (kind) return kind === "Player" ? phrase("Player {number}", { number }) : phrase("Watcher {number}", { number });
  const absent = /^(.+)’s stand-in$/.exec(name)?.[1];
  return absent ? phrase("{name}’s stand-in", { name: shownName(absent) }) : name;
}
