/** What a board knows beyond the server's view, and what follows from the two. It needs no DOM. */

/** @import { Seating, View } from "./types.js" */

/** Spread from left to right, for two to eight hands at one keyboard. */
const SHARED_KEYS = ["AL", "AGL", "ACML", "QZBMP", "QZCNMP", "QZCTNMP", "QZCRUNMP"];

export function newState() {
  return {
    /** Set by the first frame. Nothing is drawn before it. */
    view: /** @type {View} */ (/** @type {unknown} */ (undefined)),
    /** @type {number[]} Seats on this screen whose calls have had no answer yet. */
    calls: [],
    /** @type {number[]} Likewise, tiles. */
    taps: [],
    /** @type {string[]} Likewise, other controls. */
    presses: [],
    /** What has just happened. */
    news: "",
    /** Why this screen's last press did not count. */
    remark: "",
    /** @type {{ id: number, label: string } | null} The tile that the remark is about. */
    refused: null,
    /** The tile that bounced a moment ago. */
    bounced: -1,
    /** Whether the controls under the thumb have only just replaced others. */
    isPanelSettling: false,
    areTilesSettling: false,
    /** @type {number[]} What a lesson or a review points out. */
    marks: [],
    markedControl: "",
  };
}

/**
 * What the people at one screen do, and with which keys.
 * @param {Pick<Seating, "options" | "seats">} table
 */
export function rolesAt({ options, seats }) {
  const players = seats.filter((seat) => seat < options.seats);
  const flipper = { player: 0, judge: options.seats }[options.flipper] ?? -1;
  const flips = seats.includes(flipper);
  return {
    players,
    flipper,
    flips,
    judges: flips && options.flipper === "judge",
    /** One for each player, as far as they go. */
    callKeys: players.length > 1 ? [...SHARED_KEYS[Math.min(8, players.length) - 2]] : ["Space"],
    flipKey: players.length ? "F" : "Space",
  };
}

/**
 * Which controls lie under the thumb.
 * @param {Pick<Seating, "options" | "seats">} table
 * @param {View | undefined} view
 */
export function panelFor(table, view) {
  if (view?.build && table.seats.includes(view.build.seat)) return "tools";
  return view?.dispute?.closed && rolesAt(table).judges ? "ruling" : "buzzers";
}

/**
 * The seat on this screen that builds, or may be about to: its first taps can come before the call is answered.
 * @param {number[]} seats
 * @param {Pick<ReturnType<typeof newState>, "view" | "calls">} state
 */
export function builderAt(seats, { view, calls }) {
  const callers = view.build ? [view.build.seat] : [...(view.dispute?.shouts ?? []).map(({ seat }) => seat), ...calls];
  return callers.find((seat) => seats.includes(seat));
}

/**
 * @param {Seating["options"]} options
 * @param {"build_ms" | "call_delay_ms"} name
 * @param {number} seat
 */
export function optionFor(options, name, seat) {
  return Number(options.handicaps[`${name}@${seat + 1}`] ?? options[name]);
}

/**
 * A small table keeps its seat order. A crowd shows its leaders, and this screen's players.
 * @param {number[]} scores
 * @param {number[]} own
 * @param {number} room
 */
export function seatsToShow(scores, own, room) {
  const seats = scores.map((_, seat) => seat);
  if (seats.length <= room) return seats;
  const byScore = (/** @type {number} */ a, /** @type {number} */ b) => scores[b] - scores[a];
  const mine = own.filter((seat) => seat < scores.length).slice(0, room - 1);
  const leaders = seats.filter((seat) => !mine.includes(seat)).sort(byScore);
  return [...mine, ...leaders.slice(0, room - mine.length)].sort(byScore);
}

/** @param {string} name About how many ordinary letters wide it is, so that a long one can be set smaller. */
export function lettersIn(name) {
  return [...name].reduce((sum, each) => sum + (each > "\u2e7f" ? 1.8 : /[\p{Lu}mw]/u.test(each) ? 1.4 : 1), 0);
}
