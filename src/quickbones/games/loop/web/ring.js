/** The proof in front of everyone: tiles link into an arc, and the arc snaps shut. */

import { h, later, watchSize } from "../../../web/kit/dom.js";
import { animate, pop, SPRING, scatter } from "../../../web/kit/motion.js";
import { centreOf, place, tileFace, transformOf, wobble } from "../../../web/kit/tiles.js";

/** @import { Tile } from "./types.js" */
/** @import { Pose } from "../../../web/kit/tiles.js" */

/** The size that ring tiles are drawn at, before scaling. It is `.ring`'s `--u`. */
const HALF = 48;
const ADMIRE_MS = 1250;

/**
 * Tiles as sides of a polygon round the origin. An open ring leaves out the bottom side.
 * @param {number} count
 * @param {boolean} closed
 * @param {number} radius
 * @returns {Pose[]}
 */
export function ringPoses(count, closed, radius) {
  const sides = closed ? count : Math.max(4, count + 1);
  const apothem = count === 1 ? 0 : sides === 2 ? 0.54 : 1 / Math.tan(Math.PI / sides) + 0.5;
  const half = radius / Math.max(1.9, Math.hypot(apothem + 0.5, 1));
  return Array.from({ length: count }, (_, index) => {
    const angle = ((index - (count - 1) / 2) / sides) * 2 * Math.PI + (sides === 2 ? Math.PI / 2 : 0);
    const turn = (angle * 180) / Math.PI;
    return { x: Math.sin(angle) * apothem * half, y: -Math.cos(angle) * apothem * half, turn, scale: half / HALF };
  });
}

/**
 * A closed ring that stands still, for rules and results.
 * @param {number[][]} pairs In ring order.
 * @param {number} radius
 */
export function ringPicture(pairs, radius) {
  const poses = ringPoses(pairs.length, true, radius);
  const sprites = pairs.map(([a, b], index) => {
    const sprite = tileFace(a, b, "sprite");
    place(sprite, poses[index]);
    return sprite;
  });
  return h("div", { class: "ring-picture", "--size": `${radius * 2}px` }, h("div", "ring", sprites));
}

/**
 * @param {AbortSignal} signal
 * @param {(id: number) => Element | undefined} spotOf Where a tile flies in from.
 */
export function createRing(signal, spotOf) {
  let group = h("div", "ring");
  const element = h("div", { class: "ring-stage", "aria-hidden": true }, group);
  /** @type {Map<number, HTMLElement>} */
  let sprites = new Map();
  /** @type {Tile[]} */
  let tiles = [];
  let radius = 0;
  let sendOff = () => {};
  watchSize(element, signal, (width, height) => {
    radius = Math.min(width * 0.44, height / 2 - 4);
    arrange(tiles, false, false);
  });

  /**
   * @param {Tile[]} next
   * @param {boolean} closed
   * @param {boolean} lively
   */
  function arrange(next, closed, lively) {
    if (next.length) sendOff();
    tiles = next;
    for (const [id, sprite] of sprites) {
      if (tiles.some((tile) => tile[0] === id)) continue;
      sprite.remove();
      sprites.delete(id);
    }
    const poses = ringPoses(tiles.length, closed, radius);
    tiles.forEach(([id, a, b], index) => {
      let sprite = sprites.get(id);
      if (!sprite) {
        sprite = tileFace(a, b, "sprite");
        sprites.set(id, sprite);
        if (lively) flyIn(sprite, id, a, poses[index]);
        group.append(sprite);
      }
      place(sprite, poses[index]);
      sprite.classList.toggle("open-a", !closed && index === 0);
      sprite.classList.toggle("open-b", !closed && index === tiles.length - 1);
    });
  }

  /**
   * @param {HTMLElement} sprite
   * @param {number} id
   * @param {number} a
   * @param {Pose} pose
   */
  function flyIn(sprite, id, a, pose) {
    const spot = spotOf(id);
    if (!spot) return;
    const turned = spot.querySelector(".half")?.getAttribute("data-number") !== `${a}`;
    const from = {
      ...centreOf(spot, group),
      turn: turned ? Math.sign(pose.turn || 1) * 180 : 0,
      scale: spot.clientWidth / 2.2 / HALF,
    };
    animate(sprite, { transform: [transformOf(from), transformOf(pose)] }, 260, {
      easing: "cubic-bezier(.2, .8, .2, 1)",
    });
  }

  /** Hand the tiles over to an animation, and start afresh. */
  function release() {
    const done = group;
    [group, sprites, tiles] = [h("div", "ring"), new Map(), []];
    element.append(group);
    return done;
  }

  return {
    element,
    /**
     * @param {Tile[]} ring
     * @param {boolean} lively
     */
    show: (ring, lively) => arrange(ring, false, lively),
    /**
     * @param {Tile[]} ring
     * @param {string} label
     * @param {() => Element | undefined} home Where the ring goes once it has been admired.
     * @param {number} ms
     */
    close(ring, label, home, ms = ADMIRE_MS) {
      arrange(ring, true, true);
      const links = [...sprites.values()];
      const done = release();
      const halo = h("i", { class: "halo", "--size": `${radius * 2}px` });
      const score = h("strong", ring.length > 2 ? "gain" : "gain aside", label);
      done.classList.add("closed");
      done.prepend(halo);
      done.append(score);
      element.parentElement?.classList.add("admired");
      const delay = 220;
      animate(done, { scale: [1, 0.9, 1.12, 1], rotate: ["0deg", "-5deg", "4deg", "0deg"] }, 620, {
        delay: delay - 120,
      });
      animate(halo, { scale: [0.3, 1], opacity: [0, 1] }, 420, { delay, easing: SPRING });
      animate(score, { scale: [0, 1], opacity: [0, 1] }, 380, { delay, easing: SPRING });
      // A glint runs once round the ring, join by join.
      links.forEach((link, index) => {
        const glint = link.appendChild(h("i", "glint"));
        animate(glint, { opacity: [0, 1, 0] }, 380, { delay: delay + (index * 420) / links.length });
      });
      scatter(
        done,
        { x: 0, y: 0 },
        { count: 6 + 2 * Math.min(ring.length, 7), reach: radius * 1.5, kind: "spark", delay },
      );

      const timer = later(signal, ms, () => sendOff());
      sendOff = () => {
        clearTimeout(timer);
        sendOff = () => {};
        element.parentElement?.classList.remove("admired");
        const target = home();
        const { x, y } = target ? centreOf(target, done) : { x: 0, y: 0 };
        const away = {
          translate: ["0 0", `${x}px ${y}px`],
          scale: [1, 0.3, 0.12],
          rotate: ["0deg", "200deg"],
          opacity: [1, 1, 0.4],
        };
        animate(done, away, 380, { easing: "cubic-bezier(.6, 0, .8, .5)" }).then(() => {
          done.remove();
          if (target) pop(target, 1.6);
        });
      };
    },
    /** Put away a closed ring at once. */
    clear: () => sendOff(),
    /** A failed ring falls apart. */
    collapse() {
      const pieces = [...sprites.values()];
      const done = release();
      const falls = pieces.map((piece, index) =>
        animate(piece, { translate: ["0 0", `${wobble(index) * 50}px 70px`], opacity: [1, 0] }, 380, {
          easing: "ease-in",
        }),
      );
      Promise.all(falls).then(() => done.remove());
    },
  };
}
