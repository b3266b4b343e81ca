/**
 * The marker for players' text. Babel finds each `phrase` and `counted` call, so its sentence must be a literal.
 *
 * Write whole sentences with named parameters, and never glue them from parts: word order differs between languages.
 * The server's twin is `core/wording.py`.
 */

/** @typedef {Record<string, string | number>} Params */

/**
 * @param {string} sentence
 * @param {Params} params
 */
export function phrase(sentence, params = {}) {
  return worded({ id: sentence, params });
}

/**
 * @param {string} one
 * @param {string} many
 * @param {number} count
 * @param {Params} params
 */
export function counted(one, many, count, params = {}) {
  return worded({ id: one, plural: many, params: { count, ...params } });
}

/** @param {import("../protocol.js").Wording} wording */
export function worded({ id, plural, params = {} }) {
  const sentence = plural && params.count !== 1 ? plural : id;
  // One pass, so that braces in a player's name stay as they are. As in Python, a doubled brace stands for one.
  return sentence.replace(/\{\{|\}\}|\{(\w+)\}/g, (found, name) => (name ? `${params[name] ?? found}` : found[0]));
}

/** @param {string[]} names */
export function listed(names) {
  return new Intl.ListFormat("en-GB").format(names);
}
