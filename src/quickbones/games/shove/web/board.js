/** Shove's board. It draws what the server says, and passes on what the players do. */

import { arrange, h, watchSize } from "../../../web/kit/dom.js";
import { keyCap, keyLabel, onKey } from "../../../web/kit/input.js";
import { announce } from "../../../web/kit/speak.js";
import { tileName } from "../../../web/kit/tiles.js";
import { later } from "../../../web/kit/timers.js";
import { listed, phrase } from "../../../web/kit/wording.js";
import { crash } from "./crash.js";
import { createDock } from "./dock.js";
import { present } from "./events.js";
import { layOutTable } from "./geometry.js";
import { keysFor, laneKey } from "./keys.js";
import { createMiddle } from "./middle.js";
import { createPanel } from "./panel.js";
import * as sounds from "./sounds.js";
import { createTray } from "./tray.js";
import { createWords } from "./words.js";

/** @import { Chain, Event, ShoveTable, Target, View } from "./types.js" */

const HEARTBEAT_MS = 900;

/**
 * @param {ShoveTable} table
 * @returns {import("../../../web/types.js").Board<View, Event>}
 */
export function board(table) {
  const { options, seats, signal } = table;
  const words = createWords(table);
  const nearSide = options.sides[table.viewpoint];
  /**
   * `told` is the moment that a screen reader last heard of.
   * @type {{ view?: View, marks: number[], heart: number, told: string }}
   */
  const state = { marks: [], heart: 0, told: "" };

  /** @type {(seat: number, chain: Chain, end: number) => string} */
  const keyOf = (seat, chain, end) => {
    const keys = keysFor(seats.length, seats.indexOf(seat));
    return keys ? laneKey(keys, options.sides[seat], options, chain, end) : "";
  };
  /** @type {(chain: Chain, end: number) => boolean} */
  const awaitsPartner = ({ ends }, end) =>
    options.relay && seats.length === 1 && ends[end].laid_by === seats[0] && !ends[end].block;
  /** @type {(chain: Chain, end: number) => boolean} */
  const fits = (chain, end) => docks.some((dock) => dock.fits(chain.id, end));
  /** @type {(chain: Chain, end: number) => string} */
  const label = (chain, end) => {
    const keys = seats.flatMap((seat) => keyOf(seat, chain, end) || []).map(keyLabel);
    return words.end(chain, end, { awaitsPartner: awaitsPartner(chain, end), fits: fits(chain, end), keys });
  };
  const panels = options.goals.map((_, side) =>
    createPanel(table, side, {
      title: words.chainsOf(side),
      isOurs: words.isOurs(side),
      aim: seats.length ? tapped : null,
      label,
      caps: (chain, end) => seats.flatMap((seat) => capFor(seat, keyOf(seat, chain, end))),
      awaitsPartner,
      fits,
      changed: drawPanels,
    }),
  );
  const targets = () => panels.flatMap(({ lanes }) => [...lanes.values()].flatMap((lane) => lane.targets()));
  const docks = seats.map((seat, index) =>
    createDock(table, seat, keysFor(seats.length, index), {
      targetAt: (end) => targets().find(({ node }) => node === end),
      targetFor: (key) => targets().find(({ chain, end }) => keyOf(seat, chain, end) === key),
      changed: drawPanels,
    }),
  );
  const tray = options.open_draw && !seats.length ? createTray(signal, null) : null;

  // At a tablet, players face each other. At a keyboard, they sit side by side.
  const opposite = docks.filter(({ seat }) => table.input === "touch" && options.sides[seat] !== nearSide);
  const middle = createMiddle(table, words.standing, opposite.length > 0);
  const [far, near] = [h("div", "zones"), h("div", "zones")];
  const felt = h("div", "shove-table", far, middle.element, near);
  // The far row is turned round, so it is reversed to keep each dock by its own chains.
  const [above, below] = [[...opposite].reverse(), docks.filter((dock) => !opposite.includes(dock))].map((some) =>
    some.map((dock) => dock.element),
  );
  const several = (/** @type {HTMLElement[]} */ row) => (row.length > 1 ? "several" : "");
  const kinds = {
    "big-set": options.top > 9,
    facing: above.length > 0,
    roles: options.roles !== "none",
    "wide-dock": options.open_draw || options.hand > 4 || below.length > 1,
  };
  const element = h(
    "div",
    { class: `board shove ${table.mode}`, tabindex: -1 },
    above.length > 0 && h("div", `docks upside-down ${several(above)}`, above),
    felt,
    h("div", `docks ${several(below)}`, below, tray && h("div", "dock", tray.element, tray.more)),
  );
  for (const [kind, isSo] of Object.entries(kinds)) element.classList.toggle(kind, isSo);

  felt.addEventListener("click", ({ target }) => {
    if (docks.length === 1 && target instanceof Element && target.matches(".lanes")) docks[0].explain();
  });
  onKey(signal, (key) => {
    const isForReader = key === "Up" && seats.length === 1;
    return docks.map((dock) => dock.key(key)).find(Boolean) ?? (isForReader && (() => readOut(true)));
  });
  layOut(innerWidth, innerHeight);
  watchSize(felt, signal, layOut);

  /**
   * @param {number} width
   * @param {number} height
   */
  function layOut(width, height) {
    const layout = layOutTable(width, height, {
      sides: panels.length,
      isSeated: seats.length > 0,
      isAcross: options.across,
    });
    const order = [panels[nearSide], ...panels.filter((_, side) => side !== nearSide)];
    felt.dataset.layout = layout.style;
    felt.style.setProperty("--columns", `${layout.columns}`);
    felt.style.setProperty("--far", layout.farHeight);
    for (const [index, panel] of order.entries()) panel.seat(layout.style, index < layout.near);
    const elements = order.map((panel) => panel.element);
    arrange(near, elements.slice(0, layout.near));
    arrange(far, elements.slice(layout.near));
    drawPanels();
  }

  function drawPanels() {
    const { view, marks } = state;
    if (view) for (const panel of panels) panel.draw(view, marks);
  }

  /**
   * @param {number} seat
   * @param {string} key
   */
  function capFor(seat, key) {
    if (!key) return [];
    const cap = keyCap(key);
    // Or two players' keys would read as one word.
    cap.append(" ");
    if (seats.length > 1) cap.prepend(table.avatar(seat));
    if (seats.length > 1) cap.style.setProperty("--owner", table.colour(seat));
    return cap;
  }

  /**
   * A tap says nothing of whose finger it was, so on a shared screen it counts only when one player can lay tiles.
   * @param {Target} target
   */
  function tapped(target) {
    const { view } = state;
    const able = docks.filter(
      ({ seat }) => (view?.turn ?? seat) === seat && [undefined, "placer"].includes(view?.hands[seat].role),
    );
    if (able.length < 2) (able[0] ?? docks[0]).play(target);
    else for (const dock of able) dock.remark(phrase("Drag from your own tile to the chain"));
  }

  /** @param {boolean} withChains With them, it is everything needed to choose a play without seeing the table. */
  function readOut(withChains) {
    const held = seats.flatMap((seat) => state.view?.hands[seat].tiles ?? []).map(tileName);
    const chains = withChains ? targets().map(({ chain, end }) => `${label(chain, end)}.`) : [];
    const hand = held.length ? phrase("You hold {tiles}.", { tiles: listed(held) }) : phrase("You hold no tile.");
    announce([hand, ...chains].join(" "));
  }

  /** @param {View} view */
  function tellReader(view) {
    if (seats.length !== 1 || view.result) return;
    const { move, tiles, count } = view.hands[seats[0]];
    const moment = `${view.round} ${move} ${tiles} ${options.turns && view.box}`;
    if (moment === state.told) return;
    state.told = moment;
    if (move === "play" && tiles.length === count) readOut(options.turns);
    else if (move === "draw" && options.turns) announce(phrase("Your turn. Draw a tile."));
  }

  function beat() {
    const { view } = state;
    const isTense = !view?.result && view?.chains.some(({ tiles, side }) => tiles.length === options.goals[side] - 1);
    state.heart = isTense && options.warnings && table.mode !== "replay" ? later(signal, HEARTBEAT_MS, beat) : 0;
    if (state.heart && !table.isCovered()) sounds.heartbeat();
  }

  return {
    element,
    show({ view, events, now }) {
      const falls = events.flatMap((event) => (event.type === "shoved" ? event.fall : []));
      const crashes = falls.flatMap((fall) => crash(panels[fall.side], fall) ?? []);
      state.view = view;
      element.classList.toggle("decided", Boolean(view.result));
      for (const dock of docks) dock.show(view, now);
      drawPanels();
      tray?.show(view);
      if (!events.length && table.mode === "replay") middle.forget();
      middle.show(view, now);
      for (const run of crashes) run();
      for (const event of events) present({ table, words, panels, docks, middle }, event, view);
      tellReader(view);
      if (!state.heart) beat();
    },
    mark(ids, control = "") {
      state.marks = ids;
      drawPanels();
      for (const dock of docks) dock.mark(control, ids.length > 0);
    },
  };
}
