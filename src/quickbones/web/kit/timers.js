/**
 * A timer that ends with its signal.
 * @param {AbortSignal} signal
 * @param {number} ms
 * @param {() => void} run
 */
export function later(signal, ms, run) {
  return setTimeout(() => signal.aborted || run(), ms);
}

/**
 * The same, but it runs from when the page has next been painted. On a slow phone that is much later than now.
 * @param {AbortSignal} signal
 * @param {number} ms
 * @param {() => void} run
 */
export function laterThanPaint(signal, ms, run) {
  /** @type {(count: number) => number} */
  const afterFrames = (count) => (count ? requestAnimationFrame(() => afterFrames(count - 1)) : later(signal, ms, run));
  afterFrames(3);
}
