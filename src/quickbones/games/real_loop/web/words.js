/** What the board for real dominoes says. */

import { duration } from "../../../web/kit/speak.js";
import { counted, phrase, worded } from "../../../web/kit/wording.js";

/** @import { RealLoopOptions, RealLoopView } from "../../../web/protocol.js" */
/** @import { RealTable, State } from "./board.js" */

export const briefing = () => [
  phrase("One of you turns up a real tile on each beat."),
  phrase("See a double, or tiles that make a ring? Press your buzzer."),
  phrase("Show your loop, and tap how many tiles it has."),
];

/** @param {RealLoopView} view */
export const isYetToBegin = ({ beats, step, next_beat: nextBeat }) => !beats && !step && nextBeat === null;

/**
 * @param {RealTable} table
 * @param {State} state
 * @returns {[title: string, detail: string]}
 */
export function promptFor(table, { view, task }) {
  const { caller, ruling, penalty, tiles_left: left } = view;
  if (view.is_over) return [phrase("The game is over."), ""];
  if (ruling) return [worded(ruling.why), ""];
  if (caller !== null) {
    if (task === "check") return [phrase("Tap in the tiles"), phrase("Two numbers for each, in any order.")];
    if (task === "name") return [phrase("Who called first?"), ""];
    return [phrase("{name} calls Loop!", { name: table.name(caller) }), phrase("Show it. How many tiles are in it?")];
  }
  if (penalty) {
    const name = table.name(penalty.seat);
    if (!penalty.returned)
      return [phrase("No loop"), phrase("{name} has no pile to lose. Start the beat again.", { name })];
    return [
      phrase("{name} puts back a pile of {count}", { name, count: penalty.returned }),
      phrase("Shuffle it in with the face-down tiles, then start the beat."),
    ];
  }
  if (!left) return [phrase("Every tile is taken"), phrase("Finish the game, or undo a slip.")];
  const counts = counted("{count} tile is left. A beat is {time}.", "{count} tiles are left. A beat is {time}.", left, {
    time: duration(view.tempo),
  });
  if (view.next_beat !== null)
    return [
      phrase("Flip on the beat"),
      table.seats.length > 1 ? phrase("Press the name of whoever shouts “Loop!”") : counts,
    ];
  return isYetToBegin(view)
    ? [phrase("Shuffle the tiles face down"), phrase("A beat is {time}.", { time: duration(view.tempo) })]
    : [phrase("The beat has stopped"), counts];
}

/**
 * @param {RealLoopOptions} options
 * @param {RealLoopView} view
 * @param {number} seat
 */
export function tallyNote(options, { piles }, seat) {
  const sizes = piles.filter((pile) => pile.seat === seat).map(({ size }) => size);
  const delay = options.handicaps[`call_delay_ms@${seat + 1}`];
  return [sizes.join(" + "), delay && phrase("slowed {time}", { time: duration(delay) })].filter(Boolean).join(" · ");
}
