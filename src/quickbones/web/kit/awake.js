/** Keeping the screen on: by a wake lock, or where there is none, as over plain http, by playing a blank video. */

import { h } from "./dom.js";
import { onGesture } from "./input.js";

/** @typedef {{ hold: () => void, release: () => void }} Keeper Either may be called again and again. */

/** @type {{ wishes: Set<AbortSignal>, keeper?: Keeper }} */
const state = { wishes: new Set() };

/** @param {AbortSignal} signal */
export function keepAwake(signal) {
  if (signal.aborted) return;
  state.wishes.add(signal);
  signal.addEventListener("abort", () => {
    state.wishes.delete(signal);
    follow();
  });
  follow();
}

function follow() {
  if (!state.wishes.size || document.hidden) return state.keeper?.release();
  state.keeper ??= hasWorkingLock() ? wakeLock() : blankVideo();
  state.keeper.hold();
}

/**
 * A frame in another site's page, as on itch.io, is refused a wake lock.
 * A home-screen app on iOS 16.4 to 18.3 is given one that does nothing.
 */
function hasWorkingLock() {
  const isHomeScreenApp = /** @type {{ standalone?: boolean }} */ (navigator).standalone;
  return "wakeLock" in navigator && window === top && !isHomeScreenApp;
}

document.addEventListener("visibilitychange", follow);
// Safari refuses both ways until it is asked during a tap.
onGesture(follow);

/** @returns {Keeper} */
function wakeLock() {
  /* eslint-disable floor/js -- Used only where the browser has it. */
  /** @type {Promise<WakeLockSentinel | undefined>} Steps wait their turn, so there is never more than one lock. */
  let lock = Promise.resolve(undefined);
  const request = () => navigator.wakeLock.request("screen").catch(() => undefined);
  return {
    hold() {
      lock = lock.then((held) => (held && !held.released ? held : request()));
    },
    release() {
      lock = lock.then((held) => held?.release().then(() => undefined));
    },
  };
  /* eslint-enable floor/js */
}

/**
 * Chrome and Firefox stay on for a live stream that is in view, however small, and play it muted with no click.
 * WebKit stays on only for a video that has a sound track and is not muted, so there it gets a silent one.
 * @returns {Keeper}
 */
function blankVideo() {
  const canvas = h("canvas", { width: 2, height: 2 });
  const pen = canvas.getContext("2d");
  const video = h("video", { class: "stay-awake", playsinline: true, disableremoteplayback: true, inert: true });
  const stream = canvas.captureStream();
  const silence = navigator.vendor.startsWith("Apple") ? new AudioContext() : null;
  if (silence) {
    const track = silence.createMediaStreamDestination();
    const source = new ConstantSourceNode(silence, { offset: 0 });
    source.connect(track);
    source.start();
    stream.addTrack(track.stream.getAudioTracks()[0]);
  }
  Object.assign(video, { muted: !silence, srcObject: stream });
  document.body.append(video);
  let timer = 0;
  // A canvas sends a frame only when it is drawn on.
  const draw = () => pen?.fillRect(0, 0, 2, 2);
  return {
    hold() {
      timer ||= setInterval(draw, 1000);
      if (silence?.state !== "running") silence?.resume().catch(() => {});
      if (!video.paused) return;
      video.play().catch(() => {});
      draw();
    },
    release() {
      clearInterval(timer);
      timer = 0;
      video.pause();
      silence?.suspend();
    },
  };
}
