/** This browser's first try at each daily deal. */

import { load, save } from "../kit/saved.js";
import { dayAfter, dayAt, isDay } from "./days.js";

/**
 * @typedef {object} FirstTry
 * @property {string} match
 * @property {number} at When it began.
 * @property {string | null} code Its table, for as long as it can be carried on.
 * @property {number | null} ms Null unless the table was cleared.
 * @property {number | null} [par] Null until it is known. A try with none was played with no limit on flipping.
 * @property {number[]} [pace]
 * @property {boolean} [isLate] It began after its day.
 * @property {boolean} [isElsewhere] It came in a file, and was still open on that device.
 */

/** @returns {Record<string, FirstTry>} */
export const storedTries = () => load("daily", {});

/** @returns {Record<string, FirstTry>} A day for which only a best time is stored gets that as its first try. */
export function firstTries() {
  const times = Object.entries(load("loop.times", {})).filter(([key]) => isDay(key));
  const older = times.map(([day, ms]) => [day, { match: "", at: 0, code: null, ms }]);
  return { ...Object.fromEntries(older), ...storedTries() };
}

/** @param {FirstTry} first Such a time is never ranked against today's. */
export const isUnderOldRules = (first) => first.par === undefined;

/** @returns {(last: string) => number} How many days in a row, up to that one, were played on the day. */
function streaks() {
  const tries = Object.entries(firstTries()).filter(([, { isLate }]) => !isLate);
  const played = new Set(tries.map(([day]) => day));
  // Under the old rules days were UTC's, so in the east a try may have been made on the day after its own.
  const bridges = new Set(tries.flatMap(([, first]) => (isUnderOldRules(first) ? dayAt(first.at) : [])));
  return (last) => {
    let days = 0;
    for (let day = last; played.has(day) || bridges.has(day); day = dayAfter(day, -1)) days += Number(played.has(day));
    return days;
  };
}

/** It is not broken until a whole day has been missed. */
export function streak(last = dayAt()) {
  const upTo = streaks();
  return upTo(last) || upTo(dayAfter(last, -1));
}

export function bestStreak() {
  const [upTo, tries] = [streaks(), firstTries()];
  const lastDays = Object.keys(tries).filter((day) => tries[dayAfter(day, 1)]?.isLate ?? !tries[dayAfter(day, 1)]);
  return Math.max(0, ...lastDays.map(upTo));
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
    first = { match: match.id, at: Date.now(), code, ms: null, par: null, ...(day < dayAt() && { isLate: true }) };
    keep(day, first);
  }
  if (!first.code || (first.match === match.id && !match.outcome)) return;
  const isCleared = first.match === match.id && match.outcome?.reason !== "quiet";
  keep(day, { ...first, code: null, ms: isCleared ? clock : null });
}

/**
 * @param {string} match
 * @param {import("../protocol.js").Timing | null} timing As its summary has it.
 */
export function noteTiming(match, timing) {
  for (const [day, first] of Object.entries(storedTries())) {
    if (first.match === match && first.par === null)
      keep(day, { ...first, par: timing?.par ?? undefined, pace: timing?.pace });
  }
}

/** @param {string} code */
export const hasTryAt = (code) => Object.values(storedTries()).some((first) => first.code === code);

/** @param {string} code A table that has been left for good, or has gone. */
export function giveUpTryAt(code) {
  for (const [day, first] of Object.entries(storedTries()))
    if (first.code === code) keep(day, { ...first, code: null });
}
