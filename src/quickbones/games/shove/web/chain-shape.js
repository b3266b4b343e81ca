/** Fitting a chain into its room. Live ends keep their size, and other tiles shrink, but none is ever squashed. */

/** Below this scale, tiles that lie end to end are too thin to count. */
const LEAST_IN_LINE = 0.42;
/** The side of the smallest half that still looks like one, in pixels. */
const LEAST_HALF = 10;
const MOST_WHEN_FOLDED = 0.6;

/** @typedef {import("../../../web/kit/tiles.js").Pose} Pose From the back of the chain, which points along x. */
/** @typedef {{ half: number, width: number, room: number, ends: number }} Space */
/** @typedef {{ kind: "line" | "stack" | "abreast", scale: number }} Way */

/**
 * Tiles lie end to end if they can. Otherwise they lie crosswise in a stack, or side by side.
 * @param {number} count
 * @param {number} room
 * @param {Space} space
 * @returns {Way}
 */
function wayFor(count, room, { half, width }) {
  const line = Math.min(1, room / (2 * half * count));
  if (line >= LEAST_IN_LINE) return { kind: "line", scale: line };
  const across = Math.min(width - 6, 1.4 * half);
  const stack = Math.min(room / (half * count), across / (2 * half), MOST_WHEN_FOLDED);
  const abreast = Math.min(room / (2 * half), across / (half * count), MOST_WHEN_FOLDED);
  // A stack grows longer with each tile, which is worth a little size.
  return stack >= 0.8 * abreast ? { kind: "stack", scale: stack } : { kind: "abreast", scale: abreast };
}

/**
 * @param {number} count
 * @param {number} from
 * @param {Way} way
 * @param {number} half
 * @returns {{ poses: Pose[], depth: number }}
 */
function lay(count, from, { kind, scale }, half) {
  const side = half * scale;
  const poses = Array.from({ length: count }, (_, index) => {
    if (kind === "abreast") return { x: from + side, y: (index - (count - 1) / 2) * side, scale };
    if (kind === "line") return { x: from + (2 * index + 1) * side, y: 0, scale };
    return { x: from + (index + 0.5) * side, y: 0, scale, turn: index % 2 ? -90 : 90 };
  });
  return { poses, depth: side * { line: 2 * count, stack: count, abreast: count && 2 }[kind] };
}

/**
 * Where there is no room even for its end tiles, the whole chain is small, and each live end is shown again, magnified.
 * @param {number} length
 * @param {number} most The length that would fill the room. Shorter chains have its scale, so that they look shorter.
 * @param {Space} space
 * @returns {{ poses: Pose[], extent: number, isMagnified: boolean }} A pose for each tile.
 */
export function shapeOf(length, most, space) {
  const { half, room, ends } = space;
  const [endTiles, longest] = [Math.min(ends, length), Math.max(most, length)];
  const inner = wayFor(Math.max(1, longest - ends), room - ends * 2 * half, space);
  const isWhole = length > ends ? inner.scale * half >= LEAST_HALF : endTiles * 2 * half <= room;
  if (!isWhole) {
    const { poses, depth } = lay(length, (ends - 1) * half, wayFor(longest, room - ends * half, space), half);
    return { poses, extent: depth + ends * half, isMagnified: true };
  }
  const behind = endTiles > 1 ? [{ x: half, y: 0 }] : [];
  const { poses, depth } = lay(length - endTiles, behind.length * 2 * half, inner, half);
  const extent = depth + endTiles * 2 * half;
  return { poses: [...behind, ...poses, { x: extent - half, y: 0 }], extent, isMagnified: false };
}
