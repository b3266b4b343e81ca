/** How a page finds the table that it is at, and comes back to it. */

import { createContext } from "preact";
import { useContext, useRef } from "preact/hooks";

/** @import { Visit } from "../../state/visit.js" */

export const VisitContext = createContext(/** @type {Visit | null} */ (null));

/** For a page that may be shown away from any table. */
export const useAnyVisit = () => useContext(VisitContext);

/** For a page that exists only at a table. */
export const useVisit = () => /** @type {Visit} */ (useContext(VisitContext));

/**
 * The props of a link to another page, such as a review, that keeps this screen at its table meanwhile.
 * @param {string} href
 * @param {Visit | null} visit
 */
export function awayLink(href, visit) {
  /** @param {MouseEvent} event */
  const onClick = (event) => {
    if (!visit || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    lookAt(href, visit);
  };
  return { href, onClick };
}

/**
 * The table goes into the history entry, which is how the other page knows of it.
 * @param {string} hash
 * @param {Visit} visit
 */
export function lookAt(hash, { state: { code, role } }) {
  history.pushState({ table: { code, role } }, "", hash);
  dispatchEvent(new HashChangeEvent("hashchange"));
}

/** It goes back once, however often it is pressed: a second step would leave the table too. */
export function useWayBack() {
  const way = useRef({
    isTaken: false,
    take() {
      if (!way.isTaken) history.back();
      way.isTaken = true;
    },
  }).current;
  return way;
}
