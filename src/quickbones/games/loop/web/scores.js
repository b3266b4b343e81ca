/** The scoreboard. A small table keeps its seat order; a crowd shows its leaders, and you. */

import { arrange, h, redraw, setText, watchSize } from "../../../web/kit/dom.js";

/** @import { LoopTable, View } from "./types.js" */

/** @param {LoopTable} table */
export function createScores(table) {
  const element = h("ol", { class: "scores", "aria-label": "Scores" });
  /** @type {Map<number, ReturnType<typeof chip>>} */
  const chips = new Map();
  let room = 4;
  /** @type {View | undefined} */
  let latest;
  watchSize(element, table.signal, (width, height) => {
    const isColumn = height > width;
    room = Math.max(2, Math.floor(isColumn ? height / (width * 0.3) : width / 84));
    element.classList.toggle("tight", !isColumn && width / Math.min(room, table.options.seats) < 150);
    if (latest) show(latest);
  });

  /** @param {number} seat */
  function chip(seat) {
    const [rank, score, piles] = [h("span", "rank"), h("strong", "score"), h("span", "piles")];
    const node = h("li", table.seats.includes(seat) ? "mine" : "", rank, table.tag(seat), score, piles);
    return { node, rank, score, piles };
  }

  /** @param {View} view */
  function show(view) {
    latest = view;
    const { scores } = view;
    const crowd = scores.length > room;
    let seats = scores.map((_, seat) => seat);
    if (crowd) {
      const mine = table.seats.filter((seat) => seat < scores.length).slice(0, room - 1);
      const leaders = seats.filter((seat) => !mine.includes(seat)).sort((a, b) => scores[b] - scores[a]);
      seats = [...mine, ...leaders.slice(0, room - mine.length)].sort((a, b) => scores[b] - scores[a]);
    }
    const nodes = seats.map((seat) => {
      const parts = chips.get(seat) ?? chip(seat);
      chips.set(seat, parts);
      const sizes = view.piles.filter((pile) => pile.seat === seat).map((pile) => pile.tiles.length);
      const barred = Math.max(0, view.barred_until[seat] - view.beats);
      setText(parts.rank, crowd ? `#${1 + scores.filter((score) => score > scores[seat]).length}` : "");
      setText(parts.score, scores[seat]);
      redraw(parts.piles, [sizes, barred], () =>
        barred ? h("span", "barred", `out for ${barred}`) : sizes.map((size) => h("i", { "--tiles": size })),
      );
      parts.node.classList.toggle("calling", view.build?.seat === seat);
      return parts.node;
    });
    arrange(element, nodes);
  }

  return {
    element,
    show,
    scoreOf: (/** @type {number} */ seat) => (chips.get(seat)?.node.isConnected ? chips.get(seat)?.score : undefined),
  };
}
