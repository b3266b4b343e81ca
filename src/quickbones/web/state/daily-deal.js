/** Today's deal: the way into it, and what a first try at it comes to. */

import { timeText } from "../kit/speak.js";
import { counted, phrase } from "../kit/wording.js";
import { dayAt, firstTries, streak } from "./daily.js";
import { games } from "./games.js";

/** The share of par that earns each star. */
const STARS_AT = [Number.POSITIVE_INFINITY, 1, 0.75];

/** The daily deal is a game for one, against a par. */
export function dailyDeal() {
  const game = games.find(({ facts }) => facts.daily_par_ms) ?? games[0];
  const preset = game.presets.find(({ seats }) => seats === 1)?.name;
  return { game, par: game.facts.daily_par_ms, href: `#/new/${game.name}/daily/${preset}` };
}

/** Where a press should lead, and a line to go with it. */
export function todaysTry() {
  const [{ par, href }, first] = [dailyDeal(), firstTries()[dayAt()]];
  const params = { par: par / 1000, time: timeText(first?.ms ?? 0) };
  if (!first) return { href, line: phrase("One try. Par is {par} s.", params) };
  if (first.code) return { href: `#/t/${first.code}`, line: phrase("Carry on with your try.") };
  return {
    href: "#/me",
    line: first.ms ? phrase("{time} today. Par is {par} s.", params) : phrase("Not cleared today."),
  };
}

/** @param {number} ms Times are compared as they are shown. */
const tenths = (ms) => Math.round(ms / 100) * 100;

/** @param {number | null} ms */
export const starsFor = (ms) => (ms ? STARS_AT.filter((share) => tenths(ms) <= share * dailyDeal().par).length : 0);

/** @param {number | null} ms */
export function againstPar(ms) {
  if (!ms) return phrase("Not cleared");
  const over = tenths(ms) - dailyDeal().par;
  const time = timeText(Math.abs(over));
  if (!over) return phrase("Exactly par");
  return over < 0 ? phrase("{time} under par", { time }) : phrase("{time} over par", { time });
}

/**
 * It names no tile and no loop, so it spoils nothing.
 * @param {string} day
 * @param {string} url
 */
export function shareText(day, url) {
  const [{ ms }, days] = [firstTries()[day], streak(day)];
  const won = starsFor(ms);
  return [
    phrase("Quickbones daily deal, {day}", { day }),
    ["★".repeat(won) + "☆".repeat(3 - won), ms && timeText(ms), againstPar(ms)].filter(Boolean).join(" · "),
    days > 1 && counted("🔥 {count} day in a row", "🔥 {count} days in a row", days),
    url,
  ]
    .filter(Boolean)
    .join("\n");
}

/**
 * What the result of a daily deal shows, in place of a personal best.
 * @param {import("../protocol.js").RoomInfo} room
 */
export function dailyResult({ day, match }) {
  const first = day && match?.players.length === 1 && firstTries()[day];
  if (!first) return null;
  const isFirst = first.match === match.id;
  const practice = first.ms
    ? phrase("That was practice. Your first try counts: {time}.", { time: timeText(first.ms) })
    : phrase("That was practice. Only your first try counts.");
  const ended = phrase("Another try began before this one ended, so it has no time.");
  const isVoid = isFirst && !first.ms && match.outcome?.reason !== "quiet";
  return { day, isFirst, ms: first.ms, note: isVoid ? ended : isFirst ? againstPar(first.ms) : practice };
}
