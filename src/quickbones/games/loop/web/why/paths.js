/** Tiles as lines between numbers, and paths along them. It is for one set, so no two tiles are alike. */

/** @typedef {[number, number]} Line */

/**
 * @typedef {object} Walk
 * @property {Line[]} lines Those that are left.
 * @property {number[]} path
 * @property {Line[]} loop The one that the last step closed, in ring order. Its lines are gone.
 * @property {boolean} isRefused Whether the last step had no line to follow.
 */

/** @type {(top: number) => Line[]} */
export function fullSet(top) {
  const numbers = Array.from({ length: top + 1 }, (_, number) => number);
  return numbers.flatMap((a) => numbers.slice(a).map((b) => /** @type {Line} */ ([a, b])));
}

/** @type {(one: Line, other: Line) => boolean} */
export const isSame = ([a, b], [c, d]) => (a === c && b === d) || (a === d && b === c);

/** @type {(lines: Line[], number: number) => number} How many halves show it. A double has two. */
export const countAt = (lines, number) => lines.flat().filter((each) => each === number).length;

/** @type {(lines: Line[], number: number) => number[]} */
export const neighbours = (lines, number) => lines.flatMap(([a, b]) => (a === number ? b : b === number ? a : []));

/** @type {(path: number[]) => Line[]} */
export const linesAlong = (path) => path.slice(1).map((to, index) => [path[index], to]);

/** @type {(lines: Line[]) => Walk} */
export const setOut = (lines) => ({ lines, path: [], loop: [], isRefused: false });

/** @type {(lines: Line[], loop: Line[]) => Walk} */
export const without = (lines, loop) => ({
  ...setOut(lines.filter((line) => !loop.some((each) => isSame(each, line)))),
  loop,
});

/**
 * A step to the number before goes back. One to any other number of the path closes a loop, and takes it away.
 * @param {Walk} walk
 * @param {number} number
 * @returns {Walk}
 */
export function step({ lines, path }, number) {
  const [still, last] = [setOut(lines), path.at(-1)];
  if (last === undefined) return countAt(lines, number) ? { ...still, path: [number] } : { ...still, isRefused: true };
  const hasLine = neighbours(lines, last).includes(number);
  if (number === path.at(-2) || (number === last && !hasLine)) return { ...still, path: path.slice(0, -1) };
  if (!hasLine) return { ...still, path, isRefused: true };
  if (!path.includes(number)) return { ...still, path: [...path, number] };
  return without(lines, linesAlong([...path.slice(path.indexOf(number)), number]));
}

/**
 * A path that visits no number twice.
 * @param {Line[]} lines
 * @param {number[]} path So far.
 * @param {number} goal
 * @returns {number[] | undefined}
 */
function pathTo(lines, path, goal) {
  const last = path[path.length - 1];
  if (last === goal) return path;
  for (const next of neighbours(lines, last)) {
    const found = !path.includes(next) && pathTo(lines, [...path, next], goal);
    if (found) return found;
  }
  return undefined;
}

/**
 * The loop that a line closes among others, or none.
 * @param {Line[]} others
 * @param {Line} line
 */
export function loopThrough(others, [a, b]) {
  const path = pathTo(others, [b], a);
  return path ? linesAlong([a, ...path]) : [];
}

/**
 * Any loop, or none if there is none.
 * @param {Line[]} lines
 */
export function someLoop(lines, random = Math.random) {
  const mixed = lines.map((line) => ({ line, key: random() })).sort((a, b) => a.key - b.key);
  const order = mixed.map(({ line }) => line);
  for (const line of order) {
    const loop = loopThrough(
      order.filter((each) => each !== line),
      line,
    );
    if (loop.length) return loop;
  }
  return [];
}
