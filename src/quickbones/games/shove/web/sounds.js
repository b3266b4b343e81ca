/** Shove's sounds. */

import { clack, noise, tone } from "../../../web/kit/sound.js";

/** When the shoving tile hits, when the first tile lands, and each next one. The motion keeps the same time. */
export const TIMES = { hit: 90, landing: 520, each: 70 };

export function draw() {
  noise(1100, { length: 0.12, volume: 0.12 });
}

/** @param {number} length */
export function lay(length) {
  clack(0.1);
  if (length > 1) tone(330 * 1.26 ** (length - 2), { at: 0.1, length: 0.16, volume: 0.12 });
}

export function heartbeat() {
  tone(75, { type: "sine", length: 0.16, volume: 0.7, slideTo: 45 });
  tone(68, { at: 0.2, type: "sine", length: 0.2, volume: 0.5, slideTo: 40 });
}

/** @param {number} length A knock, a scrape, and then each tile landing and bouncing. */
export function crash(length) {
  const hit = TIMES.hit / 1000;
  clack(hit, 1);
  if (length > 3) tone(900, { at: hit, type: "sine", length: 0.45, volume: 0.14, slideTo: 220 });
  noise(600, { at: hit, length: 0.35, volume: 0.25 });
  const floor = TIMES.landing / 1000;
  tone(130, { at: floor, type: "sine", length: 0.15 + length * 0.1, volume: 0.18 * Math.min(length, 5), slideTo: 38 });
  noise(1400, { at: floor, length: 0.1 + length * 0.12, volume: 0.1 * Math.min(length, 5) });
  if (length > 3) noise(5200, { at: floor, length: 1.2, volume: 0.3 });
  for (let index = 0; index <= length; index++) {
    const at = floor + (index * TIMES.each) / 1000;
    clack(at, 0.8);
    clack(at + 0.34, 0.3);
  }
}
