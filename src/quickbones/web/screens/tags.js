/** Players' names as boards show them, with pings and handicaps. */

import { h, redraw } from "../kit/dom.js";
import { avatar, colourOf } from "../kit/looks.js";
import { prefs } from "../kit/saved.js";
import { duration } from "../kit/speak.js";
import { phrase } from "../kit/wording.js";
import { botLabel } from "../state/people.js";
import { settingsText } from "./options.js";

/** @import { GameInfo, PlayerInfo } from "../protocol.js" */

/** @typedef {Pick<PlayerInfo, "name" | "bot" | "look"> & Partial<PlayerInfo>} Player A replay knows less than a live match. */

/** From this round trip up, a player may feel the link, so it is shown unasked. */
const BAD_PING_MS = 200;

/** @param {number | undefined} ms */
export function pingText(ms) {
  return ms !== undefined && (prefs.pings || ms >= BAD_PING_MS) ? phrase("{ms} ms", { ms }) : "";
}

/**
 * Being slowed reads as it does in the lobby, whichever option does it.
 * @param {GameInfo} game
 * @param {import("../types.js").Options} options
 * @param {number} seat
 */
function handicapText(game, options, seat) {
  const entries = Object.entries(options.handicaps).filter(([key]) => key.endsWith(`@${seat + 1}`));
  const own = Object.fromEntries(entries.map(([key, value]) => [key.split("@")[0], value]));
  const slowed = own[game.handicap] - Reflect.get(options, game.handicap);
  if (slowed > 0) delete own[game.handicap];
  const parts = [slowed > 0 && phrase("slowed {time}", { time: duration(slowed) }), settingsText(game, own)];
  return parts.filter(Boolean).join(" · ");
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
    return connected === false ? phrase("away") : pingText(latest().pings[member ?? -1]);
  }

  /** @param {[number, HTMLElement]} tag */
  function draw([seat, element]) {
    const player = latest().players[seat];
    const handicap = handicapText(game, options, seat);
    const status = statusOf(player);
    redraw(element, [status, player.name, label(seat)], () => [
      avatar(player),
      h("span", "words", h("bdi", "name", label(seat)), h("small", {}, handicap && h("b", {}, `${handicap} `), status)),
    ]);
  }

  return {
    name,
    label,
    goesByYou,
    colour: (/** @type {number} */ seat) => colourOf(latest().players[seat].look),
    avatar: (/** @type {number} */ seat) => avatar(latest().players[seat]),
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
