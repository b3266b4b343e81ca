/** The end of a match: who won, and what next. */

import { api } from "../kit/api.js";
import { button, h, put, redraw } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { scatter } from "../kit/motion.js";
import { fanfare } from "../kit/sound.js";
import { announce, plural } from "../kit/speak.js";
import { avatar } from "./tags.js";

/** @import { Advice, Game, Outcome, Table } from "../types.js" */

const LISTED = 6;
const LEVELS = ["easy", "medium", "hard"];

/**
 * @param {string} text With `{0}`, `{1}`, ... for names.
 * @param {(index: number) => string} name
 */
export function withNames(text, name) {
  return text.replace(/\{(\d+)\}(’s)?/g, (_, index, owns = "", at) => {
    const person = name(Number(index));
    return person === "You" ? (at ? "you" : person) + (owns && "r") : person + owns;
  });
}

/**
 * @param {Pick<Table, "name" | "seats">} table
 * @param {Outcome} outcome
 */
export function verdict({ name, seats }, { winners, scores }) {
  if (scores.length > 1 && winners.length === scores.length) return "It’s a draw";
  if (winners.length > 4) return `${winners.length} players share the win`;
  const names = winners.map((seat) => (seats.length === 1 && seats[0] === seat ? "You" : name(seat)));
  names.sort((a, b) => Number(b === "You") - Number(a === "You"));
  return `${new Intl.ListFormat("en-GB").format(names)} ${names.length > 1 || names[0] === "You" ? "win" : "wins"}!`;
}

/**
 * @param {import("./room.js").Visit} visit
 * @param {Game} game
 * @param {Table} table
 * @param {unknown} view
 * @param {{ fresh: boolean, openReview(): void }} how `fresh` unless the match ended before this page opened.
 */
export function resultCard(visit, game, table, view, { fresh, openReview }) {
  const { id, outcome } = /** @type {{ id: string, outcome: Outcome }} */ (visit.room.match);
  const { mode, day } = visit.room;
  const ending = game.client.ending(table, view, outcome, day);
  const won = table.seats.some((seat) => outcome.winners.includes(seat));
  const title = h(
    "h2",
    { tabindex: -1 },
    mode === "lesson" ? "You’re ready!" : (ending.title ?? verdict(table, outcome)),
  );
  const [offer, next] = [h("div"), h("div", "stack")];
  const card = h(
    "section",
    { class: "result", "aria-label": "Result" },
    title,
    mode !== "lesson" && [h("p", "muted", ending.note), ranking(table, outcome, ending.unit), ending.extra, offer],
    next,
  );
  const element = h("div", "result-layer", card);
  const start = () => visit.send({ type: "start" });

  if (fresh) {
    fanfare(won || !table.seats.length);
    const burst = { count: 28, reach: Math.min(innerWidth, 700) / 2, kind: /** @type {const} */ ("confetti") };
    if (won || !table.seats.length) scatter(element, { x: innerWidth / 2, y: innerHeight / 3 }, burst);
  }
  announce(`${title.textContent} ${ending.note}`);
  if ((mode === "friends" || mode === "bot") && visit.isHost && outcome.scores.length > 1) {
    // The offer is a nicety, and the review says so itself if it cannot be loaded.
    api(`matches/${id}/replay`).then(
      ({ review }) => review.handicap && offerHandicap(review.handicap),
      () => {},
    );
  }

  /** @param {Advice} advice */
  function offerHandicap({ text, settings }) {
    const accept = button("", "Even it out", () => visit.send({ type: "configure", settings }) && start());
    put(offer, h("p", "advice", h("span", {}, withNames(text, table.label)), accept));
  }

  function harderBot() {
    const bot = mode === "bot" && won && visit.room.seats.find((seat) => seat.bot);
    const level = bot && LEVELS.includes(bot.bot ?? "") && LEVELS[LEVELS.indexOf(bot.bot ?? "") + 1];
    return (
      level &&
      button("", `Try a ${level} bot`, () => visit.send({ type: "edit_seat", id: bot.id, bot: level }) && start())
    );
  }

  function update() {
    const { isHost, room } = visit;
    const host = room.seats.find(({ member }) => member === room.host)?.name ?? "The host";
    redraw(next, [isHost, host, room.problem], () => {
      const home = button("plain", "Leave", visit.leave);
      if (mode === "lesson")
        return [h("a", { class: "button primary big", href: `#/new/${game.name}/bot` }, `Play ${game.title}`), home];
      return [
        isHost && room.problem && h("p", "problem", room.problem),
        isHost
          ? button("primary big", outcome.scores.length > 1 ? "Rematch" : "Play again", start, {
              disabled: Boolean(room.problem),
            })
          : h("p", "waiting", `${host} can start the rematch.`),
        isHost && harderBot(),
        h(
          "div",
          "row",
          button("", "Review", openReview),
          isHost && mode !== "daily" && button("", "Change game", () => visit.send({ type: "to_lobby" })),
          home,
        ),
      ];
    });
  }
  update();
  // The focus goes to the title: someone still hammering Space must not start a rematch.
  return { element, update, focus: () => title.focus({ preventScroll: true }) };
}

/**
 * @param {Table} table
 * @param {Outcome} outcome
 * @param {string} unit
 */
function ranking(table, { scores, winners }, unit) {
  const order = scores.map((_, seat) => seat).sort((a, b) => scores[b] - scores[a]);
  const rows = order
    .filter((seat, index) => index < LISTED + 2 * Number(order.length <= 8) || table.seats.includes(seat))
    .map((seat) =>
      h(
        "li",
        winners.includes(seat) ? "winner" : "",
        h(
          "span",
          "rank",
          winners.includes(seat) ? icon("crown") : 1 + scores.filter((score) => score > scores[seat]).length,
        ),
        avatar(table.name(seat), seat),
        h("bdi", "name", table.label(seat)),
        h("strong", {}, plural(scores[seat], unit)),
      ),
    );
  return scores.length > 1 && h("ol", "ranking", rows);
}
