/** Where panels and cells go. A cell's place depends only on the panel's size, so a target never moves. */

const TARGET = 44;
const MIDDLE = 28;
/** The least depth that leaves a player their name and a row of chains. */
const OWN_DEPTH = 112;
const KEY_CAP = 24;
const MARGIN = 3;
/** In front of a live end, for the arrow that points at the rival. */
const ARROW = 8;
/** How many chains get a lane to themselves. Most rounds have no more. */
const USUAL_CHAINS = { narrow: 7, flanks: 9 };

/**
 * - `duel`: two sides face each other, from the top and the bottom.
 * - `flanks`: the same from the left and the right, which gives a wide screen room for whole chains.
 * - `even`: everyone has a panel of one size, for a TV.
 * - `grid`: the player has the whole near edge, and the rivals share the far one.
 * - `list`: the same on a phone, where each rival has a row.
 * @typedef {"duel" | "flanks" | "even" | "grid" | "list"} Style
 * @typedef {{ style: Style, columns: number, near: number, farHeight: string }} Layout
 * `near` counts the panels at the near edge, and `farHeight` is a CSS track size.
 */

/**
 * @param {number} width
 * @param {number} height
 * @param {{ sides: number, isSeated: boolean, isAcross: boolean }} table
 * @returns {Layout}
 */
export function layOutTable(width, height, { sides, isSeated, isAcross }) {
  const rivals = sides - 1;
  if (sides === 2) {
    const isWide = width >= Math.max(860, height) && height >= 400;
    return { style: isWide && !isAcross ? "flanks" : "duel", columns: 1, near: 1, farHeight: "1fr" };
  }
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
 *
 * @typedef {object} Needs
 * @property {Kind} kind
 * @property {Style} style
 * @property {number} wanted How many chains should be in view.
 * @property {number} goal
 * @property {number} longestGoal Of any side, since all have tiles of one size.
 * @property {number} keys How many key caps each end has.
 * @property {number} largest The most that `half` may be.
 */

/**
 * A column is a lane that runs from its owner's edge, at the back, to the middle of the table, at the front.
 * @typedef {object} Grid
 * @property {Kind} kind
 * @property {number} columns
 * @property {number} rows
 * @property {number} width Of a cell.
 * @property {number} pitch The depth of a cell.
 * @property {number} left
 * @property {number} head The room that is kept in front of a live end.
 * @property {number} half The side of a live end.
 */

/**
 * Of the grids that hold the most of the wanted chains, the one with the largest ends.
 * @param {number} width
 * @param {number} depth
 * @param {Needs} needs
 * @returns {Grid}
 */
export function cutPanel(width, depth, needs) {
  const { kind, style, wanted, goal, longestGoal, keys } = needs;
  const mostColumns = Math.max(1, Math.floor(width / (kind === "sideways" ? 2 * TARGET : TARGET)));
  const mostRows = Math.max(1, Math.floor(depth / (kind === "upright" ? 2 * TARGET : TARGET)));
  const usual = style === "flanks" ? Math.min(2 * longestGoal, USUAL_CHAINS.flanks) : USUAL_CHAINS.narrow;
  const grids = Array.from({ length: mostRows }, (_, index) => {
    const rows = index + 1;
    const columns = Math.min(mostColumns, Math.max(kind === "plain" ? usual : 1, Math.ceil(wanted / rows)));
    const pitch = depth / rows;
    const head = headFor(pitch, needs);
    const half = Math.floor(Math.min(needs.largest, halfFor(width / columns, pitch - head, depth - head, needs)));
    // A second row costs a chain its full length whenever its lane is shared, so it has to gain something.
    const merit = Math.min(wanted, rows * columns) * 1000 + half * 0.93 ** rows;
    return { rows, columns, head, half, merit };
  });
  const { rows, head, half, ...best } = grids.reduce((a, b) => (b.merit > a.merit ? b : a));
  const spacing = keys && kind === "upright" ? 2 : style === "flanks" ? 1.15 : 1.45;
  const widest = kind === "sideways" ? width : Math.max(style === "flanks" ? TARGET : 60, half * spacing);
  const columns = Math.max(best.columns, Math.floor(width / widest));
  const cell = Math.min(width / columns, widest);
  // Lanes are no longer than the goal needs, so that a chain that is one short has come right up to the middle.
  const needed = Math.max((2 * goal - 2) * half + Math.max(half, head + MARGIN), rows * (2.5 * half + head));
  const pitch = (kind === "plain" ? Math.min(depth, needed) : depth) / rows;
  return { kind, columns, rows, width: cell, pitch, left: (width - columns * cell) / 2, head, half };
}

/** @type {(pitch: number, needs: Needs) => number} */
function headFor(pitch, { kind, style, keys }) {
  if (kind !== "plain" || pitch < 72) return MARGIN;
  if (keys && style === "flanks") return ARROW + (keys > 1 ? 2.4 : 1.6) * KEY_CAP;
  return ARROW + (pitch >= 48 + keys * KEY_CAP ? keys * KEY_CAP : 0);
}

/**
 * @param {number} width Of a cell.
 * @param {number} room The cell's depth behind its head.
 * @param {number} lane The same for a whole lane.
 * @param {Needs} needs
 */
function halfFor(width, room, lane, { kind, style, longestGoal }) {
  /** @type {(along: number, across: number) => number} */
  const twoEnded = (along, across) => Math.min(across - 8, Math.max(Math.min(34, (along - 24) / 2), along / 5.1));
  if (kind === "upright") return twoEnded(room, width);
  if (kind === "sideways") return twoEnded(width, room);
  const ofWholeTiles = (lane - MARGIN) / (2 * longestGoal - (style === "flanks" ? 1.3 : 2));
  const hasRoom = (style === "flanks" || style === "duel") && ofWholeTiles >= TARGET;
  const roomy = Math.min(room / 2.3, hasRoom ? ofWholeTiles : Math.max(40, lane / 4.4));
  return Math.min(width * 0.9, Math.max(Math.min(34, room - 15), roomy));
}

/**
 * Cells fill from the middle out. A plain chain starts at the back, and a later one may stand in front of it.
 * @param {Grid} grid
 * @param {number} slot
 */
export function cellOf({ kind, columns, rows, width, pitch, left }, slot) {
  const [turn, row] = [slot % columns, Math.floor(slot / columns)];
  const column = Math.floor((columns - 1) / 2) + (turn % 2 ? (turn + 1) / 2 : -turn / 2);
  return { x: left + column * width, front: (kind === "plain" ? rows - 1 - row : row) * pitch };
}

/**
 * How long a chain may be drawn. A plain one also has the free cells in front of it.
 * @param {Grid} grid
 * @param {number} slot
 * @param {(number | null)[]} cells
 */
export function roomAt({ kind, columns, width, pitch, head }, slot, cells) {
  if (kind !== "plain") return (kind === "upright" ? pitch : width) - 2 * MARGIN;
  let span = 1;
  while (cells[slot + span * columns] === null) span++;
  return span * pitch - head - MARGIN;
}

/** @type {(low: number, value: number, high: number) => number} */
export const clamp = (low, value, high) => Math.max(low, Math.min(value, high));
