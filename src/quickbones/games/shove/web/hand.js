/** The tiles that a seat holds: one large, ready to play, and with a bigger hand a rack to choose from. */

import { h, redraw } from "../../../web/kit/dom.js";
import { keyCap } from "../../../web/kit/input.js";
import { animate } from "../../../web/kit/motion.js";
import { tileBack, tileFace, tileName } from "../../../web/kit/tiles.js";
import { phrase } from "../../../web/kit/wording.js";
import { dragOrTap } from "./drag.js";

/** @import { ShoveTable, Tile } from "./types.js" */

/**
 * @param {ShoveTable} table
 * @param {import("./keys.js").Keys | undefined} keys
 * @param {{ start(tile: Tile, live: number): void, drop(tile: Tile, end: Element): void, explain(): void, chosen(): void }} play
 */
export function createHand(table, keys, play) {
  const size = table.options.hand;
  const state = {
    /** @type {(Tile | undefined)[]} Each tile keeps its place in the rack. */
    places: Array.from({ length: size }),
    chosen: 0,
    isReaching: false,
    isForPassing: false,
  };
  const current = () => state.places[state.chosen];

  const face = h("span", "held-face");
  const halves = [1, 2].map((half) =>
    holder(current, (tile) => play.start(tile, tile[half]), keys && keyCap(half === 1 ? keys.left : keys.right)),
  );
  const held = h("div", { class: "held", "data-control": "start" }, face, halves);
  const slots = state.places.map((_, index) =>
    holder(
      () => state.places[index],
      () => choose(index),
    ),
  );
  const rack =
    size > 1 &&
    h(
      "div",
      { class: "rack", role: "group", "aria-label": phrase("Your hand"), "--tiles": size },
      slots,
      keys && keyCap(keys.next),
    );

  /**
   * @param {() => Tile | undefined} tileOf
   * @param {(tile: Tile) => void} tap
   * @param {HTMLElement} [cap]
   */
  function holder(tileOf, tap, cap) {
    let pressed = false;
    /** @param {PointerEvent} event */
    const onpointerdown = (event) => {
      const tile = tileOf();
      pressed = Boolean(tile) && event.button === 0;
      if (tile && pressed)
        dragOrTap(event, tile, table, {
          tap: () => tap(tile),
          drop: (end) => (end ? play.drop(tile, end) : play.explain()),
        });
    };
    /** @param {MouseEvent} event */
    const onclick = (event) => {
      const tile = tileOf();
      if (!tile && !pressed) play.explain();
      if (tile && (!pressed || event.detail === 0)) tap(tile);
      pressed = false;
    };
    return h("button", { onpointerdown, onclick }, cap);
  }

  /** @param {number} index */
  function choose(index) {
    state.chosen = index;
    draw();
    play.chosen();
  }

  /**
   * @param {Tile} tile
   * @param {number} number
   */
  function halfName(tile, number) {
    return state.isForPassing
      ? phrase("Tile {tile}: pass it to your partner", { tile: tileName(tile) })
      : phrase("Tile {tile}: start a chain with {number} live", { tile: tileName(tile), number });
  }

  function draw() {
    const { places, chosen, isReaching } = state;
    const tile = current();
    held.classList.toggle("empty", !tile);
    redraw(face, tile ?? isReaching, () => {
      const picture = tile ? tileFace(tile[1], tile[2]) : isReaching && tileBack();
      if (tile && picture) animate(picture, { scale: ["1.1 .4", "1 1"] }, 110);
      return picture;
    });
    halves.forEach((half, index) => {
      half.setAttribute("aria-label", tile ? halfName(tile, tile[index + 1]) : phrase("No tile"));
      half.setAttribute("aria-disabled", String(!tile));
    });
    slots.forEach((slot, index) => {
      const each = places[index];
      slot.setAttribute("aria-label", each ? phrase("Tile {tile}", { tile: tileName(each) }) : phrase("No tile"));
      slot.setAttribute("aria-pressed", String(index === chosen && Boolean(each)));
      redraw(slot, each ?? null, () => each && tileFace(each[1], each[2]));
    });
  }

  return {
    held,
    face,
    rack,
    current,
    chooseNext() {
      const { places, chosen } = state;
      const after = places.findIndex((tile, index) => tile && index > chosen);
      choose(after < 0 ? Math.max(0, places.findIndex(Boolean)) : after);
    },
    /**
     * @param {Tile[]} tiles
     * @param {boolean} isReaching Whether one more is on its way.
     * @param {boolean} isForPassing
     */
    show(tiles, isReaching, isForPassing) {
      const places = state.places.map((kept) => tiles.find(([id]) => id === kept?.[0]));
      for (const tile of tiles) if (!places.includes(tile)) places[places.indexOf(undefined)] = tile;
      Object.assign(state, { places, isReaching, isForPassing });
      if (!current() && !isReaching && tiles.length) state.chosen = places.findIndex(Boolean);
      draw();
    },
  };
}
