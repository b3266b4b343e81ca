/** Players' names as boards show them, with pings and handicaps. */

import { h, redraw } from "../kit/dom.js";
import { settingsText } from "./options.js";

/** @import { BaseOptions, GameInfo, Player } from "../types.js" */

const UNNAMED = /^Player (\d+)$/;
const HUES = [42, 200, 340, 130, 275, 18, 172, 75];

/**
 * @param {string} name
 * @param {number} seat
 */
export function avatar(name, seat) {
  const initial = UNNAMED.exec(name)?.[1] ?? [...name][0]?.toUpperCase();
  return h("span", {
    class: "avatar",
    "--hue": HUES[seat % HUES.length],
    "aria-hidden": true,
    "data-initial": initial,
  });
}

/**
 * @param {GameInfo} game
 * @param {BaseOptions} options
 * @param {() => { players: Player[], pings: Record<string, number>, you?: number }} latest
 */
export function nameTags(game, options, latest) {
  /** @type {[seat: number, element: HTMLElement][]} */
  const tags = [];

  const name = (/** @type {number} */ seat) => latest().players[seat].name;
  const label = (/** @type {number} */ seat) =>
    seat === latest().you && UNNAMED.test(name(seat)) ? "You" : name(seat);

  /** @param {[number, HTMLElement]} tag */
  function draw([seat, element]) {
    const { players, pings } = latest();
    const { bot, member, connected, stand_in: standIn } = players[seat];
    const own = Object.entries(options.handicaps).filter(([key]) => key.endsWith(`@${seat + 1}`));
    const handicap = settingsText(game, Object.fromEntries(own.map(([key, value]) => [key.split("@")[0], value])));
    const ping = pings[member ?? -1];
    const link = connected === false ? "away" : ping === undefined ? "" : `${ping} ms`;
    const status = standIn ? "bot standing in" : bot ? `${bot} bot` : link;
    redraw(element, status, () => [
      avatar(name(seat), seat),
      h("span", "words", h("bdi", "name", label(seat)), h("small", {}, handicap && h("b", {}, `${handicap} `), status)),
    ]);
  }

  return {
    name,
    label,
    /** @param {number} seat */
    tag(seat) {
      const element = h("span", "tag");
      tags.push([seat, element]);
      draw([seat, element]);
      return element;
    },
    update: () => tags.forEach(draw),
  };
}
