/** The floor at a side's edge of the table, and the crash that fills it. */

import { h } from "../../../web/kit/dom.js";
import { animate, scatter } from "../../../web/kit/motion.js";
import { centreOf, place, tileFace, transformOf, wobble } from "../../../web/kit/tiles.js";

/** @import { Fall } from "./types.js" */
/** @import { Pose } from "../../../web/kit/tiles.js" */

const DRAWN_TILES = 48;

/** When the first tile of a shoved chain lands, and each next one. The sound keeps the same time. */
export const LANDING = { first: 430, each: 70 };

/** @param {1 | -1} away */
export function createHeap(away) {
  const origin = h("div", "origin");
  const element = h("div", { class: "heap", "aria-hidden": true }, origin);
  /** @type {Map<number, HTMLElement>} */
  const sprites = new Map();
  let size = { width: 0, height: 0, half: 1 };

  /**
   * The heap spreads as it grows.
   * @param {number} id
   * @param {number} index
   * @returns {Pose}
   */
  function poseOf(id, index) {
    const half = size.height * 0.44;
    const spread = Math.max(0, Math.min(size.width / 2 - half, half * (1.6 + index * 0.45)));
    return {
      x: wobble(id) * spread,
      y: wobble(id + 0.5) * half * 0.35,
      turn: wobble(id + 0.25) * 42,
      scale: half / size.half,
    };
  }

  return {
    element,
    /** @param {number} half */
    measure(half) {
      size = { width: element.clientWidth, height: element.clientHeight, half };
    },
    /** @param {Fall[]} falls */
    show(falls) {
      const tiles = falls.flatMap((fall) => fall.tiles);
      const drawn = new Set(tiles.slice(-DRAWN_TILES).map(([id]) => id));
      for (const [id, sprite] of sprites) if (!drawn.has(id) && sprites.delete(id)) sprite.remove();
      tiles.forEach(([id, a, b], index) => {
        if (!drawn.has(id)) return;
        const sprite = sprites.get(id) ?? origin.appendChild(tileFace(a, b, "sprite"));
        sprites.set(id, sprite);
        place(sprite, poseOf(id, index));
      });
    },
    /**
     * The shoving tile rams the live end, and the chain skids back, tips over the edge and bounces on the floor.
     * @param {Fall} fall
     * @param {{ origin: HTMLElement, pieces: Map<number, { sprite: HTMLElement, pose: Pose }> }} lane
     */
    crash(fall, lane) {
      const base = centreOf(lane.origin, origin);
      const poses = [...lane.pieces.values()].map(({ pose }) => pose);
      const front = poses.reduce((a, b) => (a.y * away < b.y * away ? a : b));
      const ram = { ...front, y: front.y - away * size.half * 2, turn: (front.turn ?? 0) + 180 };
      const before = sprites.size;
      fall.tiles.forEach(([id, a, b], index) => {
        const { sprite, pose } = lane.pieces.get(id) ?? { sprite: tileFace(a, b), pose: ram };
        const start = { ...pose, x: pose.x + base.x, y: pose.y + base.y };
        const rest = poseOf(id, before + index);
        const spin = (rest.turn ?? 0) + Math.sign(wobble(id) || 1) * 360;
        const skew = wobble(id + 0.75);
        const edge = {
          x: start.x + skew * size.half * 0.8,
          y: -away * size.height * 0.8,
          turn: (start.turn ?? 0) + skew * 50,
          scale: 1.08,
        };
        const hop = {
          ...rest,
          x: rest.x - skew * 10,
          y: rest.y - size.height * 0.3,
          turn: spin - skew * 40,
          scale: (rest.scale ?? 1) * 1.25,
        };
        sprite.className = "tile sprite";
        sprites.set(id, sprite);
        origin.append(sprite);
        place(sprite, rest);
        const landing = LANDING.first + index * LANDING.each;
        const total = landing + 240;
        const frames = [
          { transform: transformOf(start), easing: "cubic-bezier(.4, 0, .8, .7)" },
          { transform: transformOf(edge), offset: (landing - 210) / total, easing: "ease-in" },
          {
            transform: transformOf({ ...rest, x: rest.x - skew * 22, turn: spin - skew * 90 }),
            offset: landing / total,
            easing: "ease-out",
          },
          { transform: transformOf(hop), offset: (landing + 110) / total, easing: "ease-in" },
          { transform: transformOf({ ...rest, turn: spin }) },
        ];
        animate(sprite, frames, total, { easing: "linear" });
      });
      scatter(
        origin,
        { x: base.x, y: base.y + front.y - away * size.half },
        { count: 3 + fall.length, reach: size.half * 1.3, kind: "spark" },
      );
      scatter(
        origin,
        { x: 0, y: 0 },
        { count: fall.length * 2, reach: 22 * fall.length, kind: "dust", delay: LANDING.first },
      );
      if (fall.length < 3) return;
      const word = origin.appendChild(
        h("strong", fall.length > 3 ? "boom big" : "boom", fall.length > 3 ? "CRASH!" : "Clatter!"),
      );
      const shown = {
        scale: [0.2, 1.25, 1, 1, 1],
        rotate: ["-20deg", "4deg", "-4deg", "-4deg", "-4deg"],
        opacity: [1, 1, 1, 1, 0],
      };
      animate(word, shown, 1100, { delay: LANDING.first, fill: "none" }).then(() => word.remove());
    },
  };
}
