/** Links to what has been played. */

import { games, realGames } from "../games.js";
import { h } from "../kit/dom.js";
import { dated, listed, phrase } from "../kit/wording.js";
import { replayHash, tableHash } from "../state/address.js";
import { stillThere } from "../state/still-there.js";

/** @import { Visit } from "../state/visit.js" */

const FIRST_SHOWN = 3;

/** @param {number} ms */
export function dateText(ms) {
  const parts = /** @type {const} */ ({ month: "short", day: "numeric", hour: "numeric", minute: "2-digit" });
  return dated(ms, parts);
}

/**
 * With a visit, the table goes into the history entry, which is how the next page knows to stay connected to it.
 * @param {string} href
 * @param {Visit | undefined} visit
 */
export function awayLink(href, visit) {
  /** @param {MouseEvent} event */
  const onclick = (event) => {
    if (!visit || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    visit.lookAt(href);
  };
  return { href, onclick };
}

/** @param {{ game: string, winners: string[] }} match */
export function resultText({ game, winners }) {
  const title = [...games, ...realGames].find(({ name }) => name === game)?.title ?? game;
  return winners.length ? phrase("{game}: {names} won", { game: title, names: listed(winners) }) : title;
}

/**
 * @param {{ id: string, game: string, winners: string[], at: number | null, isAway?: boolean }} match
 * @param {Visit} [visit]
 */
function matchLink({ id, game, winners, at, isAway }, visit) {
  return h(
    isAway ? "p" : "a",
    isAway ? "away-match" : { class: "button plain", ...awayLink(replayHash(id), visit) },
    h("span", {}, resultText({ game, winners })),
    at !== null && h("time", {}, dateText(at)),
  );
}

/**
 * @param {import("../protocol.js").PastMatch} past
 * @param {Visit} [visit]
 */
export function pastMatchLink({ match, finished_at: at, ...rest }, visit) {
  return matchLink({ ...rest, id: match, at: at === null ? null : at * 1000 }, visit);
}

/** For the home page. */
export async function playedHere() {
  const played = await stillThere();
  const tables = played.tables.map(({ code, role, at, names }) => {
    const params = { code, names: names.join(", ") };
    const words = role === "tv" ? phrase("{code} as the TV: {names}", params) : phrase("{code}: {names}", params);
    const link = { class: "button plain", href: tableHash({ code, role }) };
    return h("a", link, h("span", {}, words), h("time", {}, dateText(at)));
  });
  const matches = played.matches.map((match) => matchLink(match));
  return [linkList(phrase("Your tables"), tables), linkList(phrase("Your games"), matches)];
}

/**
 * @param {string} title
 * @param {HTMLElement[]} links
 */
function linkList(title, links) {
  const rest = links.slice(FIRST_SHOWN);
  return (
    links.length > 0 &&
    h(
      "section",
      { class: "results", "aria-label": title },
      h("h2", {}, title),
      links.slice(0, FIRST_SHOWN),
      rest.length > 0 && h("details", {}, h("summary", {}, phrase("Earlier")), h("div", "results", rest)),
    )
  );
}
