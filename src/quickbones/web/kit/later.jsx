import { Failure } from "../pages/trouble.jsx";
import { changed } from "./changes.js";
import { phrase } from "./wording.js";

/** @typedef {typeof import("../app/later-pages.js")} Pages */

/** @type {{ asked?: Promise<unknown>, pages?: Pages, hasFailed?: boolean }} */
const state = {};

function fetchPages() {
  state.asked ??= import("../app/later-pages.js")
    .then(
      (pages) => Object.assign(state, { pages }),
      () => Object.assign(state, { hasFailed: true }),
    )
    .then(changed);
}

/**
 * A component whose code is fetched when it is first drawn.
 * @template {keyof Pages} Name
 * @param {Name} name
 * @returns {Pages[Name]}
 */
export function later(name) {
  return /** @type {any} */ (
    (/** @type {any} */ props) => {
      fetchPages();
      if (state.hasFailed) return <Failure error={phrase("Quickbones could not be loaded.")} />;
      const Page = /** @type {any} */ (state.pages?.[name]);
      return Page ? <Page {...props} /> : <p class="waiting slow-load">{phrase("Loading…")}</p>;
    }
  );
}
