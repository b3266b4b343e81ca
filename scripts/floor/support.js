/** Which of the oldest supported browsers lack a feature, by MDN's data. The browserslist is in package.json. */

import { createRequire } from "node:module";
import browserslist from "browserslist";

const data = createRequire(import.meta.url)("@mdn/browser-compat-data");
const MDN_NAMES = { ios_saf: "safari_ios" };

/** @param {string} version Such as "16.4", "≤13", "16.6-16.7" or "preview". */
function rank(version) {
  const [major, minor = 0] = (version.match(/\d+/g) ?? [Infinity]).map(Number);
  return major * 1000 + minor;
}

/** The oldest version of each browser, under MDN's name for it. */
export const floor = {};
for (const [name, version] of browserslist().map((each) => each.split(" "))) {
  const browser = MDN_NAMES[name] ?? name;
  if (!floor[browser] || rank(version) < rank(floor[browser])) floor[browser] = version;
}

/** @param {string} id Such as "css.selectors.has". */
export function feature(id) {
  return id.split(".").reduce((node, key) => (node && Object.hasOwn(node, key) ? node[key] : undefined), data);
}

/**
 * Support that is partial, or behind a flag, does not count.
 * @param {string} id
 * @param {string[]} prefixes Those that the code also supplies, such as "-webkit-".
 * @returns {string[]} The browsers that lack it. None, if MDN does not know it.
 */
export function lacking(id, prefixes = []) {
  const support = feature(id)?.__compat?.support;
  const holdsAt = (version) => (entry) =>
    entry.version_added &&
    rank(entry.version_added) <= rank(version) &&
    !(entry.version_removed && rank(entry.version_removed) <= rank(version)) &&
    !(entry.flags || entry.partial_implementation || entry.alternative_name) &&
    (!entry.prefix || prefixes.includes(entry.prefix));
  return Object.entries(floor)
    .filter(([browser, version]) => support && ![support[browser] ?? []].flat().some(holdsAt(version)))
    .map(([browser, version]) => `${data.browsers[browser].name} ${version}`);
}

/** For both rules. Their one option maps the features that are allowed everywhere to the reasons why. */
export const meta = { type: "problem", schema: [{ type: "object" }], defaultOptions: [{}] };

/** @returns {(node: object, ids: string[], prefixes?: string[]) => void} Reports the first feature that is lacking. */
export function checker(context) {
  return (node, ids, prefixes) => {
    for (const id of ids) {
      const browsers = lacking(id, prefixes);
      if (!browsers.length) continue;
      if (id in context.options[0]) return;
      return context.report({ loc: node.loc, message: `${id} is missing or partial in ${browsers.join(", ")}.` });
    }
  };
}
