/**
 * Tiles in flight: one on its way to a chain, and a whole chain on its way to the floor.
 *
 * All of it is drawn under the standing chains and the names, and takes no presses.
 */

import { h, svg } from "../../../web/kit/dom.js";
import { animate, isStill, SPRING, scatter, shake } from "../../../web/kit/motion.js";
import { tileFace, transformOf, wobble } from "../../../web/kit/tiles.js";
import { phrase } from "../../../web/kit/wording.js";
import { clamp } from "./geometry.js";
import { TIMES } from "./sounds.js";

/** @import { Fall, Tile } from "./types.js" */
/** @typedef {ReturnType<typeof import("./panel.js").createPanel>} Panel */
/** @typedef {{ x: number, y: number, extent: number, turn: number }} Whereabouts */

const BOUNCE_MS = 340;

/** @param {Element} element Its centre on the screen, and its size. */
function boxOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2, width, height };
}

/**
 * A point that lies some way along a chain from its middle, towards end 0.
 * @param {Whereabouts} chain
 * @param {number} distance
 */
function along({ x, y, turn }, distance) {
  const angle = (turn * Math.PI) / 180;
  return { x: x + Math.cos(angle) * distance, y: y + Math.sin(angle) * distance };
}

/**
 * Something that is centred on a point of the screen for as long as it moves.
 * @param {Panel} panel
 * @param {HTMLElement} element
 * @param {{ x: number, y: number }} at
 * @param {(element: HTMLElement) => Promise<unknown>} move
 */
function passing(panel, element, { x, y }, move, kind = "") {
  const frame = panel.element.getBoundingClientRect();
  const anchor = panel.element.appendChild(h("div", { class: `passing ${kind}`, "aria-hidden": true }, element));
  anchor.style.translate = `${x - frame.x}px ${y - frame.y}px`;
  move(element).then(() => anchor.remove());
}

/**
 * @param {Panel} panel
 * @param {Whereabouts} chain
 * @param {Tile} tile
 * @param {Element} source
 */
export function flyIn(panel, chain, [, a, b], source) {
  if (isStill()) return;
  const from = boxOf(source);
  const to = along(chain, Math.max(0, chain.extent / 2 - panel.half()));
  const start = transformOf({ x: from.x - to.x, y: from.y - to.y });
  const frames = { transform: [start, transformOf({ x: 0, y: 0, turn: chain.turn })] };
  passing(panel, tileFace(a, b, "sprite"), to, (sprite) => animate(sprite, frames, 170));
}

/**
 * The shoving tile rams the live end. The chain skids back, tips over the edge and bounces on the floor.
 * Call it before the fall is drawn, and call what it returns afterwards.
 * @param {Panel} panel
 * @param {Fall} fall
 * @returns {() => void}
 */
export function crash(panel, fall) {
  if (isStill()) return () => {};
  const [floor, half] = [boxOf(panel.heap.pile), panel.half()];
  const hidden = { ...boxOf(panel.backdrop), extent: half, turn: panel.turn() };
  const chain = panel.lanes.get(fall.chain)?.whereabouts() ?? hidden;
  const x = panel.isFlank() ? chain.x + wobble(fall.chain) * floor.width * 0.4 : chain.x;
  const share = clamp(0, (x - floor.x) / Math.max(1, floor.width) + 0.5, 1);
  panel.heap.landings.set(fall.chain, share);
  const landing = { x: floor.x + (share - 0.5) * floor.width, y: floor.y };
  return () => {
    tumble(panel, fall, chain);
    const struck = along(chain, chain.extent / 2);
    const sparks = h("div");
    passing(panel, sparks, struck, () => animate(sparks, { opacity: [1, 1] }, TIMES.hit + 750));
    const burst = { count: 3 + 2 * fall.length, reach: half * (1 + fall.length / 3), delay: TIMES.hit };
    scatter(sparks, { x: 0, y: 0 }, { ...burst, kind: "spark" });
    land(panel, fall.length, landing);
  };
}

/**
 * @param {Panel} panel
 * @param {Fall} fall
 * @param {Whereabouts} chain
 */
function tumble(panel, { tiles, length }, chain) {
  const [half, away] = [panel.half(), panel.away()];
  const felt = boxOf(panel.backdrop);
  const edge = felt.y + (away * felt.height) / 2;
  const flights = tiles.flatMap(([id], index) => {
    const sprite = panel.heap.sprites.get(id);
    return sprite ? { id, index, sprite, rest: boxOf(sprite), size: half / Math.max(1, sprite.offsetHeight) } : [];
  });
  for (const { id, index, sprite, rest, size } of flights) {
    const [skew, spin] = [wobble(id + 0.75), Math.sign(wobble(id) || 1) * 360];
    const lies = along(chain, ((index + 0.5) / length - 0.5) * chain.extent);
    const isRam = index >= length;
    const struck = isRam ? along(chain, chain.extent / 2 + half * 0.6) : lies;
    const lands = TIMES.landing + index * TIMES.each;
    const total = lands + BOUNCE_MS;
    const height = half * (0.3 + 0.22 * Math.min(length, 6)) * (1 + skew / 2);
    /** @type {(ms: number, at: { x: number, y: number }, turn: number, scale: number, easing: string) => Keyframe} */
    const frame = (ms, { x, y }, turn, scale, easing) => ({
      offset: ms / total,
      translate: `${x - rest.x}px ${y - rest.y}px`,
      rotate: `${turn}deg`,
      scale,
      opacity: 1,
      easing,
    });
    const fan = (index - (tiles.length - 1) / 2) * half * (0.3 + 0.12 * Math.min(length, 5));
    const brink = panel.isFlank()
      ? { x: along({ ...chain, x: felt.x }, half - felt.width / 2).x, y: lies.y + fan }
      : { x: lies.x + (rest.x - lies.x) * 0.55 + fan, y: edge - away * half * 0.5 };
    const hop = { x: rest.x + fan * 1.5, y: rest.y - away * height };
    const frames = [
      frame(0, isRam ? along(chain, chain.extent / 2 + half * 2.4) : lies, chain.turn, size, "ease-in"),
      frame(TIMES.hit, struck, chain.turn, size, "cubic-bezier(.2, .5, .6, .9)"),
      frame(lands - 190, brink, chain.turn + skew * 70, size * 1.1, "ease-in"),
      frame(lands, rest, spin * 0.6, 1, "ease-out"),
      frame(lands + BOUNCE_MS / 2, hop, spin * 0.85, 1 + (size - 1) * 0.45, "ease-in"),
      { translate: "0 0", rotate: `${spin + Math.round(wobble(id + 0.25) * 40)}deg`, scale: 1 },
    ];
    animate(sprite, frames, total, { easing: "linear" });
  }
}

/**
 * Dust for any chain, a word from three tiles, and from four a blast that lights the whole side.
 * @param {Panel} panel
 * @param {number} length
 * @param {{ x: number, y: number }} at
 */
function land(panel, length, at) {
  const [half, away, delay] = [panel.half(), panel.away(), TIMES.landing];
  const once = { delay, fill: /** @type {const} */ ("none") };
  const dust = h("div");
  passing(panel, dust, at, () => animate(dust, { opacity: [1, 1] }, delay + 750));
  scatter(dust, { x: 0, y: 0 }, { count: Math.min(16, length * 3), reach: half * 0.6 * length, kind: "dust", delay });
  // The floor shakes and the chains do not, so no target moves.
  animate(dust, { scale: [1, 1] }, delay).then(() => {
    for (const part of panel.strip.element.children) shake(part, Math.min(12, 2 * length));
  });
  if (length < 3) return;

  const [felt, floor] = [boxOf(panel.backdrop), boxOf(panel.heap.element)];
  const size = Math.min(half * (0.2 * Math.min(length, 7) + (length > 3 ? 0.25 : 0)), floor.width / 4.2);
  const room = Math.max(0, floor.width / 2 - size * 2.6);
  const onFelt = Math.max(0, felt.width / 2 - size * 3);
  const x = clamp(felt.x - onFelt, clamp(floor.x - room, at.x, floor.x + room), felt.x + onFelt);
  const spot = { x, y: at.y - away * size * 1.05 };
  const text = length > 3 ? phrase("CRASH!") : phrase("Clatter!");
  const word = h("strong", { class: "boom", "--size": `${size}px` }, length > 3 && blast(), h("span", {}, text));
  const shown = [
    { scale: 0.1, rotate: "-24deg", opacity: 1, easing: SPRING },
    { scale: 1, rotate: "-5deg", opacity: 1, offset: 0.2 },
    { scale: 1.06, rotate: "-3deg", opacity: 1, offset: 0.85 },
    { scale: 1.25, rotate: "-3deg", opacity: 0 },
  ];
  const swell = () => animate(word, shown, 700 + 180 * Math.min(length, 6), { ...once, easing: "linear" });
  passing(panel, word, spot, swell, "below");
  if (length < 4) return;

  const from = { "--x": `${spot.x - felt.x + felt.width / 2}px`, "--y": away > 0 ? "100%" : "0%" };
  const [rays, wave] = ["rays", "wave"].map((kind) => panel.backdrop.appendChild(h("i", { class: kind, ...from })));
  animate(rays, { opacity: [1, 0.8, 0], scale: [1, 1.25, 1.35] }, 1300, once).then(() => rays.remove());
  animate(wave, { opacity: [1, 0], scale: [0.1, length * 0.7] }, 800, once).then(() => wave.remove());
}

function blast() {
  const points = Array.from({ length: 28 }, (_, index) => {
    const [angle, reach] = [(index * Math.PI) / 14, index % 2 ? 0.68 : 0.92 + wobble(index) * 0.08];
    return `${(Math.cos(angle) * reach * 100).toFixed(0)},${(Math.sin(angle) * reach * 50).toFixed(0)}`;
  }).join(" ");
  return svg(
    "svg",
    { viewBox: "-100 -50 200 100" },
    svg("polygon", { points, fill: "#ffd84d" }),
    svg("polygon", { points, fill: "#c81e14", transform: "scale(.88)" }),
  );
}
