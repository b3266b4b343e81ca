/** Loop's board. It draws what the server says, and passes on what the player does. */

import { clockBar } from "../../../web/kit/clock.js";
import { h, later, put, setText } from "../../../web/kit/dom.js";
import { onKey } from "../../../web/kit/input.js";
import { animate, pop, shake } from "../../../web/kit/motion.js";
import { buzz } from "../../../web/kit/sound.js";
import { announce, bubble, plural, raceText, refusalText, stopwatch } from "../../../web/kit/speak.js";
import { tileBack, tileFace, tileName } from "../../../web/kit/tiles.js";
import { createControls } from "./controls.js";
import { createRing } from "./ring.js";
import { createRoute } from "./route.js";
import { createScores } from "./scores.js";
import * as sounds from "./sounds.js";
import { createSpots } from "./spots.js";

/** @import { Event, LoopTable, Tile, View } from "./types.js" */

const NEWS_MS = 2600;
const FULL_CLOCK = 1.5;

/**
 * @param {LoopTable} table
 * @returns {import("../../../web/types.js").Board<View, Event>}
 */
export function board(table) {
  const { options, seats, signal } = table;
  /** @type {View} */
  let view;
  /** The seat on this screen whose call is still with the judge, so that its first taps are not lost. */
  let calling = -1;
  let news = "";
  let newsTimer = 0;

  const scores = createScores(table);
  const spots = createSpots(signal, seats.length ? (tile) => link(tile).then(followRing) : null);
  const ring = createRing(signal, spots.node);
  const controls = createControls(
    table,
    () => view,
    (seat) => {
      calling = seat;
    },
  );
  const route = createRoute(signal, options.top, {
    tiles: () => view.spots.filter((tile) => tile !== null),
    link,
    undo: controls.undo,
    changed: () => controls.showRoute(route.text()),
    complain: (text) => bubble(controls.element, text),
  });
  const [left, status, pulse, stopwatchText] = [h("span"), h("p"), h("i", "pulse"), h("time")];
  const newest = h("div", "newest");
  const stock = h(
    "div",
    "stock",
    h("div", "stack", pulse, tileBack(), tileBack(), tileBack(), newest),
    left,
    stopwatchText,
  );
  const clock = clockBar(table);
  const felt = h(
    "div",
    "loop-table felt",
    h("div", "stage", stock, ring.element),
    h("div", "status", status, clock.element),
    spots.element,
  );
  const element = h(
    "div",
    { class: `board loop ${table.mode}${options.top > 9 ? " big-set" : ""}`, tabindex: -1 },
    scores.element,
    felt,
    controls.element,
  );

  const isMine = (/** @type {number | undefined} */ seat) => seat !== undefined && seats.includes(seat);
  const isYou = (/** @type {number} */ seat) => seats.length === 1 && seats[0] === seat;
  const who = (/** @type {number} */ seat) => (isYou(seat) ? "You" : table.name(seat));

  if (seats.length) {
    onKey(signal, (key) => view && ((isMine(view.build?.seat) && route.key(key)) || controls.key(key) || early(key)));
  }
  signal.addEventListener("abort", sounds.hush);
  if (options.seats === 1 && table.mode !== "replay" && options.flipper !== "judge") runStopwatch();

  /** @param {string} key Digits typed straight after the call, before the judge has answered. */
  function early(key) {
    return controls.element.querySelector(".buzzer.pending") && route.key(key);
  }

  function runStopwatch() {
    setText(stopwatchText, stopwatch(view?.ending?.at ?? table.now()));
    later(signal, 250, runStopwatch);
  }

  /** @param {Tile} tile */
  async function link(tile) {
    const node = spots.node(tile[0]);
    const seat = [view.build?.seat, calling].find(isMine) ?? seats[0];
    node?.classList.add("pending");
    const refusal = await table.act(seat, { type: "link", tile: tile[0] });
    node?.classList.remove("pending");
    if (refusal && node?.isConnected) bubble(node, refusalText(table, refusal));
    if (refusal) followRing();
  }

  function followRing() {
    route.follow(view.build?.ring.tiles ?? []);
    controls.showRoute(route.text());
  }

  /** @param {string} text */
  function report(text) {
    news = text;
    announce(text);
    clearTimeout(newsTimer);
    newsTimer = later(signal, NEWS_MS, () => {
      news = "";
      setText(status, statusText());
    });
  }

  function statusText() {
    const { build, dispute, ending } = view;
    if (news) return news;
    if (dispute?.closed) return `Too close! ${table.name(options.seats)} decides…`;
    if (build && isYou(build.seat)) return "Tap the tiles of your loop";
    if (build) return `${table.name(build.seat)} called Loop!`;
    if (ending) return ending.loops_left.length ? "Time’s up. These loops were left." : "No loops are left";
    if (!view.stock) return "That was the last tile";
    if (view.flipper !== null && !view.tempo && isMine(view.flipper)) return "Press Flip to turn up a tile";
    return view.taken || !seats.length ? "" : "See a double, or a ring of matching tiles? Call!";
  }

  /**
   * What has to happen while the tiles are still where they were.
   * @param {Event} event
   */
  function before(event) {
    if (event.type === "failed") ring.collapse();
    if (event.type !== "took") return;
    const { seat, tiles, score } = event.pile;
    ring.close(tiles, `+${score}`, () => scores.scoreOf(seat));
    sounds.chord(tiles.length);
    const loop = tiles.length === 1 ? "a double" : `a loop of ${tiles.length}`;
    report(`${who(seat)} took ${loop}${score < tiles.length ? `, worth ${score} as the last` : "!"}`);
  }

  /** @param {Event} event */
  function after(event) {
    if (event.type === "flipped" || event.type === "beat") {
      sounds.beat(view.beats, view.tempo ?? options.beat_ms, event.type === "flipped");
      animate(pulse, { scale: [0.7, 1.5], opacity: [0.7, 0] }, 600);
    }
    if (event.type === "flipped") {
      spots.flipIn(event.tile[0]);
      put(newest, tileFace(event.tile[1], event.tile[2]));
      announce(`Tile ${tileName(event.tile)}`);
    } else if (event.type === "called") {
      news = "";
      put(newest);
      ring.clear();
      sounds.call();
      pop(status, 1.5);
      announce(isYou(event.seat) ? "Your call. Build your loop." : `${table.name(event.seat)} called Loop!`);
    } else if (event.type === "linked") {
      sounds.link(view.build?.ring.tiles.length ?? 1);
      announce(`Linked ${tileName(event.tile)}`);
    } else if (event.type === "bounced") {
      const node = spots.node(event.tile[0]) ?? status;
      buzz();
      shake(node);
      followRing();
      if (isMine(event.seat)) bubble(node, `${event.why} −${table.facts.bounce_ms / 1000}\u00a0s`);
    } else if (event.type === "failed") {
      sounds.fail();
      const lost = event.returned ? ` ${plural(event.returned, "tile")} back.` : "";
      const out = event.barred ? ` Out for ${plural(event.barred, "beat")}.` : "";
      report(`${who(event.seat)} ${event.reason === "time" ? "ran out of time" : "gave up"}.${lost}${out}`);
    } else if (event.type === "race") report(raceText(table, event));
    else if (event.type === "disputed") announce(statusText());
    else if (event.type === "tempo" && event.handed_over) report("The computer takes over the flipping");
    if (event.type === "took" || event.type === "failed") followRing();
  }

  return {
    element,
    show({ view: next, events }) {
      events.forEach(before);
      view = next;
      const { build, dispute, ending } = view;
      if (!events.length && table.mode === "replay") news = "";
      element.classList.toggle("calling", Boolean(build));
      element.classList.toggle("building", isMine(build?.seat));
      ring.show(build?.ring.tiles ?? [], events.length > 0);
      spots.show(view.spots, build?.ring.order ?? []);
      if (ending) spots.mark(ending.loops_left.flat().map(([id]) => id));
      scores.show(view);
      controls.show();
      stock.dataset.height = `${Math.min(3, view.stock)}`;
      setText(left, view.stock ? `${view.stock} to come` : "No more to come");
      if (!events.length && !dispute) followRing();
      events.forEach(after);
      setText(status, statusText());
      const buildMs = options.handicaps[`build_ms@${(build?.seat ?? 0) + 1}`] ?? options.build_ms;
      const deadline =
        build?.deadline ?? (dispute?.closed ? dispute.deadline : view.stock ? null : view.quiet_deadline);
      const full = build ? buildMs * FULL_CLOCK : dispute ? dispute.deadline - dispute.shouts[0].at : options.quiet_ms;
      if (table.mode !== "replay") clock.set(deadline, full);
    },
    mark(ids, control) {
      spots.mark(ids);
      for (const each of element.querySelectorAll("[data-control]")) {
        each.classList.toggle("marked", each.getAttribute("data-control") === control);
      }
    },
  };
}
