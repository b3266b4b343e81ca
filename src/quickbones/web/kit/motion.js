/** Animation, by transform and opacity alone. All of it is decoration: state never waits for it. */

import { h } from "./dom.js";
import { prefs } from "./saved.js";

const reduced = matchMedia("(prefers-reduced-motion: reduce)");

export const SPRING = "cubic-bezier(.2, .9, .3, 1.15)";

export function isStill() {
  return prefs.calm || reduced.matches || document.hidden;
}

/**
 * @param {Element} element
 * @param {Keyframe[] | PropertyIndexedKeyframes} frames
 * @param {number} duration
 * @param {KeyframeAnimationOptions} options
 * @returns {Promise<unknown>} Resolves when it is over, which is at once if motion is reduced.
 */
export function animate(element, frames, duration, options = {}) {
  if (isStill()) return Promise.resolve();
  return element
    .animate(frames, { duration, easing: "ease-out", fill: "backwards", ...options })
    .finished.catch(() => {});
}

/**
 * @param {Element} element
 * @param {number} pixels
 */
export function shake(element, pixels = 6) {
  const steps = [0, -1, 0.9, -0.6, 0.35, 0].map(
    (step, index) => `${step * pixels}px ${(index % 2) * step * pixels * 0.4}px`,
  );
  return animate(element, { translate: steps }, 320);
}

/** @param {Element} element */
export function pop(element, size = 1.25) {
  return animate(element, { scale: [size, 1] }, 320, { easing: SPRING });
}

/**
 * Specks that fly out from a point of a positioned parent.
 * @param {Element} parent
 * @param {{ x: number, y: number }} from
 * @param {{ count: number, reach: number, kind: "spark" | "dust" | "confetti", delay?: number }} burst
 */
export function scatter(parent, { x, y }, { count, reach, kind, delay = 0 }) {
  if (isStill()) return;
  for (let index = 0; index < count; index++) {
    const angle = ((index + Math.random()) / count) * 2 * Math.PI;
    const far = reach * (0.6 + Math.random() * 0.5);
    const drop = kind === "confetti" ? reach * 0.5 : 0;
    const speck = h("i", { class: `speck ${kind}`, "--hue": (index * 47) % 360 });
    parent.append(speck);
    const end = `translate(${x + Math.cos(angle) * far}px, ${y + Math.sin(angle) * far + drop}px)`;
    const frames = [
      { transform: `translate(${x}px, ${y}px) rotate(0deg) scale(1)`, opacity: 1 },
      { opacity: 1, offset: 0.6 },
      { transform: `${end} rotate(${index * 70}deg) scale(.5)`, opacity: 0 },
    ];
    const options = { delay, easing: "cubic-bezier(.1, .7, .3, 1)", fill: /** @type {const} */ ("none") };
    animate(speck, frames, kind === "confetti" ? 1600 : 750, options).then(() => speck.remove());
  }
}
