/** One chain: its tiles, how near it is to the goal, and a button for each live end. */

import { h, redraw } from "../../../web/kit/dom.js";
import { keyCap, keyLabel, onPress } from "../../../web/kit/input.js";
import { animate } from "../../../web/kit/motion.js";
import { plural } from "../../../web/kit/speak.js";
import { centreOf, place, tileFace, transformOf } from "../../../web/kit/tiles.js";
import { cellOf, lineUp, spreadOut } from "./geometry.js";

/** @import { Chain, Target, Tile } from "./types.js" */
/** @import { Pose } from "../../../web/kit/tiles.js" */

/**
 * @typedef {object} LaneHost
 * @property {number} goal
 * @property {string} owner As in "Your chain".
 * @property {1 | -1} away
 * @property {((target: Target) => void) | null} aim
 * @property {(chain: Chain, end: number) => string[]} keys
 * @property {(chain: Chain, end: number) => boolean} awaitsPartner
 */

/**
 * @param {Chain} first
 * @param {LaneHost} host
 */
export function createLane(first, host) {
  let chain = first;
  const twoEnds = chain.ends.length > 1;
  const origin = h("div", "origin");
  const ticks = Array.from({ length: host.goal }, () => h("i"));
  const nodes = chain.ends.map((_, end) => {
    const props = { class: `end end-${end}`, "data-chain": chain.id, "data-end": end };
    const caps = host.keys(chain, end).map(keyCap);
    const { aim } = host;
    /** @type {HTMLElement} */
    const node = aim
      ? onPress(h("button", props, caps), () => aim({ chain, end, node }))
      : h("div", { ...props, role: "img" });
    return node;
  });
  const note = h("span", { class: "relay", "aria-hidden": true });
  const element = h("div", "lane", h("span", "meter", ticks), origin, note, nodes);
  /** @type {Map<number, { sprite: HTMLElement, pose: Pose }>} */
  const pieces = new Map();

  /**
   * @param {Tile} tile
   * @param {Pose} pose
   * @param {string} kind
   */
  function lay([id, a, b], pose, kind) {
    const sprite = pieces.get(id)?.sprite ?? origin.appendChild(tileFace(a, b));
    sprite.className = `tile sprite ${kind}`;
    pieces.set(id, { sprite, pose });
    place(sprite, pose);
  }

  return {
    element,
    origin,
    pieces,
    targets: () => nodes.map((node, end) => ({ chain, end, node })),
    /**
     * @param {Chain} next
     * @param {import("./geometry.js").Grid} grid
     * @param {number} depth How far back it may reach.
     * @param {boolean} endsOnly
     */
    show(next, grid, depth, endsOnly) {
      chain = next;
      const { tiles, ends } = chain;
      const { x, front } = cellOf(grid, chain.lane);
      const used = twoEnds
        ? grid.pitch
        : Math.min(depth, Math.max(grid.pitch, grid.head + tiles.length * (2 * grid.half + 1) + 8));
      Object.assign(element.style, { left: `${x}px`, width: `${grid.width}px`, height: `${used}px` });
      element.style[host.away > 0 ? "top" : "bottom"] = `${front}px`;
      const cropped = !twoEnds && (endsOnly || used < grid.head + 2 * grid.half);
      element.classList.toggle("cropped", cropped);
      element.classList.toggle("hot", tiles.length === host.goal - 1);

      const spread = twoEnds ? spreadOut(grid, tiles.length, host.away < 0) : null;
      const poses = spread?.tiles ?? lineUp(grid, tiles.length, cropped ? 0 : used, host.away);
      const blocks = ends.flatMap(({ block }, end) => (block && spread ? [{ block, pose: spread.blocks[end] }] : []));
      const ids = [...tiles, ...blocks.map(({ block }) => block)].map(([id]) => id);
      for (const [id, { sprite }] of pieces) if (!ids.includes(id) && pieces.delete(id)) sprite.remove();
      tiles.forEach((tile, index) => {
        const liveB = index === tiles.length - 1 && !ends[0].block;
        const liveA = twoEnds && index === 0 && !ends[1].block;
        lay(tile, poses[index], `${liveA ? "live-a" : ""} ${liveB ? "live-b" : ""}`);
      });
      for (const { block, pose } of blocks) lay(block, pose, "block");

      for (const [index, tick] of ticks.entries()) tick.classList.toggle("on", index < tiles.length);
      const waits = ends.map((_, end) => host.awaitsPartner(chain, end));
      redraw(note, waits, () => waits.map((each, end) => each && h("span", `end-${end}`, "partner")));
      nodes.forEach((node, end) => {
        const keys = host.keys(chain, end).map((key) => `, key ${keyLabel(key)}`);
        const state = ends[end].block ? "blocked" : `live ${ends[end].number}${waits[end] ? ", for your partner" : ""}`;
        node.ariaLabel = `${host.owner} chain of ${plural(tiles.length, "tile")}, ${state}${keys.join("")}`;
      });
    },
    /**
     * @param {number} id
     * @param {Element} from
     */
    flyIn(id, from) {
      const piece = pieces.get(id);
      if (!piece) return;
      const start = { ...centreOf(from, origin), turn: 0, scale: 1.2 };
      animate(piece.sprite, { transform: [transformOf(start), transformOf(piece.pose)] }, 170, {
        easing: "cubic-bezier(.1, .8, .2, 1)",
      });
    },
  };
}
