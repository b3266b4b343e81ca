/** Who is who in a room, as one screen sees it. */

import { counted, listed, phrase, translated } from "../kit/wording.js";
import { isResting, takesTurns, turnText } from "./night.js";

/** @import { AnswerKnock, AnswerReclaim, KnockInfo, MemberInfo, PersonInfo, PlayerInfo, RoomInfo } from "../protocol.js" */

/** @typedef {NonNullable<MemberInfo["rights"]>[number]} Right */
/** @typedef {ReturnType<typeof selfAt>} Self */
/** @typedef {{ text: string, brief: string, yes: AnswerKnock | AnswerReclaim }} Asking */

/**
 * @param {RoomInfo} room
 * @param {number} me
 */
export function selfAt(room, me) {
  const { role = "watch", rights = [] } = room.members.find(({ id }) => id === me) ?? {};
  const people = room.people.filter(({ member }) => member === me).sort((a, b) => a.id - b.id);
  const players = room.match?.players ?? [];
  const chairs = players.flatMap(({ member }, chair) => (member === me ? chair : []));
  return {
    me,
    role,
    may: (/** @type {Right} */ right) => rights.includes(right),
    people,
    ids: people.map(({ id }) => id),
    /** @type {PersonInfo | undefined} Whose browser this is: the first to have come on it. */
    person: people[0],
    isSeated: people.some(({ place }) => place === "seated"),
    chairs,
    /** The chair that is called "you", on a screen that has just one. */
    you: chairs.length === 1 ? chairs[0] : undefined,
    /** No other screen plays in the match. */
    playsAlone: players.every(({ member }) => member === null || member === me),
    /** Someone else belongs to the table, whether or not they are connected. */
    hasCompany: room.people.some(({ member }) => member !== null && member !== me),
  };
}

/**
 * A TV can be the host, and has no name.
 * @param {RoomInfo} room
 */
export function hostName(room) {
  return room.leader === null ? undefined : room.people.find(({ member }) => member === room.leader)?.name;
}

/**
 * What happens next to a screen that is not playing, and whether it can ask for a seat.
 * @param {RoomInfo} room
 * @param {Self} self
 */
export function standing(room, { people, ids, isSeated, me }) {
  const line = room.people.filter(({ place }) => place === "waiting");
  const number = 1 + line.findIndex(({ member }) => member === me);
  const isBarred = people.some(({ barred }) => barred);
  const asked = room.people.find(({ id }) => id === room.reclaims.find(({ member }) => member === me)?.id);
  const words = () => {
    if (asked && room.host === null)
      return phrase("No host is here to agree. After an hour with no host, you can take {name}’s place yourself.", {
        name: asked.name,
      });
    if (asked) return phrase("The host has been asked to give you {name}’s place.", { name: asked.name });
    if (takesTurns(room) && (isSeated || number)) return turnText(room, ids);
    if (isSeated) return room.match ? phrase("You play in the next game.") : "";
    if (number === 1) return phrase("You are next in line, and will be seated when there is room.");
    if (number) return phrase("You are number {number} in line for a seat.", { number });
    if (isBarred) return phrase("The host has taken your seat. You can watch until they let you back.");
    return people.length ? phrase("You are watching.") : "";
  };
  return {
    text: words(),
    isWaiting: number > 0,
    isReclaiming: Boolean(asked),
    mayAskForSeat: !isSeated && !number && !isBarred && !asked && !room.format.is_private,
  };
}

/**
 * @param {RoomInfo} room
 * @param {number | null} member
 */
export function isTv(room, member) {
  return room.members.some(({ id, role }) => id === member && role === "tv");
}

/**
 * For the host, beside the button that starts a game without them.
 * @param {RoomInfo} room
 */
export function leftOut(room) {
  const away = room.people.filter(({ id }) => room.passed_over.includes(id)).map(({ name }) => name);
  if (away.length > 3)
    return counted(
      "{count} person is away, and will miss this game.",
      "{count} people are away, and will miss this game.",
      away.length,
    );
  if (away.length) return phrase("Away, and missing this game: {names}.", { names: listed(away) });
  const names = room.people.filter(({ place, connected }) => place === "waiting" && connected).map(({ name }) => name);
  if (!names.length || takesTurns(room)) return "";
  return names.length > 3
    ? counted("{count} person has no seat in this game.", "{count} people have no seat in this game.", names.length)
    : phrase("This game has no seat for {names}.", { names: listed(names) });
}

/**
 * The people whom this screen could say that it is, those who are away first.
 * @param {RoomInfo} room
 * @param {Self} self
 */
export function reclaimable(room, { me, people }) {
  if (people.some(({ barred }) => barred)) return [];
  return room.people
    .filter(({ member, bot, barred }) => member !== null && member !== me && !bot && barred !== "table")
    .filter(({ member }) => !isTv(room, member))
    .sort((a, b) => Number(a.connected) - Number(b.connected));
}

/**
 * The knocks, and the requests for a place, that this screen can answer.
 * @param {RoomInfo} room
 * @param {Self} self
 * @returns {Asking[]}
 */
export function requestsToAnswer(room, self) {
  return self.may("manage_people")
    ? [...reclaims(room, self), ...room.knocks.map((knock) => knocking(knock, room.people))]
    : [];
}

/**
 * @param {KnockInfo} knock
 * @param {PersonInfo[]} people
 * @returns {Asking}
 */
export function knocking({ id, name, person }, people = []) {
  const yes = /** @type {const} */ ({ type: "answer_knock", id, agree: true });
  if (person) {
    const text = phrase("Someone says they are {name}, on another screen. Give them that place?", { name });
    return { text, brief: phrase("Is this {name}?", { name }), yes };
  }
  const text = name ? phrase("Let {name} in?", { name }) : phrase("Someone is knocking. Let them in?");
  const wasRemoved = people.some((each) => each.barred === "table" && each.name === name);
  return { text: wasRemoved ? phrase("{name} was removed. Let them in anyway?", { name }) : text, brief: text, yes };
}

/**
 * @param {RoomInfo} room
 * @param {Self} self
 * @returns {Asking[]}
 */
function reclaims(room, self) {
  return room.reclaims.flatMap(({ member, id }) => {
    const name = room.people.find((person) => person.id === id)?.name;
    const asker = room.people.find((person) => person.member === member)?.name;
    if (!name) return [];
    const text =
      member === self.me
        ? phrase("You are the host for now. Take {name}’s place?", { name })
        : asker
          ? phrase("{asker} says they are {name}, on another screen. Give them that place?", { asker, name })
          : phrase("Another screen asks for {name}’s place. Give it to them?", { name });
    return {
      text,
      brief: phrase("Is this {name}?", { name }),
      yes: { type: "answer_reclaim", member, id, agree: true },
    };
  });
}

/**
 * The small print under a name in a list of people.
 * @param {RoomInfo} room
 * @param {PersonInfo} person
 * @param {number} me
 */
export function personNotes(room, { id, member, bot, connected, place, barred }, me) {
  const isOut = barred === "table";
  const shares = room.people.some((other) => other.member === member && other.id < id);
  return [
    bot ? botLabel(bot) : member === me && (shares ? phrase("on this screen") : phrase("you")),
    member !== null && !connected && !isOut && phrase("away"),
    member !== null && member === room.leader && !shares && phrase("host"),
    place === "waiting" && connected && !takesTurns(room) && phrase("waiting for a seat"),
    isResting(room, [{ id }]) && phrase("on a break"),
    place === "watching" && !barred && (isTv(room, member) ? phrase("the TV") : phrase("watching")),
    barred === "seat" && phrase("may only watch"),
    isOut && phrase("removed"),
  ].filter((note) => note !== false);
}

/** @param {string} level The ladder's bots have a number after theirs, as in "easy+2", which is not for players. */
export function botTitle(level) {
  return translated(level.replace(/\+\d+$/, ""), "bot");
}

/** @param {string} level */
export function botLabel(level) {
  return phrase("{level} bot", { level: botTitle(level) });
}

/**
 * Whether a chair needs a stand-in. The server's own bots have no screen, and are never away.
 * @param {PlayerInfo} player
 */
export function isUnattended({ member, bot, connected, stand_in }) {
  return (member !== null || !bot) && !connected && !stand_in;
}
