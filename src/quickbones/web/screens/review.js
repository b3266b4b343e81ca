/** The words beside a replay: its best moments, and each player's figures. */

import { edition, isStatic } from "../edition.js";
import { button, h } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { avatar, colourOf } from "../kit/looks.js";
import { stopwatch } from "../kit/speak.js";
import { listed, phrase, worded } from "../kit/wording.js";
import { spreadAwards } from "../state/awards.js";
import { botNote, verdict } from "../state/outcome.js";
import { momentText, stoodInFor } from "../state/review.js";
import { medal } from "./awards.js";
import { copyButton } from "./invite.js";

/** @import { Figure, Highlight, ReplayPlayer, ReplaySummary } from "../protocol.js" */
/** @import { Given } from "../state/awards.js" */

/**
 * @param {ReplaySummary} summary
 * @param {object} parts
 * @param {Highlight[]} parts.moments
 * @param {number | undefined} parts.you
 * @param {(chair: number) => string} parts.label
 * @param {(moment: Highlight) => void} parts.open
 * @param {() => string} parts.link To the place on show.
 * @param {string} parts.record Its path under `api/`.
 */
export function reviewPanel(summary, { moments, you, label, open, link, record }) {
  const { players, outcome } = summary;
  const title = h("h2", { tabindex: -1 }, verdict(players, outcome, you));
  const buttons = moments.map((moment) =>
    button(`moment ${moment.kind}`, momentCard(moment, players, you), () => open(moment)),
  );
  const download = h(
    "a",
    { class: "button", ...edition.download(record) },
    icon("download"),
    phrase("Download the moves"),
  );
  return {
    element: h(
      "section",
      { class: "review", "aria-label": phrase("Review") },
      title,
      summary.is_void && h("p", "note", phrase("The host voided this game, so it does not count.")),
      buttons.length > 0 && h("div", "moments", buttons),
      figures(summary, label),
      h("div", "row filled", !isStatic && copyButton(phrase("Copy link"), link), download),
    ),
    /** @param {Highlight | undefined} shown */
    draw(shown) {
      buttons.forEach((each, index) => {
        each.setAttribute("aria-pressed", String(moments[index] === shown));
      });
    },
    focus: () => title.focus({ preventScroll: true }),
  };
}

/**
 * @param {Highlight} moment
 * @param {ReplayPlayer[]} players
 * @param {number | undefined} you
 */
function momentCard(moment, players, you) {
  const names = listed(stoodInFor(moment, players).map((chair) => players[chair].name));
  const heading = h("span", "heading", h("b", {}, worded(moment.title)), h("time", {}, stopwatch(moment.at)));
  const aside = names && h("small", {}, phrase("A bot was playing for {names}.", { names }));
  return [medal(moment.picture), h("span", "words", heading, momentText(moment, players, you), aside)];
}

/**
 * A card for each player, the leader's first. To a screen reader it is a table, which it stays in Safari only with
 * its roles spelt out.
 * @param {ReplaySummary} summary
 * @param {(chair: number) => string} label
 */
function figures({ review, players, outcome: { scores } }, label) {
  const awards = spreadAwards(review.awards, players);
  const titles = [phrase("Player"), ...review.figures.map(({ title }) => worded(title)), phrase("Awards")];
  const heads = titles.map((title) => h("th", { role: "columnheader", scope: "col" }, title));
  const card = (/** @type {number} */ chair) => {
    const player = players[chair];
    const note = botNote(player);
    const who = h("span", {}, h("bdi", {}, label(chair)), note && h("small", {}, note));
    return h(
      "tr",
      { role: "row", "--colour": colourOf(player.look) },
      h("th", { role: "rowheader", scope: "row" }, avatar(player), who),
      review.figures.map((figure) => cell(figure, chair)),
      h("td", { role: "cell", class: "won" }, awards.filter(({ seat }) => seat === chair).map(ribbon)),
    );
  };
  const chairs = review.figures[0].cells.map((_, chair) => chair).sort((a, b) => (scores[b] ?? 0) - (scores[a] ?? 0));
  return h(
    "table",
    { class: "figures", role: "table", "aria-label": phrase("Figures") },
    h("tr", { class: "unseen", role: "row" }, heads),
    chairs.map(card),
  );
}

/**
 * @param {Figure} figure
 * @param {number} chair
 */
function cell({ title, cells, best }, chair) {
  const star = best.includes(chair) && h("span", { class: "best", role: "img", "aria-label": phrase("Best") }, "★");
  const value = h("b", {}, star, worded(cells[chair]));
  return h("td", { role: "cell" }, h("small", { "aria-hidden": true }, worded(title)), value);
}

/** @param {Given} award */
function ribbon({ picture, isBest, called, figure }) {
  return h("p", {}, medal(picture, isBest), h("b", {}, worded(called)), h("span", {}, worded(figure)));
}
