/** One side's part of the table: its lanes, and behind them the floor with its players' names and its heap. */

import { h, redraw, watchSize } from "../../../web/kit/dom.js";
import { tileBack, tileFace } from "../../../web/kit/tiles.js";
import { cellOf, cutLanes } from "./geometry.js";
import { createHeap } from "./heap.js";
import { createLane } from "./lane.js";

/** @import { Fall, ShoveTable, View } from "./types.js" */

const HAS_KEYS = matchMedia("(hover: hover)").matches;

/**
 * @param {ShoveTable} table
 * @param {number} side
 * @param {import("./lane.js").LaneHost} host
 */
export function createZone(table, side, host) {
  const { options } = table;
  const seats = options.sides.flatMap((each, seat) => (each === side ? seat : []));
  const hands = new Map(seats.map((seat) => [seat, h("span", { class: "holding", "aria-hidden": true })]));
  const players = seats.map((seat) => h("span", "player", table.tag(seat), hands.get(seat)));
  const wins = h("span", { class: "wins", role: "img" });
  const heap = createHeap(host.away);
  const strip = h("div", `strip of-${seats.length}`, players, wins, heap.element);
  const extent = h("div", "extent");
  const area = h("div", { class: "lanes felt", role: "group", "aria-label": `${host.owner} chains` }, extent);
  const kind = options.across
    ? host.away > 0
      ? "upright"
      : "sideways"
    : table.mode === "controller"
      ? "ends"
      : "plain";
  const element = h("div", `zone ${host.away > 0 ? "near" : "far"} ${kind}`, area, strip);

  /** @type {Map<number, ReturnType<typeof createLane>>} */
  const lanes = new Map();
  const shape = /** @type {const} */ ({
    lanes: options.goals.length > 2 && host.away < 0 ? 8 : 12,
    goal: Math.max(...options.goals),
    head: HAS_KEYS && host.aim ? 36 : 14,
    kind,
  });
  let grid = cutLanes(360, 200, shape);
  /** @type {View | undefined} */
  let latest;
  watchSize(area, table.signal, (width, height) => {
    // Many rivals leave no room for a key above each chain, so there it sits on the tile's corner.
    const tight = height < 190;
    element.classList.toggle("tight", tight);
    grid = cutLanes(width, height, { ...shape, head: tight ? 10 : shape.head });
    element.style.setProperty("--u", `${grid.half}px`);
    heap.measure(grid.half);
    if (latest) show(latest);
  });

  /** @param {View} view */
  function show(view) {
    latest = view;
    const chains = view.chains.filter((chain) => chain.side === side);
    for (const [id, lane] of lanes) if (!chains.some((chain) => chain.id === id)) drop(id, lane.element);
    const used = new Set(chains.map(({ lane }) => lane));
    const rows = Math.max(grid.rows, ...chains.map(({ lane }) => Math.floor(lane / grid.columns) + 1));
    for (const chain of chains) {
      const lane = lanes.get(chain.id) ?? createLane(chain, host);
      if (!lanes.has(chain.id)) extent.append(lane.element);
      lanes.set(chain.id, lane);
      let behind = chain.lane + grid.columns;
      while (behind < rows * grid.columns && !used.has(behind)) behind += grid.columns;
      const depth = cellOf(grid, behind).front - cellOf(grid, chain.lane).front;
      lane.show(chain, grid, kind === "ends" ? grid.pitch : depth, kind === "ends");
      lane.element.classList.toggle("won", view.result?.chain === chain.id);
    }
    area.classList.toggle("scrolls", rows > grid.rows);
    extent.style.height = `${rows * grid.pitch}px`;
    heap.show(view.floor.filter((fall) => fall.side === side));

    wins.ariaLabel = `${view.wins[side]} of ${options.wins} rounds won`;
    redraw(wins, view.wins[side], () =>
      Array.from({ length: options.wins }, (_, index) => h("i", index < view.wins[side] ? "on" : "")),
    );
    seats.forEach((seat, index) => {
      const { tiles, count, role } = view.hands[seat];
      players[index].classList.toggle("to-play", view.turn === seat && !view.result);
      redraw(/** @type {HTMLElement} */ (hands.get(seat)), [tiles, count, role], () => {
        if (table.seats.includes(seat)) return null;
        if (role === "heckler") return h("small", {}, "heckles");
        if (table.mode === "replay") return tiles.map(([, a, b]) => tileFace(a, b));
        return count > 0 && [tileBack(), count > 1 && h("small", {}, `×${count}`)];
      });
    });
  }

  /**
   * @param {number} id
   * @param {HTMLElement} lane
   */
  function drop(id, lane) {
    if (lane.contains(document.activeElement)) /** @type {HTMLElement | null} */ (element.closest(".board"))?.focus();
    lane.remove();
    lanes.delete(id);
  }

  return {
    element,
    strip,
    lanes,
    show,
    /** @param {number} seat */
    handOf: (seat) => hands.get(seat),
    /** @param {Fall} fall */
    crash(fall) {
      const lane = lanes.get(fall.chain);
      if (lane) heap.crash(fall, lane);
    },
  };
}
