/** What to say of a finished match, and what to offer after it. */

import { counted, listed, phrase, phraseAs } from "../kit/wording.js";
import { botLabel } from "./people.js";

/** @import { Handicap, Outcome, RoomInfo } from "../protocol.js" */
/** @import { Table } from "../types.js" */

/** @typedef {{ name: string, bot_share?: number, absent?: boolean }} Credited */

const NAMED_WINNERS = 4;
const LISTED = 6;

/**
 * @param {Credited[]} players
 * @param {Outcome} outcome
 * @param {number | undefined} you The chair of a screen that has just one.
 */
export function verdict(players, { winners, scores, reason }, you) {
  if (scores.length === 1) return reason === "quiet" ? phrase("Not cleared") : phrase("Cleared");
  if (winners.length === scores.length) return phrase("It’s a draw");
  if (!winners.length) return phrase("Nobody wins");
  const shares = winners.map((chair) => players[chair].bot_share ?? 0);
  const wasHelped = shares.some((share) => share > 0);
  if (winners.length > NAMED_WINNERS) {
    return counted("{count} player shares the win", "{count} players share the win", winners.length);
  }
  const others = winners.filter((chair) => chair !== you).map((chair) => players[chair].name);
  if (winners.length > 1) {
    const isOurs = others.length < winners.length;
    const names = listed(isOurs ? [phrase("You"), ...others] : others);
    if (isOurs && wasHelped) return phraseAs("you among them", "{names} win, with a bot’s help", { names });
    if (isOurs) return phraseAs("you among them", "{names} win!", { names });
    return wasHelped ? phrase("{names} win, with a bot’s help", { names }) : phrase("{names} win!", { names });
  }
  const [name] = others;
  if (shares[0] === 1) return name ? phrase("A bot wins for {name}", { name }) : phrase("A bot wins for you");
  if (wasHelped)
    return name ? phrase("{name} wins, with a bot’s help", { name }) : phrase("You win, with a bot’s help");
  return name ? phrase("{name} wins!", { name }) : phrase("You win!");
}

/**
 * The bracket has the last word on a knockout's match: a stand-in puts nobody out, whatever the score.
 * @param {Pick<RoomInfo, "match" | "night">} room
 * @param {number | undefined} you
 * @returns {{ winner: number, headline: string } | null} No headline where the usual one is right.
 */
export function tieResult({ match, night }, you) {
  const tie = night.bracket.flat().find((each) => each.match === match?.id);
  if (!tie || !match?.outcome) return null;
  const winner = match.players.findIndex(({ person }) => person === tie.winner);
  const { name } = match.players[winner];
  if (tie === night.bracket.at(-1)?.[0]) {
    const headline = winner === you ? phrase("You won the knockout!") : phrase("{name} wins the knockout!", { name });
    return { winner, headline };
  }
  if (`${match.outcome.winners}` === `${winner}`) return { winner, headline: "" };
  return { winner, headline: winner === you ? phrase("You go through") : phrase("{name} goes through", { name }) };
}

/**
 * One line for a list of past games.
 * @param {string} game Its title.
 * @param {Pick<import("./played.js").PlayedMatch, "winners" | "own">} match
 */
export function pastResult(game, { winners, own }) {
  if (own?.players === 1)
    return own.hasWon ? phrase("{game}: cleared", { game }) : phrase("{game}: not cleared", { game });
  // After a walkover, the scores need not show who won.
  const isPlain = own && (winners.length !== 1 || Math.sign(own.scores[0] - own.scores[1]) === (own.hasWon ? 1 : -1));
  if (own?.rival && isPlain) {
    const params = { game, name: own.rival, own: own.scores[0], other: own.scores[1] };
    if (winners.length !== 1) return phrase("{game}: you drew with {name} {own}–{other}", params);
    return own.hasWon
      ? phrase("{game}: you beat {name} {own}–{other}", params)
      : phrase("{game}: {name} beat you {other}–{own}", params);
  }
  if (own?.hasWon) return phrase("{game}: you won", { game });
  return winners.length ? phrase("{game}: {names} won", { game, names: listed(winners) }) : game;
}

/**
 * What to say under a name, if a bot did any of the playing.
 * @param {Credited & { bot: string | null }} player
 */
export function botNote(player) {
  return player.bot ? botLabel(player.bot) : standInNote(player);
}

/** @param {Credited} player */
export function standInNote({ bot_share: share = 0, absent }) {
  if (!share) return absent ? phrase("away") : "";
  if (share === 1) return phrase("A bot made every move");
  return phrase("A bot made {percent}% of the moves", { percent: Math.min(99, Math.max(1, Math.round(share * 100))) });
}

/**
 * The rows of the result, best first: a player each, or a team. Equals share a rank.
 * Of a crowd, only the leaders and this screen's own chairs are listed.
 * @param {Pick<Outcome, "scores" | "winners">} outcome
 * @param {number[]} own
 * @param {number[][]} teams
 */
export function ranking({ scores, winners }, own, teams = scores.map((_, chair) => [chair])) {
  const rows = teams.map((chairs) => ({ chairs, score: scores[chairs[0]], hasWon: winners.includes(chairs[0]) }));
  /** @type {(a: (typeof rows)[0], b: (typeof rows)[0]) => number} The rules may break a tie of scores. */
  const compare = (a, b) => Number(b.hasWon) - Number(a.hasWon) || b.score - a.score;
  return rows
    .sort(compare)
    .filter(({ chairs }, index) => index < LISTED || rows.length <= LISTED + 2 || chairs.some((c) => own.includes(c)))
    .map((row) => ({ ...row, rank: 1 + rows.findIndex((each) => compare(each, row) === 0) }));
}

/**
 * Whether this screen may be lying flat between rivals.
 * @param {Pick<Table, "seats" | "input">} table
 * @param {number[][]} teams
 */
export function isBetweenRivals({ seats, input }, teams = []) {
  return input === "touch" && seats.length > 1 && !teams.some((team) => seats.every((seat) => team.includes(seat)));
}

/**
 * A handicap is on offer only while everyone whom it names is seated for another match of the same game.
 * @param {RoomInfo} room
 * @param {Pick<Handicap, "seats">} handicap
 */
export function isStillOnOffer({ match, game, seats }, handicap) {
  if (match?.game !== game) return false;
  return handicap.seats.every((chair) => seats.some(({ id }) => id === match.players[chair]?.person));
}
