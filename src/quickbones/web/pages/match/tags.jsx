/** Players' names as boards show them, with pings and handicaps. */

import { render } from "preact";
import { Avatar } from "../../kit/avatar.jsx";
import { colourOf } from "../../kit/looks.js";
import { prefs } from "../../kit/saved.js";
import { phrase } from "../../kit/wording.js";
import { LEVELS } from "../../state/night.js";
import { settingsText } from "../../state/options.js";
import { botLabel } from "../../state/people.js";
import { isLearner } from "../../state/situation.js";
import "./tags.css";

/** @import { GameInfo, PlayerInfo } from "../../protocol.js" */
/** @import { Options } from "../../types.js" */

/** @typedef {Pick<PlayerInfo, "name" | "bot" | "look"> & Partial<PlayerInfo>} Player A replay knows less than a live match. */
/** @typedef {{ players: Player[], pings: Record<string, number>, you?: number }} Cast */

/** From this round trip up, a player may feel the link, so it is shown unasked. */
const BAD_PING_MS = 200;

/** @param {number | undefined} ms */
export function pingText(ms) {
  return ms !== undefined && (prefs.pings || ms >= BAD_PING_MS) ? phrase("{ms} ms", { ms }) : "";
}

/**
 * "You", for a lone player who never gave a name.
 * @param {Cast} cast
 * @param {number} seat
 */
export function labelOf({ players, you }, seat) {
  return seat === you && players[seat].named === false ? phrase("You") : players[seat].name;
}

/**
 * Being slowed reads the same, whichever option does it.
 * @param {GameInfo} game
 * @param {Options} options
 * @param {number} seat
 */
function handicapText(game, options, seat) {
  if (isLearner(options, seat)) return LEVELS.learner();
  const entries = Object.entries(options.handicaps).filter(([key]) => key.endsWith(`@${seat + 1}`));
  const own = Object.fromEntries(entries.map(([key, value]) => [key.split("@")[0], value]));
  const isSlowed = own[game.handicap] > Reflect.get(options, game.handicap);
  if (isSlowed) delete own[game.handicap];
  return [isSlowed && phrase("slowed"), settingsText(game, own)].filter(Boolean).join(" · ");
}

/**
 * @param {Cast} cast
 * @param {number} seat
 */
function statusOf({ players, pings }, seat) {
  const { bot, member, connected, stand_in: standIn, bot_share: share } = players[seat];
  if (standIn) return phrase("bot standing in");
  if (bot) return botLabel(bot);
  if (share) return phrase("a bot stood in");
  return connected === false ? phrase("away") : pingText(pings[member ?? -1]);
}

/** @param {{ cast: Cast, seat: number, handicap: string }} props */
function Tag({ cast, seat, handicap }) {
  return (
    <>
      <Avatar of={cast.players[seat]} />
      <span class="words">
        <bdi class="name">{labelOf(cast, seat)}</bdi>
        <small>
          {handicap && <b>{`${handicap} `}</b>}
          {statusOf(cast, seat)}
        </small>
      </span>
    </>
  );
}

/**
 * The part of a board's `table` that is about people.
 * @param {GameInfo} game
 * @param {Options} options
 * @param {() => Cast} cast
 */
export function nameTags(game, options, cast) {
  /** @type {[seat: number, element: HTMLElement][]} */
  const tags = [];
  /** @param {[number, HTMLElement]} tag */
  const draw = ([seat, element]) =>
    render(<Tag cast={cast()} seat={seat} handicap={handicapText(game, options, seat)} />, element);
  return {
    label: (/** @type {number} */ seat) => labelOf(cast(), seat),
    colour: (/** @type {number} */ seat) => colourOf(cast().players[seat].look),
    /** @param {number} seat */
    avatar(seat) {
      const holder = document.createElement("span");
      render(<Avatar of={cast().players[seat]} />, holder);
      return /** @type {HTMLElement} */ (holder.firstElementChild);
    },
    /** @param {number} seat */
    tag(seat) {
      const element = Object.assign(document.createElement("span"), { className: "tag" });
      tags.push([seat, element]);
      draw([seat, element]);
      return element;
    },
    drawTags: () => tags.forEach(draw),
  };
}
