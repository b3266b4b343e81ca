/** The face-up box of an open draw. A tile that is taken leaves a gap, so the others keep their places. */

import { h, put } from "../../../web/kit/dom.js";
import { tileFace, tileName } from "../../../web/kit/tiles.js";

/** @import { Tile } from "./types.js" */

/** @param {((tile: Tile, node: HTMLElement) => void) | null} pick */
export function createTray(pick) {
  const element = h("div", { class: "tray", role: "group", "aria-label": "The box", tabindex: 0 });
  /** @type {Map<number, { tile: Tile, node: HTMLElement }>} */
  let dealt = new Map();
  /** @type {Tile[]} */
  let left = [];
  let cursor = -1;

  /** @param {Tile} tile */
  function nodeFor(tile) {
    const [face, label] = [tileFace(tile[1], tile[2]), { "aria-label": `Tile ${tileName(tile)}` }];
    if (!pick) return h("span", { ...label, role: "img" }, face);
    /** @type {HTMLElement} */
    const node = h("button", { ...label, onclick: () => pick(tile, node) }, face);
    return node;
  }

  /** @param {(tile: Tile) => boolean} wanted */
  function take(wanted) {
    const found = dealt.get(left.find(wanted)?.[0] ?? -1);
    if (found) pick?.(found.tile, found.node);
    return Boolean(found);
  }

  return {
    element,
    /** @param {Tile[]} tiles */
    show(tiles) {
      left = tiles;
      if (tiles.some(([id]) => !dealt.has(id))) {
        dealt = new Map(tiles.map((tile) => [tile[0], { tile, node: nodeFor(tile) }]));
        put(
          element,
          [...dealt.values()].map(({ node }) => node),
        );
      }
      const ids = new Set(tiles.map(([id]) => id));
      for (const [id, { node }] of dealt) node.classList.toggle("taken", !ids.has(id));
    },
    /** @type {(a: number, b: number) => boolean} */
    takePair: (a, b) => take((tile) => (tile[1] === a && tile[2] === b) || (tile[1] === b && tile[2] === a)),
    takeAtCursor: () => take(([id]) => id === cursor),
    /**
     * @param {1 | -1} way
     * @returns {Tile | undefined}
     */
    moveCursor(way) {
      const tile =
        way > 0 ? (left.find(([id]) => id > cursor) ?? left[0]) : (left.findLast(([id]) => id < cursor) ?? left.at(-1));
      dealt.get(cursor)?.node.classList.remove("cursor");
      cursor = tile?.[0] ?? -1;
      dealt.get(cursor)?.node.classList.add("cursor");
      dealt.get(cursor)?.node.scrollIntoView({ block: "nearest" });
      return tile;
    },
  };
}
