/** A table over all its nights. */

import { api, apiFile } from "../kit/api.js";
import { button, h, put } from "../kit/dom.js";
import { saveFile } from "../kit/files.js";
import { wayBack } from "../kit/history.js";
import { icon, iconButton } from "../kit/icons.js";
import { avatar } from "../kit/looks.js";
import { toast } from "../kit/speak.js";
import { counted, dated, listed, phrase } from "../kit/wording.js";
import { tableHash } from "../state/address.js";
import { asOneOf } from "../state/identity.js";
import { topBar, trouble } from "./chrome.js";
import { tableNews } from "./news.js";
import { standingsList } from "./night/standings.js";
import { pastMatchLink } from "./past.js";

/** @import { Club, PastNight, Regular } from "../protocol.js" */
/** @import { Visit } from "../state/visit.js" */

/**
 * @param {AbortSignal} signal
 * @param {string} code
 * @param {Visit} [visit] The table, if it was opened from there.
 */
export function clubScreen(signal, code, visit) {
  const element = h("div", "lobby club", h("h1", "waiting", phrase("Loading…")));
  const { back } = wayBack();
  /** @param {Club} club */
  const show = ({ regulars, nights, before }) => {
    const lead = visit && iconButton("back", phrase("Back to the table"), back);
    put(
      element,
      topBar(signal, { title: phrase("Table {code}", { code }), visit, lead }),
      visit && tableNews(signal, visit, back),
      h(
        "div",
        "club-body",
        h(
          "section",
          "panel",
          h("h2", {}, phrase("All nights")),
          regulars.length ? regularsTable(regulars) : h("p", "muted", phrase("No game has been played here yet.")),
          h(
            "div",
            "row filled",
            !visit &&
              h("a", { class: "button primary", href: tableHash({ code, role: "play" }) }, phrase("Go to the table")),
            button("", [icon("download"), phrase("Results for a spreadsheet")], () => saveResults(code)),
          ),
        ),
        h(
          "div",
          "stack",
          nights.map((night, index) => nightCard(night, index === 0, visit)),
          earlierNights(code, before, visit),
        ),
      ),
    );
  };
  api(`tables/${code}`, undefined, asOneOf(code)).then(
    (club) => signal.aborted || show(club),
    (error) => put(element, trouble(error)),
  );
  return element;
}

/**
 * A button that gives way to the next page of nights.
 * @param {string} code
 * @param {number | null} before
 * @param {Visit} [visit]
 * @returns {HTMLElement | null}
 */
function earlierNights(code, before, visit) {
  if (before === null) return null;
  /** @param {Club} club */
  const show = (club) => {
    const cards = club.nights.map((night) => nightCard(night, false, visit));
    element.replaceWith(...cards, earlierNights(code, club.before, visit) ?? "");
    cards[0]?.querySelector("summary")?.focus();
  };
  const element = button("", phrase("Earlier nights"), () =>
    api(`tables/${code}?before=${before}`, undefined, asOneOf(code)).then(show, (error) => toast(error.message)),
  );
  return element;
}

/**
 * A spreadsheet reads numbers as its computer does, so this goes by the browser's language and not the page's.
 * @param {string} code
 */
function saveResults(code) {
  const query = (0.5).toLocaleString(navigator.language).includes(",") ? "?decimal=comma" : "";
  apiFile(`tables/${code}/results.csv${query}`, asOneOf(code)).then(
    (file) => saveFile(file, `quickbones-${code}.csv`),
    (error) => toast(error.message),
  );
}

/** @param {Regular[]} regulars */
function regularsTable(regulars) {
  const titles = [phrase("Player"), phrase("Nights won"), phrase("Nights"), phrase("Games won"), phrase("Games")];
  const rows = regulars.map(({ who, rank, titles: won, nights, wins, games }) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, h("span", {}, h("b", {}, rank), avatar(who), h("bdi", {}, who.name))),
      [won, nights, wins, games].map((count) => h("td", {}, count)),
    ),
  );
  const heading = h(
    "tr",
    {},
    titles.map((title) => h("th", { scope: "col" }, h("span", {}, title))),
  );
  return h("table", "regulars", h("thead", {}, heading), h("tbody", {}, rows));
}

/**
 * @param {PastNight} night
 * @param {boolean} isOpen
 * @param {Visit} [visit]
 */
function nightCard({ number, is_over: isOver, standings, matches }, isOpen, visit) {
  const began = matches[0].finished_at;
  const names = listed(standings.filter(({ rank }) => rank === 1).map(({ who }) => who.name));
  const facts = [
    began !== null && dated(began * 1000, { dateStyle: "medium" }),
    counted("{count} game", "{count} games", matches.length),
    names && (isOver ? phrase("won by {names}", { names }) : phrase("led by {names}", { names })),
  ];
  const title = number ? phrase("Night {number}", { number }) : phrase("Earlier games");
  return h(
    "details",
    { class: "past-night", open: isOpen },
    h("summary", {}, title, h("small", {}, facts.filter(Boolean).join(" · "))),
    standingsList(standings),
    h(
      "div",
      "results",
      matches.map((match) => pastMatchLink(match, visit)),
    ),
  );
}
