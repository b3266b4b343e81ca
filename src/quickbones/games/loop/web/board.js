/** Loop's board. It draws what the server says, and passes on what the player does. */

import { clockBar } from "../../../web/kit/clock.js";
import { h, setText } from "../../../web/kit/dom.js";
import { keyLabel, onKey } from "../../../web/kit/input.js";
import { shake } from "../../../web/kit/motion.js";
import { buzz } from "../../../web/kit/sound.js";
import { announce, raceText } from "../../../web/kit/speak.js";
import { tileName } from "../../../web/kit/tiles.js";
import { phrase, worded } from "../../../web/kit/wording.js";
import { createActions } from "./actions.js";
import { createClosing } from "./closing.js";
import { createControls } from "./controls.js";
import { moments, SETTLE_MS } from "./moments.js";
import { createRing } from "./ring.js";
import { createScores } from "./scores.js";
import { createShout } from "./shout.js";
import * as sounds from "./sounds.js";
import { createSpots } from "./spots.js";
import { newState, optionFor, panelFor, rolesAt } from "./state.js";
import { createStock } from "./stock.js";
import { failedText, isYou, overruledText, statusText, tookText } from "./words.js";

/** @import { Board, Frame } from "../../../web/types.js" */
/** @import { Event, LoopTable, State, View } from "./types.js" */

const NEWS_MS = 2600;
/** Giving up and ruling cannot be taken back, so they wait longer than a buzzer does. */
const PANEL_SETTLE_MS = { buzzers: SETTLE_MS, tools: 800, ruling: 600 };
/** The bar has room for the time that a growing ring gains. */
const FULL_CLOCK = 1.5;

/**
 * @param {LoopTable} table
 * @returns {Board<View, Event>}
 */
export function board(table) {
  const { options, seats, signal } = table;
  const state = newState();
  const forAMoment = moments(signal, state, draw);
  const focus = () => element.focus({ preventScroll: true });
  const actions = createActions(table, state, { draw, remark, focus });
  const tap = rolesAt(table).players.length ? actions.tap : null;
  const spots = createSpots(signal, { isBigSet: options.top > 6, tap, resized: draw, loseFocus: focus });
  const ring = createRing(signal, spots.startOf);
  const closing = createClosing(signal, ring.startOf, draw);
  const [scores, stock, shout] = [createScores(table, state), createStock(table, state), createShout(table)];
  const controls = createControls(table, state, actions);
  const [status, clock] = [h("p"), clockBar(table)];
  // A controller's tiles appear where its buzzers were, and so under the finger of a rival who shares it.
  const isController = table.mode === "controller" && seats.length === 1;
  const kinds = [
    "board loop",
    isController && "controller",
    table.mode === "replay" ? "replay" : !seats.length && "onlooker",
    options.top > 9 && "big-set",
    options.seats > 2 && "group",
  ];
  const element = h(
    "div",
    { class: kinds.filter(Boolean).join(" "), tabindex: -1 },
    h("div", "loop-table felt", shout.wash),
    h("div", "well felt"),
    stock.race ?? scores.element,
    h("div", "stage", stock.element, shout.element, ring.element, closing.aside),
    h("div", "status", status, clock.element),
    spots.element,
    closing.centre,
    controls.elements,
  );

  if (seats.length) onKey(signal, (key) => state.view && keyAction(key));
  signal.addEventListener("abort", sounds.hush);

  /** @param {string} key */
  function keyAction(key) {
    const types = tap && panelFor(table, state.view) !== "ruling";
    return (types && actions.route.key(key, actions.isBuilding())) || controls.key(key);
  }

  /**
   * Refusals go in the line beside the tiles, where they cover none.
   * @param {string} text
   * @param {State["refused"]} refused
   */
  function remark(text, refused = null) {
    forAMoment("remark", text, NEWS_MS);
    forAMoment("refused", refused, NEWS_MS / 2);
    announce(text);
    draw();
    if (refused) spots.shake(refused.id);
    else shake(status, 4);
  }

  /** @param {string} text */
  function report(text) {
    forAMoment("news", text, NEWS_MS);
    announce(text);
  }

  function clearStatus() {
    Object.assign(state, { news: "", remark: "", refused: null });
  }

  function draw() {
    const { view } = state;
    if (!view) return;
    const { build, ending } = view;
    const advice = actions.route.advice();
    element.classList.toggle("calling", Boolean(build));
    element.classList.toggle("building", panelFor(table, view) === "tools");
    element.classList.toggle("scores-covered", seats.length > 1 && panelFor(table, view) !== "buzzers");
    element.classList.toggle("has-ring", Boolean(build?.ring.tiles.length));
    element.classList.toggle("admiring", closing.isShown());
    status.classList.toggle("remark", Boolean(state.remark && !advice && !view.dispute?.closed));
    setText(status, advice || statusText(table, state, keyLabel));
    spots.draw({
      spots: view.spots,
      linked: build?.ring.order ?? [],
      pending: state.taps,
      marks: state.marks.length ? state.marks : (view.joining ?? ending?.loops_left.flat().map(([id]) => id) ?? []),
      refused: state.refused,
      areSettling: state.areTilesSettling,
    });
    shout.draw(build?.seat);
    stock.draw(spots.scrolls());
    scores.draw();
    controls.draw(actions.route.text());
  }

  function setClock() {
    const { build, dispute, stock: left, quiet_deadline: quiet } = state.view;
    if (build) clock.set(build.deadline, optionFor(options, "build_ms", build.seat) * FULL_CLOCK);
    else if (dispute?.closed) clock.set(dispute.deadline, dispute.deadline - dispute.shouts[0].at);
    else clock.set(left ? null : quiet, options.quiet_ms);
  }

  /**
   * What has to happen while the tiles are still where they were.
   * @param {Event} event
   * @param {Frame<View, Event>} frame
   */
  function before(event, { view, now }) {
    if (["called", "linked", "unlinked", "took", "failed"].includes(event.type)) {
      clearStatus();
    }
    if (event.type === "called") report(overruledText(table, state.view?.dispute, event.seat, now));
    else if (event.type === "race") report(raceText(table, event));
    else if (event.type === "tempo" && event.handed_over) report(phrase("The computer takes over the flipping"));
    else if (event.type === "failed") {
      ring.collapse();
      report(failedText(table, event));
    } else if (event.type === "took") {
      const { seat, tiles, score } = event.pile;
      report(tookText(table, event.pile));
      if (isController) return;
      closing.show({
        tiles,
        gain: `+${score}`,
        colour: table.colour(seat),
        title: [table.avatar(seat), h("span", {}, state.news)],
        within: view.stock && view.next_beat !== null ? view.next_beat - now : undefined,
        home: () => scores.pilesOf(seat),
      });
    }
  }

  /** @param {Event} event */
  function after(event) {
    const { view } = state;
    if (event.type === "flipped" || event.type === "beat") {
      sounds.beat(view.beats, view.tempo ?? options.beat_ms, event.type === "flipped");
      stock.beat();
    }
    if (event.type === "flipped") {
      spots.land(event.tile[0]);
      announce(phrase("Tile {tile}", { tile: tileName(event.tile) }));
    } else if (event.type === "called") {
      sounds.call();
      shout.arrive();
      const name = table.name(event.seat);
      announce(
        isYou(table, event.seat) ? phrase("Your call. Build your loop.") : phrase("{name} called Loop!", { name }),
      );
    } else if (event.type === "linked") {
      sounds.link(view.build?.ring.tiles.length ?? 1);
      announce(phrase("Linked {tile}", { tile: tileName(event.tile) }));
    } else if (event.type === "bounced") {
      const label = phrase("−{seconds} s", { seconds: table.facts.bounce_ms / 1000 });
      buzz();
      actions.route.follow(view.build?.ring.tiles ?? []);
      forAMoment("bounced", event.tile[0]);
      const why = phrase("{tile} does not fit.", { tile: tileName(event.tile) });
      remark(seats.includes(event.seat) ? worded(event.wording) : why, { id: event.tile[0], label });
    } else if (event.type === "took") sounds.chord(event.pile.tiles.length);
    else if (event.type === "failed") sounds.fail();
    else if (event.type === "disputed") announce(statusText(table, state, keyLabel));
  }

  return {
    element,
    show(frame) {
      const [{ view, events }, last] = [frame, state.view];
      if (view.build || view.flips !== last?.flips || view.taken !== last.taken) closing.clear();
      if (!events.length && table.mode === "replay") clearStatus();
      for (const event of events) before(event, frame);
      const panel = panelFor(table, view);
      if (last && panel !== panelFor(table, last)) {
        forAMoment("isPanelSettling", true, PANEL_SETTLE_MS[panel]);
        // A controller's tiles appear where its buzzer was.
        if (isController) forAMoment("areTilesSettling", true);
      }
      if (view.build && view.build.seat !== last?.build?.seat) {
        element.style.setProperty("--caller", table.colour(view.build.seat));
      }
      state.view = view;
      if (!actions.isBuilding()) actions.route.clear();
      else if (!events.length && !state.taps.length) actions.route.catchUp(view.build?.ring.tiles ?? []);
      ring.show(view.build?.ring.tiles ?? [], events.length > 0);
      draw();
      events.forEach(after);
      if (table.mode !== "replay") setClock();
    },
    mark(ids, control = "") {
      Object.assign(state, { marks: ids, markedControl: control });
      draw();
    },
  };
}
