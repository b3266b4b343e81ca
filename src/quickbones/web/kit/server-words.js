/**
 * The server speaks English to every screen. These put its words into the player's language where they arrive, so that
 * no screen has to. Each field becomes a getter, because the language can change while the data is kept.
 */

import { translated, worded } from "./wording.js";

/** @import { Catalogue, Face, Message, PastMatch, RoomInfo } from "../protocol.js" */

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
  for (const seat of room.seats ?? []) {
    const { label_wording: label } = seat;
    if (label) translate(seat, "label", () => worded(label));
  }
  for (const advice of room.advice ?? []) translate(advice, "text", () => worded(advice.wording));
}

/**
 * The names that a table makes up come with a wording, wherever they stand. A name that was typed has none.
 * @template T
 * @param {T} data
 */
export function translateNames(data) {
  if (!data || typeof data !== "object") return data;
  const owner = /** @type {Partial<Face & PastMatch>} */ (data);
  const { name_wording: name, winners = [], winner_wordings: wordings = [] } = owner;
  if (name) translate(owner, "name", () => worded(name));
  for (const [index, wording] of wordings.entries()) translate(winners, index, () => worded(wording));
  for (const value of Object.values(data)) translateNames(value);
  return data;
}
