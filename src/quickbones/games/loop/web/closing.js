/** A loop snaps shut. A ring takes the middle of the table, and the longer it is, the more happens round it. */

import { h } from "../../../web/kit/dom.js";
import { animate, SPRING, scatter } from "../../../web/kit/motion.js";
import { centreOf, place, tileFace } from "../../../web/kit/tiles.js";
import { later } from "../../../web/kit/timers.js";
import { ringPoses } from "./poses.js";
import { fly } from "./ring.js";

/** @import { Start, Tile } from "./types.js" */
/**
 * @typedef {object} Closed
 * @property {Tile[]} tiles
 * @property {string} gain
 * @property {string} colour
 * @property {(HTMLElement | string)[]} title
 * @property {number} [within] The time until the next flip, by which it must have gone.
 * @property {() => Element | undefined} [home] The piles that it goes to. With none, it stays.
 */

const SNAP_MS = 300;
const LEAVE_MS = 320;
/** With less time than this before the next flip, even a ring keeps off the tiles. */
const SHORTEST_CENTRAL_MS = 1000;

/**
 * @param {AbortSignal} signal
 * @param {Start} startOf
 * @param {() => void} changed
 */
export function createClosing(signal, startOf, changed) {
  const [centre, aside] = ["centre", "aside"].map((kind) => h("div", { class: `over-${kind}`, "aria-hidden": true }));
  /** @type {{ shown: { element: HTMLElement, timer: number } | null }} */
  const state = { shown: null };

  function clear() {
    clearTimeout(state.shown?.timer);
    state.shown?.element.remove();
    state.shown = null;
  }

  /**
   * @param {HTMLElement} element
   * @param {HTMLElement} ring
   * @param {Element | undefined} home
   */
  async function leave(element, ring, home) {
    const { x, y } = home ? centreOf(home, ring) : { x: 0, y: 0 };
    for (const each of element.children) {
      if (each !== ring) animate(each, { opacity: [1, 0] }, LEAVE_MS / 2, { fill: "forwards" });
    }
    const away = { translate: ["0 0", `${x}px ${y}px`], scale: [1, 0.08], rotate: ["0deg", "160deg"] };
    await animate(ring, away, LEAVE_MS, { easing: "cubic-bezier(.6, 0, .8, .6)", fill: "forwards" });
    if (state.shown?.element !== element) return;
    clear();
    changed();
    if (home) animate(home, { translate: ["0 -5px", "0 0"] }, 260, { easing: SPRING });
  }

  /** @param {Closed} closed */
  function show({ tiles, gain, colour, title, within = Number.POSITIVE_INFINITY, home }) {
    clear();
    const isCentral = tiles.length > 2 && within >= SHORTEST_CENTRAL_MS;
    const holder = isCentral ? centre : aside;
    // From 0 for a ring of three, to 4 for one of seven or more.
    const rank = Math.min(tiles.length, 7) - 3;
    const [width, height] = [holder.clientWidth, holder.clientHeight];
    const radius = isCentral ? Math.min(width, height * 0.84) * (0.4 + rank * 0.02) : Math.min(width * 0.3, height / 2);
    if (!radius) return;
    // Drawn at its own size, which keeps a large ring sharp.
    const half = ringPoses(tiles.length, true, radius, 1)[0].scale;
    const sprites = tiles.map(([, a, b]) => tileFace(a, b, "sprite"));
    const score = h("strong", tiles.length > 2 ? "gain" : "gain beside", gain);
    const ring = h("div", { class: "ring", "--u": `${half}px` }, sprites, score);
    const props = { class: isCentral ? "closing central" : "closing", "--colour": colour, "--radius": `${radius}px` };
    const element = holder.appendChild(h("div", props, ring));
    const poses = ringPoses(tiles.length, true, radius, half);
    const starts = tiles.map((tile) => startOf(tile, ring));
    sprites.forEach((sprite, index) => {
      place(sprite, poses[index]);
      fly(sprite, starts[index], poses[index], SNAP_MS, half);
    });
    animate(score, { scale: [0, 1] }, 380, { delay: SNAP_MS - 80, easing: SPRING });
    if (isCentral) celebrate(element, ring, sprites, { rank, radius, title });
    const stay = Math.min(isCentral ? 1100 + rank * 130 : 700, within - LEAVE_MS - 80);
    state.shown = { element, timer: home ? later(signal, stay, () => leave(element, ring, home())) : 0 };
  }

  return { centre, aside, show, clear, isShown: () => state.shown !== null };
}

/**
 * @param {HTMLElement} element
 * @param {HTMLElement} ring
 * @param {HTMLElement[]} sprites
 * @param {{ rank: number, radius: number, title: Closed["title"] }} size
 */
function celebrate(element, ring, sprites, { rank, radius, title }) {
  const delay = SNAP_MS - 60;
  const [halo, rays, heading] = [h("i", "halo"), rank > 0 && h("i", "rays"), h("p", "title", title)];
  const waves = Array.from({ length: 1 + Math.ceil(rank / 2) }, () => h("i", "wave"));
  const dim = h("div", { class: "dim", "--rank": rank }, rays, halo, waves);
  element.prepend(dim, heading);
  animate(dim, { opacity: [0, 1] }, 160);
  animate(heading, { scale: [0.6, 1], opacity: [0, 1] }, 320, { delay, easing: SPRING });
  animate(halo, { scale: [0.3, 1], opacity: [0, 1] }, 420, { delay, easing: SPRING });
  if (rays) animate(rays, { scale: [0.4, 1], rotate: [`${-12 * rank}deg`, "0deg"] }, 1300, { delay });
  waves.forEach((wave, index) => {
    animate(wave, { scale: [0.9, 1.8], opacity: [0.9, 0] }, 650, { delay: delay + index * 190, fill: "none" });
  });
  const sway = 2 + rank;
  animate(ring, { scale: [1, 0.92, 1.07, 1], rotate: ["0deg", `${-sway}deg`, `${sway}deg`, "0deg"] }, 560, { delay });
  // A glint runs once round the ring, tile by tile.
  sprites.forEach((sprite, index) => {
    const glint = sprite.appendChild(h("i", "glint"));
    animate(glint, { opacity: [0, 1, 0] }, 300, { delay: delay + (index * 420) / sprites.length });
  });
  const burst = { count: 8 + 3 * rank, reach: radius * 1.4, delay };
  scatter(ring, { x: 0, y: 0 }, { ...burst, kind: rank > 2 ? "confetti" : "spark" });
}
