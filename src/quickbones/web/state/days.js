/** Calendar days, written as 2027-01-15. A day is the player's own, wherever they are. */

import { dated } from "../kit/wording.js";

const DAY_MS = 86_400_000;

const written = (/** @type {number} */ utc) => new Date(utc).toISOString().slice(0, 10);

/** @param {number} at */
export const dayAt = (at = Date.now()) => written(at - new Date(at).getTimezoneOffset() * 60_000);

/** @type {(day: string, days: number) => string} */
export const dayAfter = (day, days) => written(Date.parse(day) + days * DAY_MS);

/** @param {string} text */
export const isDay = (text) => /^\d{4}-\d\d-\d\d$/.test(text) && Date.parse(text) >= 0 && dayAfter(text, 0) === text;

/** @type {(day: string, parts: Intl.DateTimeFormatOptions) => string} */
export const dayText = (day, parts) => dated(Date.parse(day), { ...parts, timeZone: "UTC" });

export const msToMidnight = () => new Date().setHours(24, 0, 0, 0) - Date.now();

/** @param {string} deal A seed. It gives null unless that is a daily deal's. */
export function dayOfDeal(deal) {
  const day = /^daily-(.*)/.exec(deal)?.[1] ?? "";
  return isDay(day) ? day : null;
}
