/** Loop's sounds. */

import { prefs } from "../../../web/kit/saved.js";
import { clack, noise, note, tone } from "../../../web/kit/sound.js";

const ROOTS = [-5, -6, -8, -7];
const TUNES = [
  [0, 2, 3, 2],
  [4, 2, 0, 2],
  [2, 3, 5, 3],
  [3, 1, 3, 4],
];

/** @type {(() => void)[]} */
let bar = [];

/**
 * Each beat plays one bar that lasts until the next, so the music cannot drift from the flips.
 * @param {number} count
 * @param {number} ms
 * @param {boolean} flipped
 */
export function beat(count, ms, flipped, withMusic = prefs.music) {
  if (flipped) clack();
  else noise(900, { length: 0.04, volume: 0.2 });
  hush();
  if (!withMusic) return;
  const steps = ms > 1000 ? 4 : 2;
  const step = ms / 1000 / steps;
  bar = [tone(note(ROOTS[count % 4]), { type: "sine", length: step * steps, volume: 0.3 })];
  for (let index = 0; index < steps; index++) {
    bar.push(
      tone(note(TUNES[count % 4][index]), { at: index * step, length: step * 0.9, volume: index ? 0.07 : 0.11 }),
    );
    bar.push(noise(7000, { at: (index + 0.5) * step, length: 0.03, volume: 0.05 }));
  }
}

export function hush() {
  for (const stop of bar.splice(0)) stop();
}

export function call() {
  hush();
  // A thump, and a bright rising third over it.
  tone(140, { type: "sine", length: 0.22, volume: 0.45, slideTo: 60 });
  tone(523, { length: 0.12, volume: 0.25, slideTo: 784 });
  for (const hertz of [784, 988]) tone(hertz, { at: 0.1, length: 0.3, volume: 0.16 });
}

/** @param {number} length */
export function link(length) {
  clack(0, 0.35);
  tone(note(2 + length), { length: 0.3, volume: 0.28 });
}

/** @param {number} length A longer ring gets a fuller chord. */
export function chord(length) {
  clack(0.2, 0.9);
  [0, 2, 3, 5, 7, 8, 10, 12].slice(0, 2 + length).forEach((step, index) => {
    tone(note(step), { at: 0.2 + index * 0.045, length: 1.1, volume: 0.15 });
  });
  if (length > 2) tone(note(-5), { at: 0.2, type: "sine", length: 1.2, volume: 0.35 });
}

export function fail() {
  tone(330, { length: 0.2, volume: 0.2 });
  tone(247, { at: 0.18, length: 0.45, volume: 0.2, slideTo: 185 });
}
