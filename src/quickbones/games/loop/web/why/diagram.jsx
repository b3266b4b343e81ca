/** One moment of a review as dots and lines, with the loops that were there and that nobody took. */

import { useState } from "preact/hooks";
import { Button } from "../../../../web/kit/button.jsx";
import { phrase } from "../../../../web/kit/wording.js";
import { Dots, TileRow } from "./dots.jsx";

/** @import { Tile, View } from "../types.js" */
/** @import { Line } from "./paths.js" */

/** @type {(tiles: Tile[]) => Line[]} Turns tiles that are in ring order, so that their touching halves match. */
function endToEnd(tiles) {
  return tiles.map(([, a, b], index) => {
    const [, ...next] = tiles[(index + 1) % tiles.length];
    const isTurned = tiles.length === 2 ? index === 1 && b === next[1] : !next.includes(b);
    return isTurned ? [b, a] : [a, b];
  });
}

/**
 * @param {object} props
 * @param {import("../../../../web/protocol.js").ReplaySummary} props.summary
 * @param {import("../../../../web/types.js").Frame} props.frame
 * @param {number[]} props.marks The loop that the review points out. It comes first.
 */
export function Diagram({ summary, frame: { view, seq }, marks }) {
  const { top } = /** @type {import("../types.js").Options} */ (summary.options);
  const [turns, setTurns] = useState(0);
  const tiles = /** @type {View} */ (view).spots.filter((tile) => tile !== null);
  const isMarked = (/** @type {number[]} */ ids) =>
    ids.length === marks.length && ids.every((id) => marks.includes(id));
  const missed = (summary.review.missed ?? [])
    .filter(({ start, end }) => start <= seq && seq < end)
    .map(({ tiles }) => tiles)
    .sort((a, b) => Number(isMarked(b)) - Number(isMarked(a)) || b.length - a.length);
  const addsMarks =
    marks.length > 0 && marks.every((id) => tiles.some((tile) => tile[0] === id)) && !missed.some(isMarked);
  const loops = addsMarks ? [marks, ...missed] : missed;
  const index = turns % Math.max(1, loops.length);
  const loop = endToEnd((loops[index] ?? []).flatMap((id) => tiles.filter((tile) => tile[0] === id)));
  const number = missed.indexOf(loops[index]) + 1;
  const caption = number
    ? phrase("Missed loop {number} of {total}", { number, total: missed.length })
    : phrase("This moment’s loop");
  return (
    <div class={`diagram ${top > 9 ? "big-set" : ""}`}>
      <div class="square">
        <Dots top={top} lines={tiles.map(([, a, b]) => [a, b])} lit={loop} />
      </div>
      <TileRow lines={loop} isChain />
      <Button kind="plain" disabled={loops.length < 2} onClick={() => setTurns(index + 1)}>
        {loops.length ? caption : phrase("No missed loop to show here")}
      </Button>
    </div>
  );
}
