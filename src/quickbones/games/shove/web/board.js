/** Shove's board. It draws what the server says, and passes on what the players do. */

import { clockBar } from "../../../web/kit/clock.js";
import { h, later, setText } from "../../../web/kit/dom.js";
import { onKey } from "../../../web/kit/input.js";
import { pop, scatter, shake } from "../../../web/kit/motion.js";
import { buzz, fanfare, vibrate } from "../../../web/kit/sound.js";
import { announce, bubble, raceText } from "../../../web/kit/speak.js";
import { tileName } from "../../../web/kit/tiles.js";
import { createDock } from "./dock.js";
import { LANDING } from "./heap.js";
import { sendIn } from "./heckle.js";
import { keysFor, laneKey } from "./keys.js";
import * as sounds from "./sounds.js";
import { createTray } from "./tray.js";
import { createWords } from "./words.js";
import { createZone } from "./zone.js";

/** @import { Chain, Event, ShoveTable, Target, View } from "./types.js" */

const NEWS_MS = 2200;
const HEARTBEAT_MS = 900;

/**
 * @param {ShoveTable} table
 * @returns {import("../../../web/types.js").Board<View, Event>}
 */
export function board(table) {
  const { options, seats, signal } = table;
  const words = createWords(table);
  const nearSide = options.sides[table.viewpoint];
  /** @type {View} */
  let view;
  let [news, newsTimer, heart, told] = ["", 0, 0, ""];

  /** @type {(seat: number, chain: Chain, end: number) => string} */
  const keyOf = (seat, chain, end) => {
    const keys = keysFor(seats.length, seats.indexOf(seat));
    return keys ? laneKey(keys, options.sides[seat], options, chain, end) : "";
  };
  const zones = options.goals.map((goal, side) =>
    createZone(table, side, {
      goal,
      owner: words.owner(side),
      away: side === nearSide ? 1 : -1,
      aim: seats.length ? tapped : null,
      keys: (chain, end) => seats.map((seat) => keyOf(seat, chain, end)).filter(Boolean),
      awaitsPartner: ({ ends }, end) =>
        options.relay && seats.length === 1 && ends[end].laid_by === seats[0] && !ends[end].block,
    }),
  );
  const lanes = () => zones.flatMap((zone) => [...zone.lanes]);
  const laneOf = (/** @type {number} */ id) => new Map(lanes()).get(id);
  const targets = () => lanes().flatMap(([, lane]) => lane.targets());
  const docks = seats.map((seat, index) =>
    createDock(table, seat, keysFor(seats.length, index), {
      targetAt: (end) => targets().find(({ node }) => node === end),
      targetFor: (key) => targets().find(({ chain, end }) => keyOf(seat, chain, end) === key),
      say,
    }),
  );
  const tray = options.open_draw && !seats.length ? createTray(null) : null;

  const [status, clock] = [h("p"), clockBar(table)];
  const far = zones.filter((_, side) => side !== nearSide).map((zone) => zone.element);
  const felt = h(
    "div",
    `shove-table rivals-${far.length}`,
    h("div", "rivals", far),
    h("div", "middle felt", status, clock.element),
    zones[nearSide].element,
  );
  const opposite = docks.filter(({ seat }) => options.sides[seat] !== nearSide).map((dock) => dock.element);
  // At a tablet, players face each other. At a keyboard, they sit side by side.
  const facing = matchMedia("(pointer: coarse)").matches;
  for (const dock of opposite) dock.classList.toggle("upside-down", facing);
  const below = docks.map((dock) => dock.element).filter((dock) => !(facing && opposite.includes(dock)));
  const element = h(
    "div",
    { class: `board shove ${table.mode}${options.top > 9 ? " big-set" : ""}`, tabindex: -1 },
    facing && opposite.length > 0 && h("div", "docks", opposite),
    felt,
    h("div", "docks", below, tray?.element),
  );
  felt.addEventListener("click", ({ target }) => {
    if (docks.length === 1 && target instanceof Element && target.matches(".lanes, .extent")) docks[0].explain();
  });
  onKey(
    signal,
    (key) => docks.map((dock) => dock.key(key)).find(Boolean) ?? (key === "Up" && seats.length === 1 && readOut),
  );

  /**
   * A tap says nothing of whose finger it was, so on a shared screen it counts only when one player can lay tiles.
   * @param {Target} target
   */
  function tapped(target) {
    const able = docks.filter(
      ({ seat }) => (view.turn ?? seat) === seat && [undefined, "placer"].includes(view.hands[seat].role),
    );
    if (able.length > 1) say("Drag from your own tile to the chain");
    else (able[0] ?? docks[0]).play(target);
  }

  /** @param {string} text */
  function say(text, aloud = true) {
    news = text;
    if (aloud) announce(text);
    setText(status, text || words.standing(view));
    pop(status, 1.15);
    clearTimeout(newsTimer);
    newsTimer = later(signal, NEWS_MS, () => {
      news = "";
      setText(status, words.standing(view));
    });
  }

  /** Everything needed to choose a play without seeing the table. */
  function readOut(withChains = true) {
    const held = seats.flatMap((seat) => view.hands[seat].tiles).map(tileName);
    const chains = withChains ? targets().map(({ node }) => `${node.ariaLabel}.`) : [];
    announce([held.length ? `You hold ${held.join(", ")}.` : "You hold no tile.", ...chains].join(" "));
  }

  function tellReader() {
    if (seats.length !== 1 || view.result) return;
    const { move, tiles, count } = view.hands[seats[0]];
    const moment = `${view.round} ${move} ${tiles} ${options.turns && view.box}`;
    if (moment === told) return;
    told = moment;
    if (move === "play" && tiles.length === count) readOut(options.turns);
    else if (move === "draw" && options.turns) announce("Your turn. Draw a tile.");
  }

  function beat() {
    const hot = !view.result && view.chains.some(({ tiles, side }) => tiles.length === options.goals[side] - 1);
    heart = hot && table.mode !== "replay" ? later(signal, HEARTBEAT_MS, beat) : 0;
    if (heart && !table.isCovered()) sounds.heartbeat();
  }

  /** @param {Event} event */
  function celebrate(event) {
    const text = words.event(event, view);
    if (options.turns || event.type === "decided" || event.type === "dealt") announce(text);
    if (event.type === "drew" && seats.includes(event.seat)) sounds.draw();
    else if (event.type === "started" || event.type === "extended" || event.type === "blocked") {
      const from =
        docks.find(({ seat }) => seat === event.seat)?.held ?? zones[options.sides[event.seat]].handOf(event.seat);
      const lane = laneOf(event.chain);
      if (from) lane?.flyIn(event.tile[0], from);
      sounds.lay(event.type === "extended" ? (lane?.pieces.size ?? 1) : 1);
      if ((event.type === "started" && event.forced) || event.type === "blocked") say(text, !options.turns);
    } else if (event.type === "shoved") {
      const { length, side } = event.fall;
      sounds.crash(length);
      say(text, !options.turns);
      later(signal, LANDING.first, () => {
        // The floor shakes and the lanes do not, so no target moves.
        shake(zones[side].strip, 2 * length);
        if (words.isOurs(side)) vibrate(30 * length);
      });
    } else if (event.type === "fumbled" && seats.includes(event.seat)) {
      buzz();
      bubble(docks[seats.indexOf(event.seat)].held, `Fumble! That end needs a ${event.number}.`);
      shake(laneOf(event.chain)?.origin ?? status);
    } else if (event.type === "heckled") {
      sounds.heckle(event.kind);
      sendIn(signal, zones[1 - options.sides[event.seat]].strip, event.kind);
    } else if (event.type === "decided") {
      const { side, chain } = event.result;
      const lane = laneOf(chain ?? -1);
      if (lane) scatter(lane.origin, { x: 0, y: 0 }, { count: 18, reach: 130, kind: "confetti" });
      if (view.next_round) fanfare(side !== null && (words.isOurs(side) || seats.length !== 1));
      say(words.round(event.result), false);
    } else if (event.type === "dealt") say(text, false);
    else if (event.type === "race")
      say(`${view.result ? `${words.round(view.result)} ` : ""}${raceText(table, event)}`);
  }

  return {
    element,
    show({ view: next, events, now }) {
      for (const event of events) if (event.type === "shoved") zones[event.fall.side].crash(event.fall);
      view = next;
      if (!events.length && table.mode === "replay") news = "";
      element.classList.toggle("decided", Boolean(view.result));
      for (const zone of zones) zone.show(view);
      for (const dock of docks) dock.show(view, now);
      tray?.show(view.open_box ?? []);
      setText(status, news || words.standing(view));
      events.forEach(celebrate);
      if (table.mode !== "replay") clock.set(view.next_round, (view.next_round ?? 0) - now);
      tellReader();
      if (!heart) beat();
    },
    mark(ids, control) {
      for (const [id, lane] of lanes()) lane.element.classList.toggle("marked", ids.includes(id));
      for (const each of element.querySelectorAll("[data-control]")) {
        each.classList.toggle("marked", each.getAttribute("data-control") === control);
      }
    },
  };
}
