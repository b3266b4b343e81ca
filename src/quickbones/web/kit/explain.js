/** Parts for a game's page of rules, and for its moving example. */

import { h } from "./dom.js";
import { isStill } from "./motion.js";
import { later } from "./timers.js";
import { phrase } from "./wording.js";

/**
 * @param {string} title
 * @param {string} text
 * @param {...HTMLElement} pictures
 */
export function rule(title, text, ...pictures) {
  return h(
    "section",
    "rule",
    h("h3", {}, title),
    h("p", {}, text),
    pictures.length > 0 && h("div", "pictures", pictures),
  );
}

/**
 * @param {string} caption
 * @param {string} description What the picture shows, for those who cannot see it.
 * @param {...(HTMLElement | HTMLElement[])} content
 */
export function picture(caption, description, ...content) {
  const drawing = h("div", { class: "drawing", role: "img", "aria-label": description }, ...content);
  return h("figure", "picture felt", drawing, h("figcaption", {}, caption));
}

/** @param {[keys: string, does: string][]} keys */
export function keyTable(keys) {
  const rows = keys.map(([key, does]) => [h("dt", {}, h("kbd", {}, key)), h("dd", {}, does)]);
  return h("section", "rule", h("h3", {}, phrase("At a keyboard")), h("dl", "keys", rows.flat()));
}

/**
 * Play scenes round and round. With motion reduced, it stops at the scene that says most.
 * @param {AbortSignal | null} signal Without one, it shows only that scene.
 * @param {[ms: number, scene: () => void][]} scenes
 * @param {number} still
 */
export function repeatScenes(signal, scenes, still) {
  const showStill = () => {
    for (const [, scene] of scenes.slice(0, still + 1)) scene();
  };
  if (!signal) return showStill();
  /** @param {number} index */
  const play = (index) => {
    if (isStill()) showStill();
    else scenes[index][1]();
    later(signal, isStill() ? 1000 : scenes[index][0], () => play(isStill() ? 0 : (index + 1) % scenes.length));
  };
  play(0);
}
