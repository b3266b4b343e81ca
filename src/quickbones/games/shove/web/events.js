/** The sound, motion and words that go with each event. The board is right without any of them. */

import { pop, scatter, shake } from "../../../web/kit/motion.js";
import { buzz, fanfare, vibrate } from "../../../web/kit/sound.js";
import { announce, raceText } from "../../../web/kit/speak.js";
import { later } from "../../../web/kit/timers.js";
import { flyIn } from "./crash.js";
import { sendIn } from "./heckle.js";
import * as sounds from "./sounds.js";

/** @import { Event, ShoveTable, View } from "./types.js" */

/**
 * @typedef {object} Parts
 * @property {ShoveTable} table
 * @property {ReturnType<typeof import("./words.js").createWords>} words
 * @property {import("./crash.js").Panel[]} panels
 * @property {ReturnType<typeof import("./dock.js").createDock>[]} docks
 * @property {ReturnType<typeof import("./middle.js").createMiddle>} middle
 */

/**
 * @param {Parts} parts
 * @param {Event} event
 * @param {View} view
 */
export function present({ table, words, panels, docks, middle }, event, view) {
  const { options, seats, signal } = table;
  const text = words.event(event, view);
  const dock = "seat" in event ? docks.find(({ seat }) => seat === event.seat) : undefined;
  const panelOf = (/** @type {number} */ chain) => panels.find(({ lanes }) => lanes.has(chain));
  const isForced = event.type === "started" && event.forced;
  const isNews = isForced || ["shoved", "blocked", "dealt", "decided"].includes(event.type);
  // Without turns, a reader could not keep up with every tile.
  if (isNews || options.turns) announce(text);

  switch (event.type) {
    case "drew":
      if (dock) sounds.draw();
      break;
    case "started":
    case "extended":
    case "blocked": {
      const panel = panelOf(event.chain);
      const lane = panel?.lanes.get(event.chain);
      const from = dock?.held ?? panels[options.sides[event.seat]].strip.plateOf(event.seat);
      const whereabouts = lane?.whereabouts();
      if (panel && whereabouts && from) flyIn(panel, whereabouts, event.tile, from);
      sounds.lay(event.type === "extended" ? (lane?.targets()[0].chain.tiles.length ?? 1) : 1);
      if (isNews) middle.say(text);
      break;
    }
    case "shoved": {
      const { length, side } = event.fall;
      sounds.crash(length);
      middle.say(text, length > 2 ? event.seat : undefined);
      if (words.isOurs(side)) later(signal, sounds.TIMES.landing, () => vibrate(30 * length));
      break;
    }
    case "fumbled": {
      const run = panelOf(event.chain)?.lanes.get(event.chain)?.run;
      if (!dock) break;
      buzz();
      dock.fumble(event.number);
      if (run) shake(run, 3);
      break;
    }
    case "heckled":
      sendIn(signal, panels[1 - options.sides[event.seat]].heap.element, event.kind);
      break;
    case "decided": {
      const { side, chain } = event.result;
      const panel = panelOf(chain ?? -1);
      const lane = panel?.lanes.get(chain ?? -1);
      if (panel && lane) {
        const reach = panel.half() * 3.5;
        scatter(
          lane.element,
          { x: lane.element.offsetWidth / 2, y: lane.element.offsetHeight / 2 },
          { count: 18, reach, kind: "confetti" },
        );
        pop(panel.strip.wins, 1.6);
      }
      if (view.next_round) fanfare(side !== null && (words.isOurs(side) || seats.length !== 1));
      middle.say(words.round(event.result));
      break;
    }
    case "dealt":
      middle.say(text);
      break;
    case "race":
      announce(raceText(table, event));
      middle.say([view.result && words.round(view.result), raceText(table, event)].filter(Boolean).join(" "));
      break;
  }
}
