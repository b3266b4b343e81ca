/** A night's standings, as a list. */

import { h } from "../../kit/dom.js";
import { avatar, colourOf } from "../../kit/looks.js";
import { animate, SPRING } from "../../kit/motion.js";
import { duration } from "../../kit/speak.js";
import { counted, phrase } from "../../kit/wording.js";
import { knockoutWinner, LEVELS } from "../../state/night.js";
import { botLabel } from "../../state/people.js";

/** @import { RoomInfo, Standing } from "../../protocol.js" */

/** @param {RoomInfo} room */
export function rankingRule(room) {
  return knockoutWinner(room)
    ? phrase("The knockout decides the places, not the points.")
    : phrase("Each game you play scores 1 to 10: the more rivals you beat, the more.");
}

/**
 * @param {Standing[]} rows
 * @param {{ room?: RoomInfo, own?: number[] }} at With a room it is tonight's, and shows the last game's points.
 */
export function standingsList(rows, { room, own = [] } = {}) {
  const most = Math.max(1, ...rows.map(({ points }) => points));
  const items = rows.map(({ who, rank, points, latest, wins }, index) => {
    const bar = h("i", { class: "bar", "--share": points / most });
    if (room)
      animate(bar, { scale: [`${(points - latest) / (points || 1)} 1`, "1 1"] }, 900, {
        delay: index * 40,
        easing: SPRING,
      });
    const notes = [
      who.bot && botLabel(who.bot),
      wins > 0 && counted("{count} win", "{count} wins", wins),
      ...(room ? levelNotes(room, who.id) : []),
    ];
    return h(
      "li",
      { class: own.includes(who.id) ? "own" : "", "--colour": colourOf(who.look) },
      bar,
      h("span", { class: "rank", role: "img", "aria-label": phrase("Place {rank}", { rank }) }, rank),
      avatar(who),
      h("span", "who", h("bdi", {}, who.name), h("small", {}, notes.filter(Boolean).join(" · "))),
      room && h("small", "latest", latest > 0 && phrase("+{points}", { points: latest })),
      h("strong", "points", points),
    );
  });
  return h("ol", { class: "standings", "aria-label": phrase("Standings") }, items);
}

/**
 * @param {RoomInfo} room
 * @param {number} id
 */
export function levelNotes({ people, seats }, id) {
  const level = people.find((person) => person.id === id)?.level ?? "easygoing";
  const slowed = seats.find((seat) => seat.id === id)?.slowed_ms;
  return [level !== "easygoing" && LEVELS[level](), slowed && phrase("slowed {time}", { time: duration(slowed) })];
}

/** @param {RoomInfo} room All that tonight's list is drawn from. */
export function standingsData({ night, people, seats }) {
  return [
    night.standings,
    night.bracket.at(-1),
    people.map(({ level }) => level),
    seats.map(({ slowed_ms: ms }) => ms),
  ];
}
