/** What a page needs beyond drawing: lifetimes, timers, answers from the server, and sizes. */

import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { changed } from "./changes.js";
import { watchSize } from "./dom.js";
import { fitHeight } from "./fit.js";
import { announce } from "./speak.js";

/** @import { RefObject } from "preact" */

/**
 * Runs before the page is painted, and again whenever `of` changes.
 * @param {unknown[]} of
 * @param {(signal: AbortSignal) => unknown} begin The signal aborts when it is out of date, or leaves the page.
 */
export function useLife(of, begin) {
  useLayoutEffect(() => {
    const life = new AbortController();
    begin(life.signal);
    return () => life.abort();
  }, of);
}

/** @param {number | null | undefined} ms How long what has just been drawn stays true, if nothing else happens. */
export function useExpiry(ms) {
  useLayoutEffect(() => {
    const timer = ms == null ? 0 : setTimeout(changed, ms);
    return () => clearTimeout(timer);
  });
}

/**
 * Whether `key` has had its value for so long. It is never so while that is false.
 * @param {string | false} key
 * @param {number} ms
 */
export function useLasted(key, ms) {
  const since = useRef({ key, at: performance.now() });
  if (since.current.key !== key) since.current = { key, at: performance.now() };
  const left = since.current.at + ms - performance.now();
  useExpiry(key && left > 0 ? Math.ceil(left) : null);
  return key !== false && left <= 0;
}

/**
 * Asks once for each `key`, and not while that is false. An answer is never shown under another key.
 * @template T
 * @param {string | false} key
 * @param {() => Promise<T>} ask
 * @returns {{ value?: T, error?: Error, refresh: () => void }} Refreshing keeps the old answer until the new has come.
 */
export function useAnswer(key, ask) {
  const [answer, setAnswer] = useState(/** @type {{ key?: string | false, value?: T, error?: Error }} */ ({}));
  const [round, setRound] = useState(0);
  useLife([key, round], (signal) => {
    if (key === false) return setAnswer({});
    ask().then(
      (value) => signal.aborted || setAnswer({ key, value }),
      (error) => signal.aborted || setAnswer({ key, error }),
    );
  });
  const { value, error } = answer.key === key ? answer : {};
  return { value, error, refresh: () => setRound((count) => count + 1) };
}

/** @param {string | false | null | undefined} text A screen reader says it whenever it changes. */
export function useAnnouncement(text) {
  useEffect(() => announce(text || ""), [text]);
}

/** @param {RefObject<Element>} box */
export function useSize(box) {
  const [size, setSize] = useState({ width: 0, height: 0 });
  useLife([], (signal) => box.current && watchSize(box.current, signal, (width, height) => setSize({ width, height })));
  return size;
}

/**
 * Keeps a box's `--fit` as great as lets its one child fit its height.
 * @param {number} least
 * @param {number} most
 * @returns {RefObject<HTMLDivElement>} For the box.
 */
export function useFit(least, most) {
  const box = useRef(/** @type {HTMLDivElement | null} */ (null));
  const fit = () => void (box.current?.firstElementChild && fitHeight(box.current, least, most));
  useLayoutEffect(fit);
  useLife([], (signal) => box.current && watchSize(box.current, signal, fit));
  return box;
}

/**
 * @template {HTMLElement} [E=HTMLHeadingElement]
 * @returns {RefObject<E>} For an element that takes the focus when it arrives, unless a dialog has it.
 */
export function useFocus() {
  const element = useRef(/** @type {E | null} */ (null));
  useLayoutEffect(() => element.current?.focus({ preventScroll: true }), []);
  return element;
}
