/** Players' names as boards show them, with pings and handicaps. */

import { h, redraw } from "../kit/dom.js";
import { phrase } from "../kit/wording.js";
import { botLabel } from "../state/people.js";
import { settingsText } from "./options.js";

/** @import { GameInfo, PlayerInfo } from "../protocol.js" */

/** @typedef {Pick<PlayerInfo, "name" | "bot"> & Partial<PlayerInfo>} Player A replay knows less than a live match. */

const HUES = [42, 200, 340, 130, 275, 18, 172, 75];

/**
 * @param {{ name: string, named?: boolean, bot: string | null }} person Made-up names of people differ only in a number.
 * @param {number} seat
 */
export function avatar({ name, named, bot }, seat) {
  const initial = named === false && !bot ? name.split(" ").at(-1)?.slice(0, 3) : [...name][0]?.toUpperCase();
  return h("span", {
    class: "avatar",
    "--hue": HUES[seat % HUES.length],
    "aria-hidden": true,
    "data-initial": initial,
  });
}

/**
 * @param {GameInfo} game
 * @param {import("../types.js").Options} options
 * @param {() => { players: Player[], pings: Record<string, number>, you?: number }} latest
 */
export function nameTags(game, options, latest) {
  /** @type {[seat: number, element: HTMLElement][]} */
  const tags = [];

  const name = (/** @type {number} */ seat) => latest().players[seat].name;
  const goesByYou = (/** @type {number} */ seat) => seat === latest().you && latest().players[seat].named === false;
  const label = (/** @type {number} */ seat) => (goesByYou(seat) ? phrase("You") : name(seat));

  /** @param {Player} player */
  function statusOf({ bot, member, connected, stand_in: standIn, bot_share: share }) {
    if (standIn) return phrase("bot standing in");
    if (bot) return botLabel(bot);
    if (share) return phrase("a bot stood in");
    const ms = latest().pings[member ?? -1];
    return connected === false ? phrase("away") : ms === undefined ? "" : phrase("{ms} ms", { ms });
  }

  /** @param {[number, HTMLElement]} tag */
  function draw([seat, element]) {
    const player = latest().players[seat];
    const own = Object.entries(options.handicaps).filter(([key]) => key.endsWith(`@${seat + 1}`));
    const handicap = settingsText(game, Object.fromEntries(own.map(([key, value]) => [key.split("@")[0], value])));
    const status = statusOf(player);
    redraw(element, [status, player.name, label(seat)], () => [
      avatar(player, seat),
      h("span", "words", h("bdi", "name", label(seat)), h("small", {}, handicap && h("b", {}, `${handicap} `), status)),
    ]);
  }

  return {
    name,
    label,
    goesByYou,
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
