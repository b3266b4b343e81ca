/** One chain in its cell: its tiles, and a button for each live end. It is drawn pointing right, and then turned. */

import { h, put, setText } from "../../../web/kit/dom.js";
import { onPress } from "../../../web/kit/input.js";
import { halfFace, place, tileFace, transformOf } from "../../../web/kit/tiles.js";
import { shapeOf } from "./chain-shape.js";
import { cellOf } from "./geometry.js";

/** @import { Chain, Target } from "./types.js" */

/**
 * @typedef {object} LaneHost
 * @property {((target: Target) => void) | null} aim
 * @property {(chain: Chain, end: number) => string} label
 * @property {(chain: Chain, end: number) => HTMLElement[]} caps
 * @property {(chain: Chain, end: number) => boolean} awaitsPartner
 * @property {(chain: Chain, end: number) => boolean} fits Whether a Learner at this screen could play there.
 */

/**
 * @typedef {object} LaneState
 * @property {Chain} chain
 * @property {import("./geometry.js").Grid} grid
 * @property {number} slot -1 while it is out of view.
 * @property {number} turn The direction of end 0, in degrees clockwise from the right.
 * @property {number} room
 * @property {number} most The length that would fill that room.
 * @property {"" | "promise" | "alarm" | "won"} standing
 * @property {boolean} isMarked
 * @property {boolean} isSettling It has just taken another's place, and ignores presses.
 */

/** Between a plain chain and the back of its cell. */
const BEHIND = 2;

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
      ? onPress(h("button", props, h("span", "caps", host.caps(first, end))), () => {
          if (!state.isSettling) aim({ chain: state.chain, end, node });
        })
      : h("div", { ...props, role: "img" });
    return node;
  });
  const [run, length] = ["run", "length"].map((kind) => h("span", { class: kind, "aria-hidden": true }));
  const track = h("div", "track", h("i", "patch"), run, length, nodes);
  const element = h("div", "lane", track);

  /**
   * @param {HTMLElement} face
   * @param {import("./chain-shape.js").Pose} pose
   */
  function lay(face, pose) {
    place(face, { ...pose, turn: state.turn + (pose.turn ?? 0) }); // Its shadow and numerals go by the whole turn.
    face.style.transform = transformOf(pose);
    return face;
  }

  /** @param {ReturnType<typeof shapeOf>} shape */
  function pieces({ poses, extent, isMagnified }) {
    const [{ tiles, ends }, { half }] = [state.chain, state.grid];
    const faces = tiles.map(([, a, b], index) => lay(tileFace(a, b, "piece"), poses[index]));
    const extras = ends.flatMap(({ number, block }, end) => {
      const at = { x: end ? half / 2 : extent - half / 2, y: 0 };
      const lens = isMagnified && lay(halfFace(number, "piece"), at);
      const tip = lens ? lens.children[0] : faces[end ? 0 : tiles.length - 1].children[1 - end];
      tip.classList.add(block ? "blocked" : "live");
      tip.classList.toggle("for-partner", host.awaitsPartner(state.chain, end));
      tip.classList.toggle("fits", host.fits(state.chain, end));
      return [lens, block && lay(tileFace(block[1], block[2], "piece block"), { ...at, turn: 80, scale: 0.56 })];
    });
    return [...faces, ...extras];
  }

  function draw() {
    const { chain, grid, slot, turn, room, most, standing, isMarked } = state;
    const [along, across] = grid.kind === "sideways" ? [grid.width, grid.pitch] : [grid.pitch, grid.width];
    const shape = shapeOf(chain.tiles.length, most, { half: grid.half, width: across, room, ends: chain.ends.length });
    const { extent } = shape;
    const behind = grid.kind === "plain" ? BEHIND : (along - extent) / 2;
    const sizes = { ...cellOf(grid, Math.max(0, slot)), along, across, behind, extent };
    element.hidden = slot < 0;
    element.className = `lane ${standing} ${isMarked ? "marked" : ""} ${state.isSettling ? "settling" : ""}`;
    for (const [name, size] of Object.entries(sizes)) element.style.setProperty(`--${name}`, `${size.toFixed(1)}px`);
    element.style.setProperty("--turn", `${turn}deg`);
    put(run, pieces(shape));
    length.hidden = !standing && !(shape.isMagnified && chain.tiles.length > 1);
    setText(length, chain.tiles.length);
  }

  return {
    element,
    run,
    targets: () => nodes.map((node, end) => ({ chain: state.chain, end, node })),
    /** @param {LaneState} next */
    show(next) {
      state = next;
      const { chain, isSettling } = next;
      const signature = JSON.stringify([
        { ...next, chain: chain.version },
        nodes.map((_, end) => host.fits(chain, end)),
      ]);
      if (signature === drawn) return;
      drawn = signature;
      draw();
      nodes.forEach((node, end) => {
        node.setAttribute("aria-label", host.label(chain, end));
        if (aim) node.setAttribute("aria-disabled", String(isSettling));
      });
    },
    /** Where it lies on screen, or null if it is out of view. `turn` points along it to end 0. */
    whereabouts() {
      if (state.slot < 0) return null;
      const { x, y, width, height } = run.getBoundingClientRect();
      return { x: x + width / 2, y: y + height / 2, extent: Math.max(width, height), turn: state.turn };
    },
  };
}
