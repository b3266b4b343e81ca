/** A small synthesiser. Each game makes its own sounds from tones and noise. */

import { changed, onChange } from "./changes.js";
import { onGesture } from "./input.js";
import { prefs } from "./saved.js";

/** @type {{ context: AudioContext, out: AudioNode, noise: AudioBuffer } | undefined} */
let audio;
let elsewhere = false;

const isWanted = () => prefs.sound && !elsewhere;

/** Whether this screen should make sound, and the browser does not let it. A press mends that. */
export const isSoundHeldBack = () => isWanted() && audio !== undefined && audio.context.state !== "running";

// Setting sound up is slow, so it waits until the gesture has been drawn.
onGesture(() => setTimeout(startSound));
onChange(followWishes);
document.addEventListener("visibilitychange", () => document.hidden || !audio || startSound());

/** Most browsers let this succeed only once the page has been pressed. */
export function startSound() {
  if (!prefs.sound || !window.AudioContext) return;
  if (!audio) {
    const context = new AudioContext();
    const out = new DynamicsCompressorNode(context);
    out.connect(context.destination);
    const noise = context.createBuffer(1, context.sampleRate, context.sampleRate);
    noise.copyToChannel(
      Float32Array.from({ length: noise.length }, () => Math.random() * 2 - 1),
      0,
    );
    context.addEventListener("statechange", changed);
    audio = { context, out, noise };
    changed();
  }
  if (audio.context.state !== "running") audio.context.resume().catch(() => {});
}

let wishes = "";

function followWishes() {
  if (wishes === `${prefs.sound} ${elsewhere}`) return;
  wishes = `${prefs.sound} ${elsewhere}`;
  // A running context keeps the sound hardware awake, and uses the battery.
  if (audio) (prefs.sound ? audio.context.resume() : audio.context.suspend()).catch(() => {});
  // An iPhone's mute switch silences "ambient" sound, which is the default. "playback" also stops other apps' music.
  // eslint-disable-next-line floor/js -- Tested for.
  const { audioSession } = /** @type {{ audioSession?: { type: string } }} */ (navigator);
  if (audioSession) audioSession.type = isWanted() ? "playback" : "ambient";
}

/**
 * A controller stays silent, because the TV makes the sound.
 * @param {boolean} silent
 */
export function leaveSoundToTv(silent) {
  elsewhere = silent;
  changed();
}

/** @typedef {{ at?: number, length?: number, volume?: number }} Envelope Times are in seconds from now. */

/**
 * @param {(context: AudioContext, noise: AudioBuffer) => [AudioScheduledSourceNode, AudioNode]} build
 * @param {Envelope} envelope
 * @returns {() => void} Cuts it short.
 */
function play(build, { at = 0, length = 0.2, volume = 0.3 }) {
  // A suspended context would save sounds up, and play them all at once later.
  if (audio?.context.state !== "running" || !isWanted() || document.hidden) return () => {};
  const { context, out, noise } = audio;
  const start = context.currentTime + at;
  const gain = new GainNode(context, { gain: 0 });
  gain.gain.setValueAtTime(0, start);
  gain.gain.linearRampToValueAtTime(volume, start + 0.004);
  gain.gain.exponentialRampToValueAtTime(0.001, start + length);
  const [source, last] = build(context, noise);
  last.connect(gain).connect(out);
  source.start(start);
  source.stop(start + length + 0.02);
  return () => gain.disconnect();
}

/**
 * @param {number} hertz
 * @param {Envelope & { type?: OscillatorType, slideTo?: number }} shape
 */
export function tone(hertz, shape = {}) {
  return play((context) => {
    const oscillator = new OscillatorNode(context, { type: shape.type ?? "triangle", frequency: hertz });
    const start = context.currentTime + (shape.at ?? 0);
    oscillator.frequency.setValueAtTime(hertz, start);
    if (shape.slideTo) oscillator.frequency.exponentialRampToValueAtTime(shape.slideTo, start + (shape.length ?? 0.2));
    return [oscillator, oscillator];
  }, shape);
}

/**
 * @param {number} hertz
 * @param {Envelope} envelope
 */
export function noise(hertz, envelope) {
  return play((context, buffer) => {
    const source = new AudioBufferSourceNode(context, { buffer, loop: true });
    return [source, source.connect(new BiquadFilterNode(context, { type: "bandpass", frequency: hertz, Q: 1.6 }))];
  }, envelope);
}

/** @param {number} step Of the pentatonic scale from middle C, where any notes sound well together. */
export function note(step) {
  return 261.63 * 2 ** (Math.floor(step / 5) + [0, 2, 4, 7, 9][((step % 5) + 5) % 5] / 12);
}

/** One tile against another. */
export function clack(at = 0, volume = 0.7) {
  const pitch = 0.9 + Math.random() * 0.25;
  noise(2300 * pitch, { at, length: 0.05, volume });
  tone(780 * pitch, { at, length: 0.045, volume: volume * 0.35, slideTo: 420 });
}

export function buzz() {
  tone(150, { type: "square", length: 0.18, volume: 0.1, slideTo: 95 });
}

/** @param {boolean} won */
export function fanfare(won) {
  (won ? [5, 7, 8, 10, 12] : [8, 7, 5]).forEach((step, index, all) => {
    tone(note(step), { at: index * 0.11, length: index === all.length - 1 ? 0.9 : 0.25, volume: 0.22 });
  });
}

/** @param {number} ms */
export function vibrate(ms) {
  // eslint-disable-next-line floor/js -- Both are tested for.
  if (prefs.sound && !document.hidden && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(ms);
}
