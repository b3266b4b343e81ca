/** The page's addresses. They come after the #, so that every URL stays relative. */

/** @import { Create, MemberInfo } from "../protocol.js" */

/** @typedef {MemberInfo["role"]} Role */
/** @typedef {{ code: string, role: Role }} TableAddress */
/** @typedef {Pick<Create, "game" | "mode" | "preset" | "role" | "bot" | "day" | "deal" | "settings">} NewTable */
/**
 * @typedef {{ page: "home" | "me" | "owner" | "bad_code" }
 *   | { page: "new", create: NewTable, detail: string }
 *   | { page: "challenge", link: string }
 *   | { page: "table", table: TableAddress }
 *   | { page: "replay", id: string, entries: number | null }
 *   | { page: "club", code: string }
 *   | { page: "practice", game: string, path: string[] }} Address
 */

/** @type {Map<string, Role>} */
const ROLES = new Map([
  ["t", "play"],
  ["watch", "watch"],
  ["tv", "tv"],
]);
const MODES = /** @type {const} */ (["friends", "bot", "lesson", "daily", "challenge"]);

/**
 * @param {string} hash
 * @returns {Address}
 */
export function readAddress(hash) {
  // A link that was sent in a message may have picked up the full stop after it.
  const [, page, name = "", third = "", fourth, detail = ""] = hash.replace(/[.,;:!?)\]>'"]+$/, "").split("/");
  const role = ROLES.get(page);
  if (role || page === "club") {
    const code = /^[a-z\d]+/i.exec(name)?.[0].toUpperCase();
    if (!code) return { page: "bad_code" };
    return role ? { page: "table", table: { code, role } } : { page: "club", code };
  }
  if (page === "new" && third === "tv") return { page, create: { game: name, role: third, preset: fourth }, detail };
  if (page === "new")
    return { page, create: { game: name, mode: MODES.find((mode) => mode === third), preset: fourth }, detail };
  if (page === "vs") return { page: "challenge", link: name };
  if (page === "owner") return { page };
  if (page === "replay") return { page, id: name, entries: /^\d+$/.test(third) ? Number(third) : null };
  if (page === "practice") return { page, game: name, path: third ? [third, fourth] : [] };
  return { page: page === "me" ? page : "home" };
}

/** @param {TableAddress} table */
export function tableHash({ code, role }) {
  return `#/${role === "play" ? "t" : role}/${code}`;
}

/** @param {string} link */
export const challengeHash = (link) => `#/vs/${link}`;

/** @param {string} code */
export const clubHash = (code) => `#/club/${code}`;

/**
 * @param {string} id
 * @param {number | null} entries
 */
export function replayHash(id, entries = null) {
  return entries === null ? `#/replay/${id}` : `#/replay/${id}/${entries}`;
}

/**
 * @param {string} text A code as someone typed it, or a whole invitation.
 * @param {number} codeLength
 * @returns {TableAddress | null}
 */
export function readInvitation(text, codeLength) {
  const plain = text.normalize("NFKC");
  const link = readAddress(/#\/\S*/.exec(plain)?.[0] ?? "");
  if (link.page === "table") return link.table;
  const code = plain.replace(/[^\p{L}\p{N}]/gu, "").toUpperCase();
  return code.length === codeLength && /^[A-Z\d]+$/.test(code) ? { code, role: "play" } : null;
}
