/** A challenge, as the text that its link holds. Nothing of it is stored on a server. */

import { phrase } from "../kit/wording.js";

/**
 * @typedef {object} Challenge
 * @property {string} game
 * @property {string} deal A seed, which tells nobody what the tiles are.
 * @property {Record<string, string>} settings Those that differ from the usual.
 * @property {number[]} pace The sender's progress, as the game measures it. It never falls.
 * @property {string} name
 */

const VERSION = "1";
const LONGEST = 800;
const CHECK_LETTERS = 4;
const FIELDS =
  /^1\|(\w+)\|([\w-]{1,64})\|(|[\w@]+=\w+(?:,[\w@]+=\w+)*)\|(|[\da-z]{1,6}(?:\.[\da-z]{1,6}){0,11})\|(.{0,80})$/su;

/** @param {string} text */
function checksum(text) {
  const sum = [...text].reduce((before, letter) => (before * 131 + letter.charCodeAt(0)) % 1_679_609, 0);
  return sum.toString(36).padStart(CHECK_LETTERS, "0");
}

/** @param {Challenge} challenge */
export function writeChallenge({ game, deal, settings, pace, name }) {
  const steps = pace.map((mark, index) => (mark - (pace[index - 1] ?? 0)).toString(36)).join(".");
  const rules = Object.entries(settings).map((pair) => pair.join("="));
  const bytes = new TextEncoder().encode([VERSION, game, deal, rules, steps, name].join("|"));
  const text = btoa(String.fromCharCode(...bytes)).replace(/[+/=]/g, (sign) => ({ "+": "-", "/": "_" })[sign] ?? "");
  return text + checksum(text);
}

/**
 * @param {string} link What follows the last slash.
 * @returns {Challenge} An error has a message that is fit to show.
 */
export function readChallenge(link) {
  if (link.length > LONGEST) throw new Error(phrase("That link is too long to be a challenge."));
  const damaged = new Error(phrase("That challenge link is damaged or cut short. Ask for it again."));
  const text = link.slice(0, -CHECK_LETTERS);
  if (!/^([\w-]{4})*([\w-]{2,3})?$/.test(text) || link !== text + checksum(text)) throw damaged;
  const bytes = Uint8Array.from(atob(text.replaceAll("-", "+").replaceAll("_", "/")), (each) => each.charCodeAt(0));
  const plain = new TextDecoder().decode(bytes);
  if (/^([2-9]|\d\d)\|/.test(plain)) throw new Error(phrase("That challenge is from a newer Quickbones."));
  const [, game, deal, rules, steps, name] = FIELDS.exec(plain) ?? [];
  if (!game) throw damaged;
  const parts = (/** @type {string} */ list, /** @type {string} */ sign) => list.split(sign).filter(Boolean);
  const sizes = parts(steps, ".").map((step) => Number.parseInt(step, 36));
  const pace = sizes.map((_, index) => sizes.slice(0, index + 1).reduce((sum, size) => sum + size));
  const settings = Object.fromEntries(parts(rules, ",").map((pair) => pair.split("=")));
  // As at a table, a name may not hide itself, or turn the words round it backwards.
  return { game, deal, settings, pace, name: name.replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, "").trim() };
}
