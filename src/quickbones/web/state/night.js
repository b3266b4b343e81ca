/** A night, as one screen sees it. */

import { counted, listed, phrase } from "../kit/wording.js";

/** @import { Face, PersonInfo, RoomInfo, Standing } from "../protocol.js" */

/** @type {Record<PersonInfo["level"], () => string>} */
export const LEVELS = {
  learner: () => phrase("Learner"),
  easygoing: () => phrase("Easygoing"),
  keen: () => phrase("Keen"),
  sharp: () => phrase("Sharp"),
};

const RUNNERS = { all: 32, leaders: 10 };

/** @param {RoomInfo} room */
export const hasTv = (room) => room.members.some(({ role }) => role === "tv");

/** @param {RoomInfo} room */
export const takesTurns = (room) => room.night.rota !== "together";

/** @param {RoomInfo} room Whether other games go on, or will start by themselves, when this screen's ends. */
export const isSideBySide = ({ night, matches }) =>
  night.is_running || (matches.length > 1 && matches.some(({ is_over: isOver }) => !isOver));

/** @param {RoomInfo} room */
export const runningArena = ({ night }) => (night.is_running ? night.arena : null);

/**
 * @param {RoomInfo} room
 * @param {{ id: number }[]} people
 */
export const isResting = (room, people) => people.some(({ id }) => runningArena(room)?.resting.includes(id));

/**
 * Someone who is away, and whose tie could otherwise begin.
 * @param {RoomInfo} room
 */
export function awaitedInKnockout({ night, people, matches }) {
  const ready = night.bracket.flat().filter(({ sides, winner }) => winner === null && sides.every(Boolean));
  const isDue = (/** @type {number} */ id) =>
    ready.some(({ sides }) => sides.some((side) => side?.id === id)) &&
    !matches.some((match) => match.people.includes(id));
  return people.find(({ id, connected }) => !connected && isDue(id));
}

/** @param {RoomInfo} room Whether a knockout has begun, and has no winner yet. */
export const isMidKnockout = (room) => room.night.bracket.flat().some(({ match }) => match) && !knockoutWinner(room);

/** @param {RoomInfo} room */
export const entrants = (room) => room.people.filter(({ place }) => place !== "watching");

/**
 * Those who are here to play, and are in neither the standings nor the bracket yet.
 * @param {RoomInfo} room
 */
export function newcomers(room) {
  const { standings, bracket } = room.night;
  const faces = [...standings.map(({ who }) => who), ...(bracket[0] ?? []).flatMap(({ sides }) => sides)];
  const known = new Set(faces.map((face) => face?.id));
  return entrants(room).filter(({ id, connected }) => connected && !known.has(id));
}

/**
 * @param {RoomInfo} room
 * @param {number} id
 */
export function levelNote({ people, seats }, id) {
  const level = people.find((person) => person.id === id)?.level ?? "easygoing";
  if (level !== "easygoing") return LEVELS[level]();
  const seat = seats.find((each) => each.id === id);
  return seat?.slowed_ms ? phrase("slowed") : Object.keys(seat?.handicaps ?? {}).length > 0 && phrase("handicap");
}

/**
 * Two friends are offered a rematch, and a gathering the standings. Someone leaving does not change a result's buttons.
 * @param {RoomInfo} room
 */
export function isGathering(room) {
  const isMany = [entrants(room), room.match?.players ?? []].some((all) => all.filter(({ bot }) => !bot).length > 2);
  return room.format.invites && (takesTurns(room) || hasTv(room) || isMany);
}

/**
 * @param {RoomInfo} room
 * @returns {Face | undefined}
 */
export function knockoutWinner({ night }) {
  const final = night.bracket.at(-1)?.[0];
  return final?.sides.find((side) => side && side.id === final.winner) ?? undefined;
}

/**
 * @param {RoomInfo} room
 * @param {number[]} ids
 */
function namesOf(room, ids) {
  return ids.flatMap((id) => room.people.find((person) => person.id === id)?.name ?? []);
}

/**
 * @param {RoomInfo} room
 * @param {number} index Among the line-ups.
 */
export function lineUpText(room, index) {
  const names = namesOf(room, room.night.line_ups[index] ?? []);
  if (!names.length || room.night.side_by_side) return "";
  if (index === 0 || (names.length === 2 && room.night.rota === "knockout")) return rivalsText(names);
  return phrase("{names} against the winner", { names: listed(names) });
}

/** @param {string[]} names */
export function rivalsText(names) {
  return names.length === 2 ? phrase("{first} against {second}", { first: names[0], second: names[1] }) : listed(names);
}

/**
 * @param {RoomInfo} room
 * @param {number[]} own
 */
export function arenaTurnText(room, own) {
  const arena = runningArena(room);
  if (!arena) return "";
  if (room.night.is_paused) return phrase("The host has paused the game.");
  if (!arena.left_ms) return phrase("Time! The last games are finishing.");
  if (!own.length) return "";
  return own.some((id) => arena.resting.includes(id))
    ? phrase("You are taking a break.")
    : phrase("Your next game is coming…");
}

/**
 * When this screen's people play, under a rota.
 * @param {RoomInfo} room
 * @param {number[]} own
 */
export function turnText(room, own) {
  const { line_ups: lineUps, bracket, side_by_side: allAtOnce, arena } = room.night;
  if (arena) return arenaTurnText(room, own);
  const turn = lineUps.findIndex((people) => people.some((id) => own.includes(id)));
  const isLive = Boolean(room.match && !room.match.outcome);
  if (turn > 1 && !allAtOnce)
    return counted("Your turn comes after {count} game.", "Your turn comes after {count} games.", turn);
  if (turn === 1 && !allAtOnce)
    return isLive ? phrase("You play next, after this game.") : phrase("You play after the next game.");
  if (turn >= 0) {
    const rivals = namesOf(
      room,
      lineUps[turn].filter((id) => !own.includes(id)),
    );
    if (rivals.length === 1) return phrase("You play next, against {name}.", { name: rivals[0] });
    return allAtOnce ? phrase("Your next game is coming…") : phrase("You play next.");
  }
  if (own.includes(knockoutWinner(room)?.id ?? -1)) return phrase("You won the knockout!");
  if (!bracket[0]?.some(({ sides }) => sides.some((side) => side && own.includes(side.id)))) {
    return phrase("This knockout has no place left. You are in the next.");
  }
  return room.night.is_running
    ? phrase("You are out of the knockout.")
    : phrase("You are out of the knockout. Cheer the others on!");
}

/**
 * An arena's standings, with those who have no result yet. Of a large crowd the server tells only the leaders.
 * @param {RoomInfo} room
 * @returns {Standing[]}
 */
export function runners(room) {
  const { standings } = room.night;
  const blank = { rank: standings.length + 1, points: 0, latest: 0, games: 0, wins: 0 };
  const others = entrants(room).filter(({ id, connected }) => connected && !standings.some(({ who }) => who.id === id));
  const rows = [...standings, ...others.map((who) => ({ ...blank, who }))];
  return rows.length > RUNNERS.all ? rows.slice(0, RUNNERS.leaders) : rows;
}

/**
 * The leaders, and this screen's own people.
 * @template {Pick<Standing, "who">} Row
 * @param {Row[]} rows
 * @param {number[]} own
 * @param {number} most
 */
export function leadersAndOwn(rows, own, most) {
  return rows.filter(({ who }, index) => index < most || own.includes(who.id));
}
