/** What the host does next, between games. */

import { phrase } from "../../kit/wording.js";
import { awaitedInKnockout, knockoutWinner, lineUpText, takesTurns } from "../../state/night.js";
import { hostName, leftOut } from "../../state/people.js";

/** @import { GameInfo, RoomInfo, SeatInfo } from "../../protocol.js" */

/**
 * @typedef {object} Step
 * @property {"gather" | "start" | "crowd" | "walk_over" | "finish"} kind
 * @property {SeatInfo} [absent] Whom a knockout could go on without.
 * @property {string} remark The one thing that is most worth saying beside it.
 * @property {boolean} isProblem Whether that stands in the way.
 */

/**
 * @param {RoomInfo} room
 * @param {Pick<GameInfo, "presets">} game
 * @returns {Step}
 */
export function nextStep(room, game) {
  const champion = knockoutWinner(room);
  if (champion) {
    return { kind: "finish", remark: phrase("{name} wins the knockout!", { name: champion.name }), isProblem: false };
  }
  const absent = room.night.rota === "knockout" ? room.seats.find(({ connected }) => !connected) : undefined;
  if (absent) return { kind: "walk_over", absent, remark: "", isProblem: false };
  const isSolo = game.presets.find(({ name }) => name === room.preset)?.seats === 1;
  const isShort = room.seats.length < 2 && !isSolo && !takesTurns(room);
  if (isShort) return { kind: "gather", remark: leftOut(room), isProblem: false };
  if (room.night.suggested && !room.problem && room.members.length > 1) {
    return { kind: "crowd", remark: leftOut(room) || phrase("That is a crowd for one table."), isProblem: false };
  }
  const names = lineUpText(room, 0);
  const remark = room.problem ?? (leftOut(room) || (names && phrase("Next: {names}", { names })));
  return { kind: "start", remark, isProblem: room.problem !== null };
}

/** @param {RoomInfo} room What everyone else is told meanwhile. */
export function waitingForHost(room) {
  const [name, awaited] = [hostName(room), room.night.is_running && awaitedInKnockout(room)];
  if (awaited) return phrase("Waiting for {name}, who is away…", { name: awaited.name });
  return name ? phrase("Waiting for {name} to start…", { name }) : phrase("Waiting for the host to start…");
}
