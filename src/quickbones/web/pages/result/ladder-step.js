/** The ladder of bots, as a result tells of it. */

import { phrase } from "../../kit/wording.js";
import { standingAt } from "../../state/ladder.js";
import { isLadderGame, rungPlayed } from "../../state/progress.js";

/**
 * After a game that "Play" began: where the player now stands, and the bot to change to, if any.
 * @param {import("../../protocol.js").RoomInfo} room
 * @param {import("../../protocol.js").GameInfo} game
 * @param {number[]} own
 */
export function ladderStep(room, game, own) {
  const rung = room.format.invites ? -1 : rungPlayed(room, game, own);
  const id = room.seats.find(({ bot }) => bot)?.id;
  if (rung < 0 || id === undefined) return null;
  if (!isLadderGame(room, game)) {
    const words = phrase("Only the usual game, with no handicap, counts for the ladder.");
    return { words, beaten: null, change: null, mayEvenOut: true };
  }
  const { beaten, next } = standingAt(game);
  const winners = room.match?.outcome?.winners ?? [];
  const [hasWon, hasLost] = [own[0], 1 - own[0]].map((chair) => winners.length === 1 && winners[0] === chair);
  const [isTop, params] = [rung === game.ladder.length - 1, { rung: rung + 1, rungs: game.ladder.length }];
  const won = isTop ? phrase("You have beaten the top bot!") : phrase("You beat bot {rung} of {rungs}.", params);
  const label = next > rung ? phrase("Next bot") : phrase("Easier bot");
  return {
    words: hasWon ? won : phrase("That was bot {rung} of {rungs}.", params),
    beaten,
    change: next === rung ? null : { id, bot: game.ladder[next], label, isUp: next > rung },
    /** Beyond either end of the ladder, only a handicap can make a close game. */
    mayEvenOut: hasWon ? isTop : hasLost && rung === 0,
  };
}
