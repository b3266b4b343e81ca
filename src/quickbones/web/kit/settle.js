/**
 * A control that has just arrived under a finger ignores presses for a moment, and is dimmed meanwhile.
 *
 * A press can bring that about: it opens a dialog, or moves a list, and the second half of a double tap lands on
 * something else. `guardDoubleTaps` catches all such cases. So can news from the server, and whoever draws that news
 * calls `settle`. Boards are left alone, because there two quick taps are two moves.
 */

const SETTLE_MS = 450;
const CONTROLS = "button, a, summary, select, input, label";
/** A second tap lands near the first, not on it. */
const SPREAD = [
  [0, 0],
  [-14, 0],
  [14, 0],
  [0, -14],
  [0, 14],
];

/** @type {Set<Element>} */
const settling = new Set();

/**
 * @param {Element} control
 * @param {(free: () => void) => void} schedule
 */
function hold(control, schedule) {
  if (settling.has(control)) return;
  const free = () => {
    settling.delete(control);
    control.removeAttribute("aria-disabled");
  };
  settling.add(control);
  schedule(free);
  if (!(control instanceof HTMLDialogElement)) control.setAttribute("aria-disabled", "true");
}

/** @param {Element} element One whose controls have just appeared, unasked. */
export function settle(element) {
  // From their painting, or a slow screen would spend the moment before anyone had seen them.
  const painted = new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
  const schedule = (/** @type {() => void} */ free) => painted.then(() => setTimeout(free, SETTLE_MS));
  for (const control of element.querySelectorAll(CONTROLS)) hold(control, schedule);
}

/** @param {EventTarget | null} target A dialog itself is hit on its backdrop, which closes it. */
function controlOf(target) {
  if (!(target instanceof Element) || target.closest(".board")) return null;
  return target instanceof HTMLDialogElement ? target : target.closest(CONTROLS);
}

/** @param {{ x: number, y: number }} point */
function controlsNear({ x, y }) {
  return SPREAD.flatMap(([dx, dy]) => controlOf(document.elementFromPoint(x + dx, y + dy)) ?? []);
}

/** @param {Element} control One that is drawn again with the same key is the same control. */
const identityOf = (control) => control.getAttribute("data-key") ?? control;

export function guardDoubleTaps() {
  /** @type {{ x: number, y: number, known: Set<unknown>, until: number }[]} Each with what lay under it. */
  let presses = [];
  let beganOnSettling = false;
  let request = 0;

  /** @param {number} now For an event, when it happened: a slow phone may get round to it much later. */
  function holdNewcomers(now) {
    presses = presses.filter(({ until }) => until > now);
    for (const press of presses) {
      for (const control of controlsNear(press)) {
        if (!press.known.has(identityOf(control))) hold(control, (free) => setTimeout(free, press.until - now));
      }
    }
    cancelAnimationFrame(request);
    if (presses.length) request = requestAnimationFrame(holdNewcomers);
  }

  /** @param {Event} event */
  const isOnSettling = ({ target }) => settling.has(/** @type {Element} */ (controlOf(target)));

  /** @param {PointerEvent} event */
  function begin(event) {
    beganOnSettling = false;
    if (!controlOf(event.target)) return;
    holdNewcomers(event.timeStamp);
    beganOnSettling = isOnSettling(event);
    const known = new Set(controlsNear(event).map(identityOf));
    presses.push({ x: event.x, y: event.y, known, until: performance.now() + SETTLE_MS });
  }

  /** @param {MouseEvent} event */
  function filter(event) {
    // A click with no count comes from a keyboard or a screen reader, which aim by focus.
    if (event.detail === 0 || !controlOf(event.target)) return;
    holdNewcomers(event.timeStamp);
    if (beganOnSettling || isOnSettling(event)) {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else if (event.type === "click") {
      // The moment runs from the release, however long the press was.
      const known = new Set(controlsNear(event).map(identityOf));
      presses.push({ x: event.x, y: event.y, known, until: performance.now() + SETTLE_MS });
      holdNewcomers(event.timeStamp);
    }
  }

  addEventListener("pointerdown", begin, true);
  addEventListener("mousedown", filter, true);
  addEventListener("click", filter, true);
  // Scrolling brings other controls under the same spot, and nobody scrolls in the middle of a double tap.
  const forget = () => presses.splice(0);
  addEventListener("pointercancel", forget, true);
  addEventListener("wheel", forget, { passive: true });
}
