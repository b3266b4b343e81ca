/** One seat's controls: the box, the held tile, and the line that says what to do or why not. */

import { clockBar } from "../../../web/kit/clock.js";
import { h, redraw, setText } from "../../../web/kit/dom.js";
import { keyLabel } from "../../../web/kit/input.js";
import { animate, pop, shake } from "../../../web/kit/motion.js";
import { announce, refusalText } from "../../../web/kit/speak.js";
import { later, laterThanPaint } from "../../../web/kit/timers.js";
import { phrase } from "../../../web/kit/wording.js";
import { createHand } from "./hand.js";
import { SETTLE_MS } from "./panel.js";
import { fumbleText, holdUp, nudgeFor, promptFor, startText } from "./prompts.js";
import { createTools } from "./tools.js";
import { createTray } from "./tray.js";
import { createTyping } from "./typing.js";

/** @import { Action, Hand, ShoveTable, Target, Tile, View } from "./types.js" */

const REMARK_MS = 2400;
const NUDGE_MS = 7000;

/**
 * @param {ShoveTable} table
 * @param {number} seat
 * @param {import("./keys.js").Keys | undefined} keys
 * @param {object} board
 * @param {(end: Element) => Target | undefined} board.targetAt
 * @param {(key: string) => Target | undefined} board.targetFor
 * @param {() => void} board.changed Called when another tile is chosen.
 */
export function createDock(table, seat, keys, board) {
  const { options, signal } = table;
  const isShared = table.seats.length > 1;
  const labels = keys && {
    draw: keyLabel(keys.draw),
    left: keyLabel(keys.left),
    right: keyLabel(keys.right),
    next: keyLabel(keys.next),
  };
  const player = {
    options,
    seat,
    keys: (table.input === "keys" && labels) || null,
    mustDrag: isShared && !options.turns,
  };
  const state = {
    view: /** @type {View | null} */ (null),
    /** @type {Set<number>} Tiles whose play the server has yet to answer. */
    playing: new Set(),
    /** Draws that it has yet to answer. */
    drawing: 0,
    remark: "",
    /** @type {number | null} The number on the end of the last fumble. */
    missed: null,
    /** The controls have just changed with the role. */
    isSettling: false,
    marked: "",
    timers: { remark: 0, wait: 0, nudge: 0 },
  };
  const own = () => /** @type {Hand} */ (state.view?.hands[seat]);

  const hand = createHand(table, keys, {
    start,
    explain,
    drop: (tile, end) => play(board.targetAt(end), tile),
    chosen: board.changed,
  });
  const tray = options.open_draw ? createTray(signal, (tile, node) => drawTile(node, tile[0])) : null;
  const tools = createTools(keys, hand.held, tray?.more, {
    pressBox,
    heckle: (node, kind) => state.isSettling || send(node, { type: "heckle", kind }),
  });
  const [prompt, reason] = [h("p", "prompt"), h("p", "reason")];
  const [clock, wait] = [clockBar(table), clockBar(table)];
  const whose = isShared && h("span", "whose", table.avatar(seat), h("bdi", {}, table.name(seat)));
  const element = h(
    "div",
    { class: "dock", "data-seat": seat, "--colour": table.colour(seat) },
    clock.element,
    h("div", "says", whose, h("div", "lines", prompt, reason, wait.element)),
    tray?.element,
    hand.rack,
    tools.element,
  );
  const key = createTyping(table, keys, { own, hand, tray, pressBox, start, explain, remark, playOn });
  table.onCover(draw);

  function draw() {
    const { view, drawing, missed, isSettling, marked, timers } = state;
    if (!view) return;
    const [{ tiles, count, move, role, deadline }, now] = [own(), table.now()];
    const held = view.result ? null : holdUp(own(), now, missed);
    const said = held?.text ?? state.remark;
    hand.show(tiles, tiles.length < count || (drawing > 0 && move === "draw"), role === "grabber");
    hand.held.classList.toggle("marked", marked === "start");
    tray?.show(view);
    tools.show(own(), view.box, { isSettling, isMarked: marked === "draw" });
    setText(prompt, promptFor(player, view));
    if (redraw(reason, said, () => said) && said) pop(reason, 1.06);
    element.classList.toggle("busy", own().busy_until > now && !view.result);
    element.classList.toggle("has-reason", Boolean(said));
    clock.set(deadline, options.turns ? options.turn_ms : options.hold_ms);
    wait.set(held?.until, (held?.until ?? 0) - now);
    clearTimeout(timers.wait);
    if (held && !table.isCovered()) timers.wait = later(signal, held.until - now + 1, draw);
  }

  /**
   * @param {string} text Shown in place of the prompt, until the player moves on.
   * @param {number} ms
   */
  function remark(text, ms = REMARK_MS) {
    clearTimeout(state.timers.remark);
    state.remark = text;
    if (text) state.timers.remark = later(signal, ms, () => remark(""));
    announce(text);
    draw();
  }

  /**
   * @param {HTMLElement[]} controls They look pressed until the answer comes.
   * @param {Action} action
   */
  async function send(controls, action, isQuiet = false) {
    for (const control of controls) control.classList.add("pending");
    const refusal = await table.act(seat, action);
    for (const control of controls) control.classList.remove("pending");
    if (refusal && !isQuiet) remark(refusalText(table, refusal));
  }

  function pressBox() {
    const { role, count } = own();
    if (state.isSettling) return;
    if (role === "heckler") tools.heckleAtRandom();
    else if (role === "grabber" && count) send([tools.box], { type: "pass" }, own().ready_at > table.now());
    else if (!tray || role === "placer") drawTile(tools.box);
    else if (!tray.takeAtCursor()) explain();
  }

  /**
   * A draw may follow a play that is not yet answered. If that play fails, its own refusal says all there is to say.
   * Nor is a double tap worth a scolding.
   * @param {HTMLElement} control
   * @param {number} [tile]
   */
  async function drawTile(control, tile) {
    const isEager = state.playing.size > 0 || state.drawing > 0 || own().ready_at > table.now();
    state.drawing++;
    draw();
    await send([control], { type: "draw", tile }, isEager);
    state.drawing--;
    draw();
  }

  /**
   * @param {HTMLElement[]} controls
   * @param {Action & { tile: number }} action A second tap on the same tile is not a second move.
   */
  async function lay(controls, action) {
    if (state.playing.has(action.tile)) return;
    state.playing.add(action.tile);
    await send(controls, action);
    state.playing.delete(action.tile);
  }

  /** @type {(tile: Tile, live: number) => void} */
  function start([tile], live) {
    if (own().role === "grabber") pressBox();
    else lay([hand.held], { type: "start", tile, live });
  }

  /**
   * @param {Target | undefined} target
   * @param {Tile | undefined} tile
   */
  function play(target, tile = hand.current()) {
    if (!target || !tile) return explain();
    const { chain, end, node } = target;
    const { number } = chain.ends[end];
    const hasNumber = (/** @type {Tile} */ [, a, b]) => a === number || b === number;
    // They have seen a real match, and only forgotten to choose its tile.
    if (!hasNumber(tile) && own().tiles.some(hasNumber)) {
      return remark(phrase("First choose your tile with the {number}.", { number }));
    }
    lay([hand.held, node], { type: "play", tile: tile[0], chain: chain.id, version: chain.version, end });
  }

  /** @param {string} letters */
  function playOn(letters) {
    const target = board.targetFor(letters);
    if (target) play(target);
  }

  /** For a press that does nothing: say what would. */
  function explain() {
    const { move, tiles, count } = own();
    if (tiles.length < count) remark(phrase("Your tile is on its way."));
    else if (move === "play") remark(startText(player));
    else remark((state.view && promptFor(player, state.view)) || phrase("Wait a moment."));
  }

  function settle() {
    state.isSettling = true;
    laterThanPaint(signal, SETTLE_MS, () => {
      state.isSettling = false;
      draw();
    });
  }

  return {
    element,
    seat,
    held: hand.held,
    play,
    explain,
    remark,
    key,
    /** @type {(chain: number, end: number) => boolean} Whether this seat is a Learner whose tile fits there. */
    fits: (chain, end) => Boolean(own()?.fits?.some((fit) => `${fit}` === `${[hand.current()?.[0], chain, end]}`)),
    /** @param {number} number */
    fumble(number) {
      state.missed = number;
      remark(fumbleText(number));
      shake(hand.held);
    },
    /**
     * @param {string} control
     * @param {boolean} hasChain Whether a chain is marked instead.
     */
    mark(control, hasChain) {
      state.marked = control;
      clearTimeout(state.timers.nudge);
      const nudge = () => remark(nudgeFor(player, control), 60_000);
      if (table.isLesson && (control || hasChain)) state.timers.nudge = later(signal, NUDGE_MS, nudge);
      draw();
    },
    /**
     * @param {View} view
     * @param {number} now
     */
    show(view, now) {
      const was = own();
      state.view = view;
      const { role, tiles, count, busy_until: busyUntil, ready_at: readyAt } = own();
      if (was && was.role !== role) settle();
      if (was && (was.count !== count || was.tiles.length !== tiles.length)) state.remark = "";
      if (was?.busy_until !== busyUntil) state.missed = null;
      draw();
      if (was && readyAt > Math.max(now, was.ready_at)) {
        animate(hand.face, { translate: ["-40% 0", "0 0"], scale: [0.5, 1] }, readyAt - now);
      }
    },
  };
}
