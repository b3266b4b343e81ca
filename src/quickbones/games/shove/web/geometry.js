/** Where panels, cells and tiles go. A cell's place depends only on the panel's size, so a live end never moves. */

const TARGET = 44;
const MIDDLE = 28;
/** The least depth that leaves a player their name and a row of chains. */
const OWN_DEPTH = 112;
const KEY_CAP = 24;
const MARGIN = 3;

/**
 * - `duel`: two sides face each other.
 * - `even`: everyone has a panel of one size, for a TV.
 * - `grid`: the player has the whole near edge, and the rivals share the far one.
 * - `list`: the same on a phone, where each rival has a row.
 * @typedef {{ style: "duel" | "even" | "grid" | "list", columns: number, near: number, farHeight: string }} Layout
 * `near` counts the panels at the near edge, and `farHeight` is a CSS track size.
 */

/**
 * @param {number} width
 * @param {number} height
 * @param {number} sides
 * @param {boolean} isSeated
 * @returns {Layout}
 */
export function layOutTable(width, height, sides, isSeated) {
  const rivals = sides - 1;
  if (sides === 2) return { style: "duel", columns: 1, near: 1, farHeight: "1fr" };
  if (width >= 760 && height >= 480) {
    const columns = Math.ceil(sides / 2);
    if (!isSeated) return { style: "even", columns, near: sides - columns, farHeight: "1fr" };
    if (rivals < 5) return { style: "grid", columns: rivals, near: 1, farHeight: "1fr" };
    return { style: "grid", columns: Math.ceil(rivals / 2), near: 1, farHeight: "1.8fr" };
  }
  const mostRows = Math.max(1, Math.floor((height - MIDDLE - OWN_DEPTH) / TARGET));
  const columns = Math.ceil(rivals / mostRows);
  const rows = Math.ceil(rivals / columns);
  const share = (height - MIDDLE - Math.max(OWN_DEPTH, height * 0.38)) / rows;
  return { style: "list", columns, near: 1, farHeight: `${rows * Math.floor(clamp(TARGET, share, 104))}px` };
}

/**
 * A `plain` chain has one live end. `upright` and `sideways` ones have two.
 * @typedef {"plain" | "upright" | "sideways"} Kind
 * @typedef {{ kind: Kind, wanted: number, hasKeys: boolean, isController: boolean, largest: number }} Shape
 */

/**
 * Depth runs from the middle of the table to its owner's edge. `half` is the side of a live end.
 * @typedef {object} Grid
 * @property {Kind} kind
 * @property {number} columns
 * @property {number} rows
 * @property {number} width Of a cell.
 * @property {number} pitch The depth of a cell.
 * @property {number} left
 * @property {number} head The room in front of a live end.
 * @property {number} half
 */

/**
 * Of the grids that hold the most of the wanted chains, the one with the largest ends.
 * @param {number} width
 * @param {number} depth
 * @param {Shape} shape
 * @returns {Grid}
 */
export function cutPanel(width, depth, shape) {
  const { kind, wanted } = shape;
  const narrowest = kind === "sideways" ? 2 * TARGET : TARGET;
  const mostColumns = Math.max(1, Math.floor(width / narrowest));
  const mostRows = Math.max(1, Math.floor(depth / (kind === "upright" ? 2 * TARGET : TARGET)));
  const grids = Array.from({ length: mostRows }, (_, index) => {
    const rows = index + 1;
    const columns = Math.min(mostColumns, Math.ceil(wanted / rows));
    const pitch = depth / rows;
    const head = shape.hasKeys && kind === "plain" && pitch >= 72 ? KEY_CAP : MARGIN;
    const half = Math.floor(Math.min(shape.largest, halfFor(width / columns, pitch - head, depth, shape)));
    // A second row costs every chain its full length, so it has to gain something.
    const merit = Math.min(wanted, rows * columns) * 1000 + half * 0.93 ** rows;
    return { rows, columns, pitch, head, half, merit };
  });
  const { rows, pitch, head, half, ...best } = grids.reduce((a, b) => (b.merit > a.merit ? b : a));
  const widest = kind === "sideways" ? width : Math.max(60, half * (shape.hasKeys && kind === "upright" ? 2 : 1.45));
  const columns = Math.max(best.columns, Math.floor(width / widest));
  const cell = Math.min(width / columns, widest);
  return { kind, columns, rows, width: cell, pitch, left: (width - columns * cell) / 2, head, half };
}

/**
 * @param {number} width Of a cell.
 * @param {number} room The cell's depth behind its head.
 * @param {number} depth Of the panel.
 * @param {Shape} shape
 */
function halfFor(width, room, depth, { kind, isController }) {
  /** @type {(along: number, across: number) => number} */
  const twoEnded = (along, across) => Math.min(across - 8, Math.max(Math.min(34, (along - 24) / 2), along / 5));
  if (kind === "upright") return twoEnded(room, width);
  if (kind === "sideways") return twoEnded(width, room);
  const roomy = isController ? room / 1.7 : Math.min(room / 2.3, Math.max(40, depth / 4.4));
  return Math.min(width * 0.84, Math.max(Math.min(34, room - 15), roomy));
}

/**
 * Cells fill from the middle out, and from the front back.
 * @param {Grid} grid
 * @param {number} slot
 */
export function cellOf({ columns, width, pitch, left }, slot) {
  const turn = slot % columns;
  const column = Math.floor((columns - 1) / 2) + (turn % 2 ? (turn + 1) / 2 : -turn / 2);
  return { x: left + column * width, front: Math.floor(slot / columns) * pitch };
}

/**
 * Live ends keep their size, and the halves between or behind them are squeezed into what room there is.
 * @param {Grid} grid
 * @param {number} length
 * @param {number} longest The length that has to fit.
 * @param {boolean} isDeep Whether the rows behind are free.
 * @returns {{ body: number, squeeze: number }} The size of all that is not live, and the scale of each half of it.
 */
export function bodyOf({ kind, width, pitch, rows, head, half }, length, longest, isDeep) {
  const ends = kind === "plain" ? 1 : 2;
  const along = { plain: pitch * (isDeep ? rows : 1) - head, upright: pitch - MARGIN, sideways: width - MARGIN }[kind];
  const room = Math.max(4, along - ends * half - MARGIN);
  const halves = (/** @type {number} */ count) => 2 * count - ends;
  const most = Math.max(3, longest);
  const even = Math.min(half, room / halves(most)) * halves(length);
  // From two tiles up, the body carries the count.
  const least = Math.min(19, room * 0.9);
  const body = length < 2 ? even : Math.max(even, least + ((room - least) * (length - 2)) / (most - 2));
  const fitted = Math.min(body, half * halves(length));
  return { body: fitted, squeeze: fitted / half / Math.max(1, halves(length)) };
}

/** @type {(low: number, value: number, high: number) => number} */
export const clamp = (low, value, high) => Math.max(low, Math.min(value, high));
