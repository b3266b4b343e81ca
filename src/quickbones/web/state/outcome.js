/** What to say of a finished match, and what to offer after it. */

import { counted, listed, phrase } from "../kit/wording.js";

/** @import { Advice, Highlight, Outcome, ReplayPlayer, RoomInfo } from "../protocol.js" */

/** @typedef {{ name: string, bot_share?: number }} Credited */

const NAMED_WINNERS = 4;
const LISTED = 6;

/**
 * @param {Credited[]} players
 * @param {Outcome} outcome
 * @param {number | undefined} you The chair of a screen that has just one.
 */
export function verdict(players, { winners, scores }, you) {
  if (scores.length > 1 && winners.length === scores.length) return phrase("It’s a draw");
  if (!winners.length) return phrase("Nobody wins");
  const shares = winners.map((chair) => players[chair].bot_share ?? 0);
  const wasHelped = shares.some((share) => share > 0);
  if (winners.length > NAMED_WINNERS) {
    return counted("{count} player shares the win", "{count} players share the win", winners.length);
  }
  const others = winners.filter((chair) => chair !== you).map((chair) => players[chair].name);
  if (winners.length > 1) {
    const names = listed(others.length < winners.length ? [phrase("You"), ...others] : others);
    return wasHelped ? phrase("{names} win, with a bot’s help", { names }) : phrase("{names} win!", { names });
  }
  const [name] = others;
  if (shares[0] === 1) return name ? phrase("A bot wins for {name}", { name }) : phrase("A bot wins for you");
  if (wasHelped)
    return name ? phrase("{name} wins, with a bot’s help", { name }) : phrase("You win, with a bot’s help");
  return name ? phrase("{name} wins!", { name }) : phrase("You win!");
}

/** @param {Credited} player */
export function standInNote({ bot_share: share = 0 }) {
  if (!share) return "";
  if (share === 1) return phrase("A bot made every move");
  return phrase("A bot made {percent}% of the moves", { percent: Math.min(99, Math.max(1, Math.round(share * 100))) });
}

/**
 * The chairs that a stand-in was playing at a moment of the review.
 * @param {Pick<Highlight, "seats" | "entries">} moment
 * @param {ReplayPlayer[]} players
 */
export function stoodInFor({ seats, entries }, players) {
  return seats.filter((chair) =>
    players[chair].stand_ins?.some(({ start, end }) => start <= entries && (end == null || entries < end)),
  );
}

/**
 * @param {string} text The review's English, with `{0}`, `{1}`, ... for names.
 * @param {(index: number) => string | null} nameOf Null for the reader.
 */
export function withNames(text, nameOf) {
  return text.replace(/\{(\d+)\}(’s)?/g, (_, index, owns = "", at) => {
    const name = nameOf(Number(index));
    if (name !== null) return name + owns;
    if (owns) return at ? phrase("your") : phrase("Your");
    return at ? phrase("you") : phrase("You");
  });
}

/**
 * The rows of the result: the leaders, and this screen's own chairs.
 * @param {Outcome} outcome
 * @param {number[]} own
 */
export function ranking({ scores, winners }, own) {
  const order = scores.map((_, chair) => chair).sort((a, b) => scores[b] - scores[a]);
  return order
    .filter((chair, index) => index < LISTED || order.length <= LISTED + 2 || own.includes(chair))
    .map((chair) => ({
      chair,
      score: scores[chair],
      hasWon: winners.includes(chair),
      rank: 1 + scores.filter((score) => score > scores[chair]).length,
    }));
}

/**
 * A handicap is on offer only while everyone whom it names is seated for another match of the same game.
 * @param {RoomInfo} room
 * @param {Advice} handicap
 */
export function isStillOnOffer({ match, game, seats }, { text, settings }) {
  if (match?.game !== game) return false;
  const chairs = [
    ...Array.from(text.matchAll(/\{(\d+)\}/g), ([, chair]) => Number(chair)),
    ...Object.keys(settings).flatMap((key) => (key.includes("@") ? Number(key.split("@")[1]) - 1 : [])),
  ];
  return chairs.every((chair) => seats.some(({ id }) => id === match.players[chair]?.person));
}

/**
 * After a win over the server's bots, at a table that is not for friends.
 * @param {RoomInfo} room
 * @param {number[]} own
 * @param {string[]} levels
 */
export function harderBot({ format, match, seats }, own, levels) {
  if (format.invites || format.is_private || !own.some((chair) => match?.outcome?.winners.includes(chair))) return null;
  const seat = seats.find(({ bot, member }) => bot && member === null);
  const index = levels.indexOf(seat?.bot ?? "");
  return seat && index >= 0 && levels[index + 1] ? { id: seat.id, level: levels[index + 1] } : null;
}
