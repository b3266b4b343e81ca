/** Code and styles that are fetched only when a screen needs them, which keeps the first load small. */

import { h } from "./dom.js";
import { phrase } from "./wording.js";

/**
 * @template T
 * @typedef {object} Lazy
 * @property {T | undefined} loaded
 * @property {() => Promise<T>} load Its error has a message that is fit to show.
 */

/**
 * @template T
 * @param {() => Promise<T>} fetchModule
 * @param {string} [style] The address of its style sheet.
 * @returns {Lazy<T>}
 */
export function lazy(fetchModule, style) {
  /** @type {Promise<T> | undefined} */
  let loading;
  /** @param {[T, unknown]} results */
  const keep = ([module]) => {
    part.loaded = module;
    return module;
  };
  /** @param {unknown} cause */
  const fail = (cause) => {
    loading = undefined;
    throw new Error(phrase("This page could not be loaded. Is Quickbones still running?"), { cause });
  };
  /** @type {Lazy<T>} */
  const part = {
    loaded: undefined,
    load() {
      loading ??= Promise.all([fetchModule(), style && loadStyle(style)]).then(keep, fail);
      return loading;
    },
  };
  return part;
}

/** @param {string} href */
function loadStyle(href) {
  return new Promise((onload, onerror) => {
    document.head.append(h("link", { rel: "stylesheet", href, onload, onerror }));
  });
}
