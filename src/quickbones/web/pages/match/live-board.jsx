/** Joins a game's hand-drawn board to a match in play. Frames go straight to the board, and not through the page. */

import { useLayoutEffect, useRef } from "preact/hooks";
import { Drawn } from "../../kit/drawn.jsx";
import { useLife } from "../../kit/hooks.js";
import { isDialogOpen } from "../../state/dialogs.js";
import { useVisit } from "../table/use-visit.js";
import { Paints } from "./paints.js";
import { nameTags } from "./tags.jsx";

/** @import { TipInfo } from "../../protocol.js" */
/** @import { Board, Game, Seating } from "../../types.js" */
/** @import { Cast } from "./tags.jsx" */

/** @typedef {{ board: Board, drawTags: () => void, onCover: (() => void)[], paints: Paints, tip: TipInfo | null }} Mounted */

/**
 * @param {object} props
 * @param {Game} props.game
 * @param {Seating} props.seating
 * @param {Cast} props.cast
 * @param {number} props.opens When play opens, on the match's clock.
 * @param {"pause" | "count" | undefined} props.cover
 * @param {boolean} props.isInert
 */
export function LiveBoard(props) {
  const { game, seating, cover, isInert } = props;
  const visit = useVisit();
  // The board outlives this drawing of the page, and reads these later.
  const latest = useRef(props);
  latest.current = props;
  const mounted = useRef(/** @type {Mounted | null} */ (null));

  /** @param {AbortSignal} signal */
  function make(signal) {
    const [paints, onCover] = [new Paints(), /** @type {(() => void)[]} */ ([])];
    const { drawTags, ...people } = nameTags(game, seating.options, () => latest.current.cast);
    const board = game.play.board({
      ...seating,
      ...people,
      name: (seat) => latest.current.seating.name(seat),
      act: (seat, action) => visit.send({ type: "act", seat, action, ...paints.timing() }),
      now: () => Math.max(visit.now(), latest.current.opens),
      isCovered: () => latest.current.cover !== undefined,
      onCover: (listener) => onCover.push(listener),
      signal,
    });
    mounted.current = { board, drawTags, onCover, paints, tip: null };
    visit.listen(signal, {
      frame(frame, isFresh) {
        board.show(isFresh && !document.hidden ? frame : { ...frame, events: [] });
        paints.note(frame.seq);
      },
    });
    return board.element;
  }

  // A board is made for one set of chairs and one mode, and either can change in mid-match.
  const madeFor = [seating.seats, seating.mode];
  const shown = useRef(/** @type {Board | null} */ (null));
  const focus = () => isDialogOpen() || mounted.current?.board.element.focus({ preventScroll: true });
  useLayoutEffect(() => {
    if (!mounted.current) return;
    const { board, drawTags, paints } = mounted.current;
    const { frame, tip, link } = visit.state;
    if (shown.current !== board) {
      shown.current = board;
      if (frame) board.show({ ...frame, now: visit.now(), events: [] });
      focus();
    }
    if (tip && tip !== mounted.current.tip) board.mark(tip.marks, tip.control);
    mounted.current.tip = tip;
    if (link === "down") paints.forget();
    drawTags();
  });
  useLife([cover !== undefined], () => {
    for (const listener of mounted.current?.onCover ?? []) listener();
  });
  // After a closing dialog has given the focus back.
  useLife(
    [cover === "pause", isDialogOpen()],
    () => cover === "pause" || Promise.resolve().then(() => queueMicrotask(focus)),
  );
  return <Drawn class="holder" of={madeFor} make={make} inert={isInert} />;
}
