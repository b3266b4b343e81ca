/** A podium, with everyone else listed under it. It knows nothing of matches. */

import { h } from "../kit/dom.js";
import { longestWord } from "../kit/fit.js";
import { icon } from "../kit/icons.js";
import { avatar, colourOf } from "../kit/looks.js";
import { animate, SPRING } from "../kit/motion.js";
import { phrase } from "../kit/wording.js";

/**
 * @typedef {object} Person
 * @property {string} name
 * @property {import("../protocol.js").Look} look
 * @property {string | null} bot
 * @property {string} [note] Small print under the name.
 * @property {boolean} [isOwn] Whether they play at this screen.
 *
 * @typedef {object} Place
 * @property {number} rank From 1. Equals have the same.
 * @property {boolean} hasWon
 * @property {string} score With its unit.
 * @property {Person[]} people One, or a team.
 */

const LAST_RANK = 3;
const MOST_STEPS = 4;
const RISE_MS = 450;
const RISE_GAP_MS = 220;

/**
 * @param {Place[]} places Best first.
 * @param {boolean} rises Whether the steps come up one by one, the winner's last.
 */
export function podium(places, rises = false) {
  // A tie is never split: if its places do not all fit on the podium, none is on it.
  const steps = places.filter(
    ({ rank }) => rank <= LAST_RANK && places.filter((each) => each.rank <= rank).length <= MOST_STEPS,
  );
  const rest = places.slice(steps.length);
  const lowest = steps.at(-1)?.rank ?? 1;
  const step = (/** @type {Place} */ place, /** @type {number} */ index) => {
    // The best stands in the middle, with the others to its left and right in turn.
    const element = stepFor(place, index % 2 ? -index : index);
    if (rises) rise(element, (lowest - place.rank) * RISE_GAP_MS);
    return element;
  };
  return h(
    "div",
    "ranking",
    steps.length > 0 && h("ol", "steps", steps.map(step)),
    rest.length > 0 && h("ol", { class: "also-placed", start: steps.length + 1 }, rest.map(rowFor)),
  );
}

/**
 * @param {Place} place
 * @param {number} order
 */
function stepFor({ rank, hasWon, score, people }, order) {
  const share = 100 / people.length;
  const stripes = people.map(({ look }, index) => `${colourOf(look)} ${index * share}% ${(index + 1) * share}%`);
  return h(
    "li",
    {
      class: `${hasWon ? "winner" : ""} ${people.length > 1 ? "team" : ""}`,
      "--order": order,
      "--rank": rank,
      "--stripes": stripes.join(),
    },
    h("div", "standers", hasWon && icon("crown"), people.map(person)),
    h("div", "step", numeral(rank), h("strong", {}, score)),
  );
}

/** @param {Place} place */
function rowFor({ rank, hasWon, score, people }) {
  return h("li", hasWon ? "winner" : "", numeral(rank), people.map(person), h("strong", {}, score));
}

/** @param {number} rank A screen reader would run it into the score. */
function numeral(rank) {
  return h("span", { class: "rank", role: "img", "aria-label": phrase("Place {rank}", { rank }) }, rank);
}

/** @param {Person} each */
function person(each) {
  const { name, note, isOwn } = each;
  return h(
    "div",
    { class: isOwn ? "person own" : "person", "--letters": longestWord(name) },
    avatar(each),
    h("span", "who", h("bdi", "name", name), note && h("small", {}, note)),
  );
}

/**
 * @param {HTMLElement} place
 * @param {number} delay
 */
function rise({ children: [standers, step] }, delay) {
  animate(step, { translate: ["0 100%", "0 0"] }, RISE_MS, { delay });
  animate(standers, { translate: ["0 -1.5em", "0 0"], opacity: [0, 1] }, RISE_MS, {
    delay: delay + RISE_MS * 0.6,
    easing: SPRING,
  });
}
