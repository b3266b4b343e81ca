/** One position of a run, on the board of a real game. */

import { inputKind } from "../../../../web/kit/input.js";
import { phrase } from "../../../../web/kit/wording.js";
import { nameTags } from "../../../../web/pages/match/tags.jsx";
import { board } from "../board.js";

/** @import { ShovePosition, ShoveRun } from "../../../../web/protocol.js" */

/**
 * @param {import("../../../../web/types.js").Game} game
 * @param {ShoveRun["options"]} options
 * @param {ShovePosition} position
 * @param {(chain: number) => void} answer
 * @param {AbortSignal} signal
 */
export function positionBoard(game, options, { view }, answer, signal) {
  const names = [phrase("You"), phrase("Rival")];
  const players = names.map((name, seat) => ({ name, bot: null, look: { colour: seat, emblem: seat } }));
  const made = board({
    options,
    facts: game.facts,
    seats: [0],
    viewpoint: 0,
    mode: "play",
    isLesson: false,
    input: inputKind(),
    name: (seat) => names[seat],
    ...nameTags(game, options, () => ({ players, pings: {} })),
    async act(_, action) {
      if (action.type !== "play") return { code: "run", message: phrase("Play on a chain of four.") };
      answer(action.chain);
      return null;
    },
    now: () => 0,
    isCovered: () => false,
    onCover() {},
    signal,
  });
  made.element.classList.add("one-position");
  // Once it is in the page, and has a size.
  queueMicrotask(() => {
    made.show({ type: "frame", seq: 0, at: 0, now: 0, events: [], view });
    made.element.focus({ preventScroll: true });
  });
  return made;
}
