/** The daily deal: the way into it, and what a first try at it comes to. */

import { timeText } from "../kit/speak.js";
import { counted, phrase } from "../kit/wording.js";
import { firstTries, isUnderOldRules, streak } from "./daily.js";
import { dayAfter, dayAt } from "./days.js";
import { games } from "./games.js";

/** @import { FirstTry } from "./daily.js" */

/** The share of par that earns each star. */
const STARS_AT = [Number.POSITIVE_INFINITY, 1, 0.75];
/** The par of a stored try that was played with no limit on flipping. */
const OLD_PAR_MS = 60_000;
const STRETCHES = 7;

/** @param {string} [day] Without one, it is whatever day the link is followed on. */
export function dailyHash(day) {
  const game = games.find((each) => each.timed_preset) ?? games[0];
  return `#/new/${game.name}/daily/${game.timed_preset}${day ? `/${day}` : ""}`;
}

/** @param {string} day Where to begin its try, or to carry on with it. */
export function wayInto(day) {
  const code = firstTries()[day]?.code;
  return code ? `#/t/${code}` : dailyHash(day);
}

/** Where a press should lead, and a line to go with it. A try that midnight has interrupted comes first. */
export function todaysTry() {
  const [tries, today] = [firstTries(), dayAt()];
  const [first, open] = [tries[today], [today, dayAfter(today, -1)].find((day) => tries[day]?.code)];
  if (open) return { href: wayInto(open), line: phrase("Carry on with your try.") };
  if (!first) return { href: dailyHash(), line: phrase("One try. Can you beat par?") };
  if (first.isElsewhere) return { href: "#/me", line: phrase("Your try is open on another device.") };
  const line = first.ms ? phrase("{time} today.", { time: timeText(first.ms) }) : phrase("Not cleared today.");
  return { href: "#/me", line };
}

/** @param {number} ms Times are compared as they are shown. */
const tenths = (ms) => Math.round(ms / 100) * 100;

/** @param {FirstTry} first */
const parOf = (first) => (isUnderOldRules(first) ? OLD_PAR_MS : first.par);

/** @param {FirstTry} first */
export function starsFor(first) {
  const [{ ms }, par] = [first, parOf(first)];
  return ms ? (par ? STARS_AT.filter((share) => tenths(ms) <= share * par).length : 1) : 0;
}

/** @param {FirstTry} first */
export function againstPar(first) {
  const [{ ms }, par] = [first, parOf(first)];
  if (!ms) return phrase("Not cleared");
  if (!par) return "";
  const over = tenths(ms) - par;
  const time = timeText(Math.abs(over));
  if (!over) return phrase("Exactly par");
  return over < 0 ? phrase("{time} under par", { time }) : phrase("{time} over par", { time });
}

/** @param {FirstTry} first For each seventh of the tiles: whether the player was then well ahead of par, near it, or behind. */
function picture({ pace, par }) {
  if (!pace || !par) return "";
  const marks = pace.map((ms, index) => {
    const lead = (index + 1) / STRETCHES - ms / par;
    return lead > 0.05 ? "🟢" : lead >= -0.05 ? "🟨" : "🔻";
  });
  return marks.join("") + "✖️".repeat(STRETCHES - pace.length);
}

/**
 * It names no tile and no loop, so it spoils nothing.
 * @param {string} day
 * @param {string} url
 */
export function shareText(day, url) {
  const first = firstTries()[day];
  const [won, days] = [starsFor(first), first.isLate ? 0 : streak(day)];
  return [
    first.isLate
      ? phrase("Quickbones daily deal, {day}, played late", { day })
      : phrase("Quickbones daily deal, {day}", { day }),
    picture(first),
    ["★".repeat(won) + "☆".repeat(3 - won), first.ms && timeText(first.ms), againstPar(first)]
      .filter(Boolean)
      .join(" · "),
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
  return { day, isFirst, first, note: isVoid ? ended : isFirst ? againstPar(first) : practice };
}
