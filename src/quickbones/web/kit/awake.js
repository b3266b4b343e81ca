/** Keeping the screen on during play. */

/**
 * Plain http has no wake lock, and a low battery may refuse one. The game works without.
 * @param {AbortSignal} signal
 */
export function keepAwake(signal) {
  /* eslint-disable floor/js -- Tested for. */
  const request = () =>
    navigator.wakeLock?.request("screen").then(
      (lock) => (signal.aborted ? lock.release() : signal.addEventListener("abort", () => lock.release())),
      () => {},
    );
  request();
  document.addEventListener("visibilitychange", () => document.hidden || request(), { signal });
}
