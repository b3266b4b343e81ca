/** The scoreboard, with each player's piles. */

import { arrange, h, redraw, setText, watchSize } from "../../../web/kit/dom.js";
import { tileFace } from "../../../web/kit/tiles.js";
import { counted, phrase } from "../../../web/kit/wording.js";
import { lettersIn, seatsToShow } from "./state.js";

/** @import { LoopTable, State } from "./types.js" */

/** Narrower than this, the scores stand two by two. */
const ROW_WIDTH = 548;
/** Narrower and lower than this, as when a phone is zoomed in, there is room for only two. */
const [PAIR_WIDTH, TWO_ROWS] = [288, 80];
const IN_COLUMN = 8;

/**
 * @param {LoopTable} table
 * @param {State} state
 */
export function createScores(table, state) {
  const element = h("ol", { class: "scores", "aria-label": phrase("Scores") });
  /** @type {Map<number, ReturnType<typeof chip>>} */
  const chips = new Map();
  const size = { room: 4 };
  watchSize(element, table.signal, (width, height) => {
    const inRow = width < ROW_WIDTH ? 4 : Math.floor(width / Math.max(135, width / 10.5));
    const isPair = width < PAIR_WIDTH && height < TWO_ROWS;
    size.room = height > width ? IN_COLUMN : isPair ? 2 : inRow;
    if (state.view) draw();
  });

  /** @param {number} seat */
  function chip(seat) {
    const [rank, score, piles] = [h("span", "rank"), h("strong", "score"), h("span", "piles")];
    const props = {
      class: table.seats.includes(seat) ? "mine" : "",
      "--colour": table.colour(seat),
      "--letters": lettersIn(table.label(seat)),
    };
    return { node: h("li", props, table.tag(seat), h("div", "takings", rank, piles, score)), rank, score, piles };
  }

  function draw() {
    const { scores, piles, build, beats, barred_until: barredUntil } = state.view;
    const nodes = seatsToShow(scores, table.seats, size.room).map((seat) => {
      const parts = chips.get(seat) ?? chip(seat);
      chips.set(seat, parts);
      const own = piles.filter((pile) => pile.seat === seat).map((pile) => pile.tiles);
      const barred = Math.max(0, barredUntil[seat] - beats);
      const rank = 1 + scores.filter((score) => score > scores[seat]).length;
      setText(parts.rank, scores.length > size.room ? phrase("#{rank}", { rank }) : "");
      setText(parts.score, scores[seat]);
      redraw(parts.piles, [own.map(([[id]]) => id), barred], () =>
        barred
          ? h("span", "barred", counted("out for {count}", "out for {count}", barred))
          : own
              .sort((a, b) => b.length - a.length)
              .map((tiles) =>
                h("span", { class: "pile", "--tiles": tiles.length }, tileFace(tiles[0][1], tiles[0][2])),
              ),
      );
      parts.node.classList.toggle("caller", build?.seat === seat);
      return parts.node;
    });
    arrange(element, nodes);
  }

  /** @param {number} seat */
  const pilesOf = (seat) => (chips.get(seat)?.node.isConnected ? chips.get(seat)?.piles : undefined);
  return { element, draw, pilesOf };
}
