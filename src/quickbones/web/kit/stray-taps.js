/**
 * A control that has just arrived under a finger ignores presses for a moment, and is dimmed meanwhile.
 *
 * A press can bring that about: it opens a dialog, or moves a list, and the second half of a double tap lands on
 * something else. `guardDoubleTaps` catches all such cases. So can news from the server, which `guardNewControls`
 * catches. Boards are left alone, because there two quick taps are two moves.
 */

const HOLD_MS = 450;
/** Someone who taps the same spot of a board at least this often has not yet seen that the game is over. */
const DRUMMING = { ms: 1200, px: 60 };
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
const held = new Set();

/**
 * @param {Element} control
 * @param {(free: () => void) => void} schedule
 */
function hold(control, schedule) {
  if (held.has(control)) return;
  const free = () => {
    held.delete(control);
    control.removeAttribute("aria-disabled");
  };
  held.add(control);
  schedule(free);
  if (!(control instanceof HTMLDialogElement)) control.setAttribute("aria-disabled", "true");
}

/** The latest tap of a run that began on a board. */
let drumming = { x: 0, y: 0, until: 0 };

/** @param {Element} control */
function drummingLeft(control) {
  const left = drumming.until - performance.now();
  if (left <= 0) return 0;
  const [box, { x, y }] = [control.getBoundingClientRect(), drumming];
  return Math.max(box.left - x, x - box.right, box.top - y, y - box.bottom) < DRUMMING.px ? left : 0;
}

/** @param {Element} control */
function holdNewcomer(control) {
  /** @param {() => void} free */
  const freeWhenCalm = (free) => {
    const left = control.closest(".board") ? 0 : drummingLeft(control);
    if (left) setTimeout(freeWhenCalm, left, free);
    else free();
  };
  // From its painting, or a slow screen would spend the moment before anyone had seen it.
  hold(control, (free) =>
    requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(freeWhenCalm, HOLD_MS, free))),
  );
}

/** @param {Element} element A part of a board whose controls have just appeared, unasked. */
export function holdBriefly(element) {
  for (const control of element.querySelectorAll(CONTROLS)) holdNewcomer(control);
}

/**
 * Holds each control that comes into a box, or whose words change there.
 * @param {Element} box
 * @param {AbortSignal} signal
 */
export function guardNewControls(box, signal) {
  const observer = new MutationObserver((changes) => {
    for (const { target, addedNodes } of changes) {
      const place = target instanceof Element ? target : target.parentElement;
      if (!place || place.closest(".board")) continue;
      const added = [...addedNodes].filter((node) => node instanceof Element);
      const reworded = place.closest("button:not([aria-label]), a:not([aria-label])");
      for (const each of [reworded, ...added.flatMap((node) => [node, ...node.querySelectorAll(CONTROLS)])]) {
        if (each?.matches(CONTROLS) && !each.closest(".board")) holdNewcomer(each);
      }
    }
  });
  observer.observe(box, { subtree: true, childList: true, characterData: true });
  signal.addEventListener("abort", () => observer.disconnect());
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

/** @param {Element} control The page may give an element another job, which its words then show. */
const wordsOf = (control) => control.getAttribute("aria-label") ?? control.textContent;

/** @param {{ x: number, y: number }} point */
const knownNear = (point) => new Map(controlsNear(point).map((control) => [control, wordsOf(control)]));

export function guardDoubleTaps() {
  /** @type {{ x: number, y: number, known: Map<Element, string | null>, until: number }[]} Each with what lay under it. */
  let presses = [];
  let beganOnHeld = false;
  let request = 0;

  /** @param {number} now For an event, when it happened: a slow phone may get round to it much later. */
  function holdNewcomers(now) {
    presses = presses.filter(({ until }) => until > now);
    for (const press of presses) {
      for (const control of controlsNear(press)) {
        if (press.known.get(control) !== wordsOf(control)) hold(control, (free) => setTimeout(free, press.until - now));
      }
    }
    cancelAnimationFrame(request);
    if (presses.length) request = requestAnimationFrame(holdNewcomers);
  }

  /** @param {MouseEvent} event */
  function notePress({ x, y }) {
    presses.push({ x, y, known: knownNear({ x, y }), until: performance.now() + HOLD_MS });
  }

  /** @param {Event} event */
  const isOnHeld = ({ target }) => held.has(/** @type {Element} */ (controlOf(target)));

  /** @param {PointerEvent} event */
  function begin(event) {
    const [{ x, y, target }, now] = [event, performance.now()];
    const isNextInRun = now < drumming.until && Math.hypot(x - drumming.x, y - drumming.y) < DRUMMING.px;
    const isOnBoard = target instanceof Element && target.closest(".board");
    drumming = { x, y, until: isNextInRun || isOnBoard ? now + DRUMMING.ms : 0 };
    beganOnHeld = false;
    if (!controlOf(event.target)) return;
    holdNewcomers(event.timeStamp);
    beganOnHeld = isOnHeld(event);
    notePress(event);
  }

  /** @param {MouseEvent} event */
  function filter(event) {
    // A click with no count comes from a keyboard or a screen reader, which aim by focus.
    if (event.detail === 0 || !controlOf(event.target)) return;
    holdNewcomers(event.timeStamp);
    if (beganOnHeld || isOnHeld(event)) {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else if (event.type === "click") {
      // The moment runs from the release, however long the press was.
      notePress(event);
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
