/** Where lanes and their tiles go. A lane's place depends only on its number, so a live end never moves. */

/** @import { Pose } from "../../../web/kit/tiles.js" */

const TARGET = 44;

/**
 * `depth` runs from the middle of the table to its owner's edge.
 * @typedef {{ columns: number, rows: number, width: number, pitch: number, left: number, half: number, head: number }} Grid
 */

/**
 * @param {number} width
 * @param {number} depth
 * @param {{ lanes: number, goal: number, head: number, kind: "plain" | "ends" | "upright" | "sideways" }} zone
 * `ends` shows only live ends. `upright` and `sideways` chains are live at both ends.
 * @returns {Grid}
 */
export function cutLanes(width, depth, { lanes, goal, head, kind }) {
  const roomy = width > 520;
  const narrowest = { plain: lanes < 12 ? TARGET : 56, ends: 84, upright: 56, sideways: roomy ? 280 : 116 }[kind];
  const columns = Math.max(1, Math.min(9, Math.floor(width / narrowest)));
  const most = Math.max(1, Math.floor(depth / (kind === "upright" ? 2 * TARGET : TARGET)));
  const wanted = kind === "upright" && columns > 6 ? 1 : Math.ceil(lanes / columns);
  const rows = Math.min(most, wanted);
  const pitch = Math.max(TARGET, depth / rows);
  const cell = Math.min(
    width / columns,
    kind === "sideways" ? 460 : Math.max(64, depth * 0.36, kind === "ends" ? 120 : 0),
  );
  const whole = Math.max(36, Math.min((depth - head) / Math.max(4, goal + 0.3), (pitch - head - 4) / 2));
  const half = {
    plain: Math.min(cell * 0.68, whole, pitch - head - 4),
    ends: Math.min(cell * 0.7, pitch - head - 8),
    upright: Math.min(cell * 0.62, Math.max(34, pitch / 7)),
    sideways: Math.min(pitch - 16, Math.max(34, cell / 7)),
  }[kind];
  return { columns, rows, width: cell, pitch, left: (width - columns * cell) / 2, half, head };
}

/**
 * @param {Grid} grid
 * @param {number} lane
 */
export function cellOf({ columns, width, pitch, left }, lane) {
  const turn = lane % columns;
  const column = Math.floor((columns - 1) / 2) + (turn % 2 ? (turn + 1) / 2 : -turn / 2);
  return { x: left + column * width, front: Math.floor(lane / columns) * pitch };
}

/**
 * A chain with one live end, from its lane's front. A long chain overlaps like roof tiles, the newest on top.
 * @param {Grid} grid
 * @param {number} count
 * @param {number} depth
 * @param {1 | -1} away The direction on screen from the front to the back.
 * @returns {Pose[]}
 */
export function lineUp({ half, head }, count, depth, away) {
  const step = Math.max(0, Math.min(2 * half + 1, (depth - head - 2 * half - 6) / Math.max(1, count - 1)));
  return Array.from({ length: count }, (_, index) => ({
    x: 0,
    y: away * (head + half + (count - 1 - index) * step),
    turn: -90 * away,
  }));
}

/**
 * A chain with two live ends, from its lane's middle. End 0 is at the top, or on the right.
 * @param {Grid} grid
 * @param {number} count
 * @param {boolean} sideways
 */
export function spreadOut({ half, width, pitch }, count, sideways) {
  const span = Math.min((count - 1) * (2 * half + 1), Math.max(0, (sideways ? width : pitch) - 2 * half - 12));
  /** @type {(along: number, turn: number) => Pose} */
  const pose = (along, turn) => (sideways ? { x: along, y: -4, turn } : { x: -4, y: -along, turn: turn - 90 });
  return {
    tiles: Array.from({ length: count }, (_, index) => pose(count > 1 ? (index / (count - 1) - 0.5) * span : 0, 0)),
    blocks: [1, -1].map((way) => ({ ...pose(way * (span / 2 + half * 0.55), 72), scale: 0.66 })),
  };
}
