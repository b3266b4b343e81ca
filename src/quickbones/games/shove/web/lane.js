/** One chain in its cell: its tiles, its length, and a button for each live end. */

import { h, redraw, setText } from "../../../web/kit/dom.js";
import { onPress } from "../../../web/kit/input.js";
import { pop } from "../../../web/kit/motion.js";
import { place, tileFace } from "../../../web/kit/tiles.js";
import { bodyOf, cellOf } from "./geometry.js";

/** @import { Chain, Target } from "./types.js" */

/**
 * @typedef {object} LaneHost
 * @property {((target: Target) => void) | null} aim
 * @property {(chain: Chain, end: number) => string} label
 * @property {(chain: Chain, end: number) => HTMLElement[]} caps
 * @property {(chain: Chain, end: number) => boolean} awaitsPartner
 */

/**
 * @typedef {object} LaneState
 * @property {Chain} chain
 * @property {import("./geometry.js").Grid} grid
 * @property {number} slot -1 while it is out of view.
 * @property {1 | -1} away The direction on screen from its front to its back.
 * @property {number} longest
 * @property {boolean} isDeep
 * @property {"" | "promise" | "alarm" | "won"} standing
 * @property {boolean} isMarked
 * @property {boolean} isSettling It has just taken another's place, and ignores presses.
 */

/** Below this scale, pips would only be noise. */
const LEGIBLE_SQUEEZE = 0.42;

/**
 * @param {Chain} first
 * @param {LaneHost} host
 */
export function createLane(first, host) {
  /** @type {LaneState} */
  let state;
  let drawn = "";
  const { aim } = host;
  const nodes = first.ends.map((_, end) => {
    const props = { class: `end end-${end}`, "data-chain": first.id, "data-end": end };
    /** @type {HTMLElement} */
    const node = aim
      ? onPress(h("button", props, host.caps(first, end)), () => {
          if (!state.isSettling) aim({ chain: state.chain, end, node });
        })
      : h("div", { ...props, role: "img" });
    return node;
  });
  const [run, length] = ["run", "length"].map((kind) => h("span", { class: kind, "aria-hidden": true }));
  const element = h("div", "lane", h("i", "patch"), run, length, nodes);

  /** @param {Chain} chain */
  function pieces(chain) {
    const { tiles, ends } = chain;
    const faces = tiles.map(([, a, b]) => tileFace(a, b, "piece"));
    const halves = [faces[tiles.length - 1].children[1], faces[0].children[0]];
    const blocks = ends.map(({ block }, end) => {
      halves[end].classList.add("tip", block ? "blocked" : "live");
      halves[end].classList.toggle("for-partner", host.awaitsPartner(chain, end));
      return block && tileFace(block[1], block[2], `block end-${end}`);
    });
    return [...faces, ...blocks];
  }

  function draw() {
    const { chain, grid, slot, away, longest, isDeep, standing, isMarked, isSettling } = state;
    const count = chain.tiles.length;
    const { x, front } = cellOf(grid, Math.max(0, slot));
    const { body, squeeze } = bodyOf(grid, count, longest, isDeep);
    const extent = body + grid.half * chain.ends.length;
    const centre = grid.kind === "plain" ? away * (grid.head + extent / 2 - grid.pitch / 2) : 0;
    const sizes = { x, front, body, extent };
    element.hidden = slot < 0;
    element.className = `lane ${standing} ${isMarked ? "marked" : ""} ${squeeze < LEGIBLE_SQUEEZE ? "folded" : ""}`;
    for (const [name, size] of Object.entries(sizes)) element.style.setProperty(`--${name}`, `${size.toFixed(1)}px`);
    element.style.setProperty("--squeeze", squeeze.toFixed(3));
    place(run, { x: 0, y: centre, turn: turnOf(state) });
    redraw(run, chain.version, () => pieces(chain));
    length.hidden = count < 2;
    setText(length, count);
    nodes.forEach((node, end) => {
      node.setAttribute("aria-label", host.label(chain, end));
      if (aim) node.setAttribute("aria-disabled", String(isSettling));
    });
  }

  return {
    element,
    run,
    targets: () => nodes.map((node, end) => ({ chain: state.chain, end, node })),
    /** @param {LaneState} next */
    show(next) {
      state = next;
      const signature = JSON.stringify({ ...next, chain: next.chain.version });
      if (signature !== drawn) draw();
      drawn = signature;
    },
    // It swells from within its own place, since the live end lies right beside it.
    grow: () => pop(length, 0.6),
    /** Where it lies on screen, or null if it is out of view. `turn` points along it to end 0. */
    whereabouts() {
      if (state.slot < 0) return null;
      const { x, y, width, height } = run.getBoundingClientRect();
      return { x: x + width / 2, y: y + height / 2, extent: Math.max(width, height), turn: turnOf(state) };
    },
  };
}

/** @param {LaneState} state */
function turnOf({ grid: { kind }, away }) {
  return { plain: -90 * away, upright: -90, sideways: 0 }[kind];
}
