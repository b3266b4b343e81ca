/** Which of a side's chains are in view, and in which cell. A chain keeps its cell for as long as it can. */

/** @import { Chain } from "./types.js" */

/** In place of a chain's id: the button that brings the hidden chains into view. */
export const MORE = -1;

/**
 * @typedef {object} Slots
 * @property {number} columns
 * @property {(number | null)[]} cells Row by row.
 * @property {number[]} hidden In the order in which they will be shown.
 * @property {Map<number, number>} lengths As they were last time.
 */

/** @type {(columns: number, rows: number) => Slots} */
export function emptySlots(columns, rows) {
  return { columns, cells: Array(columns * rows).fill(null), hidden: [], lengths: new Map() };
}

/**
 * A hidden chain comes into view when a cell is free, when it is one short, or when it outgrows one that shows.
 * @param {Slots} before
 * @param {Chain[]} chains
 * @param {number} goal
 * @returns {Slots}
 */
export function fillSlots(before, chains, goal) {
  const { columns } = before;
  const lengths = new Map(chains.map(({ id, tiles }) => [id, tiles.length]));
  const lengthOf = (/** @type {number | null} */ id) => (id === MORE ? goal + 1 : (lengths.get(id ?? MORE) ?? 0));
  const isFull = chains.length > before.cells.length;
  const cells = before.cells.map((id) => (id !== null && (id === MORE ? isFull : lengths.has(id)) ? id : null));
  // The cell of its own lane is the same on every screen.
  for (const { id, lane } of chains)
    if (lane < columns && cells[lane] === null && !cells.includes(id)) cells[lane] = id;
  const waiting = [...new Set([...before.hidden, ...lengths.keys()])].filter((id) => lengths.has(id));
  const shortestCell = () => cells.map(lengthOf).lastIndexOf(Math.min(...cells.map(lengthOf)));
  /** A chain that must share a lane takes the one with the shortest chain, which needs its room least. */
  const freeCell = () => {
    const crowding = cells.map((id, cell) => (id === null ? lengthOf(cells[cell - columns] ?? null) : Infinity));
    const row = Math.floor(cells.indexOf(null) / columns) * columns;
    return crowding.indexOf(Math.min(...crowding.slice(row, row + columns)), row);
  };

  for (const id of waiting.filter((each) => !cells.includes(each)).sort((a, b) => lengthOf(b) - lengthOf(a))) {
    const hasGrown = lengthOf(id) !== before.lengths.get(id);
    const isUrgent = lengthOf(id) >= goal - 1;
    if (cells.includes(null)) cells[freeCell()] = id;
    else if ((isUrgent || hasGrown) && lengthOf(id) > lengthOf(cells[shortestCell()])) cells[shortestCell()] = id;
    else if (isUrgent && cells.includes(MORE)) cells[cells.indexOf(MORE)] = id;
  }
  if (isFull && !cells.includes(MORE) && lengthOf(cells[shortestCell()]) < goal - 1) cells[shortestCell()] = MORE;
  return { columns, cells, hidden: waiting.filter((id) => !cells.includes(id)), lengths };
}

/**
 * Hidden chains take the places of others, though never of one that is one short.
 * @param {Slots} slots
 * @param {number} goal
 * @returns {Slots}
 */
export function showMore({ columns, cells, hidden, lengths }, goal) {
  const queue = [...hidden];
  const leaving = cells
    .filter((id) => id !== null && (lengths.get(id) ?? goal) < goal - 1)
    .reverse()
    .slice(0, hidden.length);
  const next = cells.map((id) => (leaving.includes(id) ? /** @type {number} */ (queue.shift()) : id));
  return { columns, cells: next, hidden: [...queue, .../** @type {number[]} */ (leaving)], lengths };
}
