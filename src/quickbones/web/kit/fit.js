/** Making words and pictures as large as their box allows. */

/**
 * Sets `--fit` on a box, as great as lets its one child fit its height. The box's styles say what that scales.
 * @param {HTMLElement} box
 * @param {number} least
 * @param {number} most
 * @returns {boolean} Whether it fits.
 */
export function fitHeight(box, least, most) {
  const content = /** @type {HTMLElement} */ (box.firstElementChild);
  const fitsAt = (/** @type {number} */ scale) => {
    box.style.setProperty("--fit", `${scale}`);
    return content.offsetHeight <= box.clientHeight;
  };
  if (fitsAt(most)) return true;
  let [low, high] = [least, most];
  while (high - low > 0.03) {
    const middle = (low + high) / 2;
    if (fitsAt(middle)) low = middle;
    else high = middle;
  }
  return fitsAt(low);
}

/**
 * For `--letters`, from which a style sheet can size text so that no word is broken. An m or a w is half as wide again.
 * @param {string} text
 */
export function longestWord(text) {
  return Math.max(...text.split(/[\s-]/).map((word) => word.length + 1 + (word.match(/[mw]/gi)?.length ?? 0) / 2));
}
