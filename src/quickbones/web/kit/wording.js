/**
 * The markers for players' text. Babel finds each call of `phrase`, `phraseAs` and `counted`, so its sentence must be a
 * literal. The language can change while the page is open, so call none of them at a module's top level.
 *
 * Write whole sentences with named parameters, and never glue them from parts: word order differs between languages.
 * The server's twin is `core/wording.py`.
 */

/** @typedef {Record<string, string | number>} Params */

/** Smaller numbers read better with no separator: 1200 ms. */
const GROUPED_FROM = 10_000;

/**
 * The English is British, with no comma before a list's "and". The pseudo-language takes German's lists and numbers, so
 * that any which bypass Intl stand out.
 * @type {Record<string, string>}
 */
const STYLED_AS = { en: "en-GB", "en-XA": "de" };

/** @type {Map<string, any>} Making a formatter is slow, and boards ask on every frame. */
const formatters = new Map();

/**
 * @param {string} sentence
 * @param {Params} params
 */
export function phrase(sentence, params = {}) {
  return worded({ id: sentence, params });
}

/**
 * For English that has more than one meaning.
 * @param {string} context Which one, in a word or two for the translator.
 * @param {string} sentence
 * @param {Params} params
 */
export function phraseAs(context, sentence, params = {}) {
  return worded({ id: sentence, context, params });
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

/**
 * Plain English from the server. Whatever has no translation stays as it is.
 * @param {string} text
 * @param {string | null} [context]
 */
export function translated(text, context) {
  const found = translation(text, context);
  return typeof found === "string" ? found : text;
}

/**
 * @param {import("../protocol.js").Wording} wording
 * @returns {string}
 */
export function worded({ id, plural, context, params = {}, parts = {}, decimals = [] }) {
  const found = translation(id, context) ?? (plural && params.count !== 1 ? plural : id);
  const sentence =
    typeof found === "string"
      ? found
      : (found[params.count] ?? found[formatter(Intl.PluralRules).select(Number(params.count))] ?? found.other);
  /** @param {string} name */
  const filling = (name) => {
    const value = params[name];
    if (parts[name]) return listed(parts[name].map(worded));
    if (decimals.includes(name)) return decimal(Number(value), `${value}`.split(".")[1]?.length ?? 0);
    return typeof value === "number" ? decimal(value) : value;
  };
  // One pass, so that braces in a player's name stay as they are. As in Python, a doubled brace stands for one.
  return sentence.replace(/\{\{|\}\}|\{(\w+)\}/g, (all, name) => (name ? (filling(name) ?? all) : all[0]));
}

/** @param {string[]} names */
export function listed(names) {
  return formatter(Intl.ListFormat).format(names);
}

/**
 * @param {number} number
 * @param {number} [digits] After the decimal point. Left out, as many as it has, up to three.
 */
export function decimal(number, digits) {
  const useGrouping = Math.abs(number) >= GROUPED_FROM;
  const options = { minimumFractionDigits: digits, maximumFractionDigits: digits, useGrouping };
  return formatter(Intl.NumberFormat, options, localTag()).format(number);
}

/**
 * @param {number} ms
 * @param {Intl.DateTimeFormatOptions} parts
 */
export function dated(ms, parts) {
  return new Intl.DateTimeFormat(localTag(), parts).format(ms);
}

/** With the browser's country, if it names one for this language: Mexico writes 1.5, and Spain 1,5. */
function localTag() {
  return (
    globalThis.navigator?.languages?.find((each) => each.split("-")[0] === languageTag().split("-")[0]) ?? languageTag()
  );
}

export function languageTag() {
  return globalThis.quickbonesLanguage?.tag ?? "en";
}

/**
 * @param {string} english
 * @param {string | null} [context]
 */
function translation(english, context) {
  return globalThis.quickbonesLanguage?.find(context ? `${context}|${english}` : english);
}

/**
 * @template T
 * @param {new (locale: string, options?: object) => T} Kind
 * @param {object} [options]
 * @returns {T}
 */
function formatter(Kind, options, locale = languageTag()) {
  const style = STYLED_AS[languageTag()] ?? locale;
  const key = JSON.stringify([Kind.name, style, options]);
  if (!formatters.has(key)) formatters.set(key, new Kind(style, options));
  return formatters.get(key);
}
