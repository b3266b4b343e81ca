/** This browser's first try at each daily deal. Days are UTC dates, as the deals are. */

import { load, save } from "../kit/saved.js";

/**
 * @typedef {object} FirstTry
 * @property {string} match
 * @property {number} at When it began.
 * @property {string | null} code Its table, for as long as it can be carried on.
 * @property {number | null} ms Null unless the table was cleared.
 */

export const DAY_MS = 86_400_000;

/** @param {number} at */
export const dayAt = (at = Date.now()) => new Date(at).toISOString().slice(0, 10);

/** @returns {Record<string, FirstTry>} */
export const storedTries = () => load("daily", {});

/** @returns {Record<string, FirstTry>} A day for which only a best time is stored gets that as its first try. */
export function firstTries() {
  const times = Object.entries(load("loop.times", {})).filter(([key]) => /^\d{4}-/.test(key));
  const older = times.map(([day, ms]) => [day, { match: "", at: 0, code: null, ms }]);
  return { ...Object.fromEntries(older), ...storedTries() };
}

/** How many days in a row have been played. It is not broken until a whole day has been missed. */
export function streak(last = dayAt()) {
  const tries = firstTries();
  let [at, days] = [Date.parse(last), 0];
  if (!tries[last]) at -= DAY_MS;
  while (tries[dayAt(at - days * DAY_MS)]) days++;
  return days;
}

/**
 * @param {string} day
 * @param {FirstTry} first
 */
const keep = (day, first) => save("daily", { ...storedTries(), [day]: first });

/**
 * A try begins with its first tile. A second ends the first, since it shows what is still to come there.
 * @param {import("../protocol.js").RoomInfo} room
 * @param {number} clock The rules' own, which stays at 0 until something happens.
 */
export function noteTry({ day, code, match }, clock) {
  if (!day || !match || !clock || match.players.length > 1) return;
  let first = firstTries()[day];
  if (!first) {
    first = { match: match.id, at: Date.now(), code, ms: null };
    keep(day, first);
  }
  if (!first.code || (first.match === match.id && !match.outcome)) return;
  const isCleared = first.match === match.id && match.outcome?.reason !== "quiet";
  keep(day, { ...first, code: null, ms: isCleared ? clock : null });
}

/** @param {string} code */
export const hasTryAt = (code) => Object.values(storedTries()).some((first) => first.code === code);

/** @param {string} code A table that has been left for good, or has gone. */
export function giveUpTryAt(code) {
  for (const [day, first] of Object.entries(storedTries()))
    if (first.code === code) keep(day, { ...first, code: null });
}
