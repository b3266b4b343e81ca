/** The proof in front of everyone: the caller's tiles link into an arc. */

import { h, watchSize } from "../../../web/kit/dom.js";
import { animate } from "../../../web/kit/motion.js";
import { centreOf, place, tileFace, transformOf, wobble } from "../../../web/kit/tiles.js";
import { HALF, ringPoses } from "./poses.js";

/** @import { Start, Tile } from "./types.js" */
/** @import { Pose } from "../../../web/kit/tiles.js" */

/**
 * @param {HTMLElement} sprite
 * @param {ReturnType<Start>} start
 * @param {Pose} pose
 * @param {number} ms
 */
export function fly(sprite, start, pose, ms, drawnAt = HALF) {
  if (!start) return;
  // By the shorter way round.
  const turn = start.turn + 360 * Math.round(((pose.turn ?? 0) - start.turn) / 360);
  const transform = [transformOf({ ...start, turn, scale: start.half / drawnAt }), transformOf(pose)];
  animate(sprite, { transform }, ms, { easing: "cubic-bezier(.2, .8, .2, 1)" });
}

/**
 * @param {AbortSignal} signal
 * @param {Start} spotOf
 */
export function createRing(signal, spotOf) {
  const group = h("div", "ring");
  const element = h("div", { class: "dish", "aria-hidden": true }, group);
  /** @type {Map<number, HTMLElement>} */
  const sprites = new Map();
  const state = { tiles: /** @type {Tile[]} */ ([]), radius: 0 };
  watchSize(element, signal, (width, height) => {
    state.radius = Math.min(width, height) * 0.47;
    draw(false);
  });

  /** @param {boolean} isLively */
  function draw(isLively) {
    const { tiles } = state;
    for (const [id, sprite] of sprites) {
      if (tiles.some((tile) => tile[0] === id)) continue;
      sprite.remove();
      sprites.delete(id);
    }
    const poses = ringPoses(tiles.length, false, state.radius);
    tiles.forEach((tile, index) => {
      const sprite = sprites.get(tile[0]) ?? tileFace(tile[1], tile[2], "sprite");
      if (!sprites.has(tile[0])) {
        if (isLively) fly(sprite, spotOf(tile, group), poses[index], 260);
        sprites.set(tile[0], group.appendChild(sprite));
      }
      place(sprite, poses[index]);
      sprite.classList.toggle("open-a", index === 0);
      sprite.classList.toggle("open-b", index === tiles.length - 1);
    });
  }

  return {
    element,
    /**
     * @param {Tile[]} tiles
     * @param {boolean} isLively
     */
    show(tiles, isLively) {
      state.tiles = tiles;
      draw(isLively);
    },
    /** @type {Start} Where a tile is now: in the arc, or still on the table. */
    startOf(tile, within) {
      const [sprite, index] = [sprites.get(tile[0]), state.tiles.findIndex(([id]) => id === tile[0])];
      if (!sprite) return spotOf(tile, within);
      const { turn, scale } = ringPoses(state.tiles.length, false, state.radius)[index];
      return { ...centreOf(sprite, within), turn, half: scale * HALF };
    },
    /** A failed ring falls apart. */
    collapse() {
      [...sprites.values()].forEach((piece, index) => {
        const fall = { translate: ["0 0", `${wobble(index) * 50}px 60px`], opacity: [1, 0] };
        animate(piece, fall, 380, { easing: "ease-in" }).then(() => piece.remove());
      });
      sprites.clear();
      state.tiles = [];
    },
  };
}
