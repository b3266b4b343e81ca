/**
 * Make a step within a screen, such as opening a review, one that the browser's Back button undoes.
 * @param {AbortSignal} signal
 * @param {() => void} undo
 */
export function stepIn(signal, undo) {
  history.pushState(null, "");
  const address = location.href;
  addEventListener("popstate", () => location.href === address && undo(), { once: true, signal });
}
