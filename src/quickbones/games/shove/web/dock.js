/** One seat's controls: the box, the held tile, and what each of its keys does. */

import { clockBar } from "../../../web/kit/clock.js";
import { numberKeys } from "../../../web/kit/digits.js";
import { h, later, put, setText } from "../../../web/kit/dom.js";
import { keyCap, onPress } from "../../../web/kit/input.js";
import { animate, shake } from "../../../web/kit/motion.js";
import { announce, bubble, refusalText } from "../../../web/kit/speak.js";
import { tileName } from "../../../web/kit/tiles.js";
import { createHand } from "./hand.js";
import { CREATURES, creature } from "./heckle.js";
import { createTray } from "./tray.js";

/** @import { Action, Hand, ShoveTable, Target, Tile, View } from "./types.js" */

/**
 * @param {ShoveTable} table
 * @param {number} seat
 * @param {import("./keys.js").Keys | undefined} keys
 * @param {{ targetAt(end: Element): Target | undefined, targetFor(key: string): Target | undefined, say(text: string): void }} board
 */
export function createDock(table, seat, keys, board) {
  const { options, signal } = table;
  /** @type {Hand} */
  let state;
  /** Plays and draws that the server has yet to answer. */
  let [playing, drawing] = [0, 0];
  let prefix = "";
  /** @type {number | undefined} The first number of a tile being typed for an open draw. */
  let typed;

  const hand = createHand(table, keys, {
    start,
    explain,
    drop(tile, end) {
      const target = board.targetAt(end);
      if (target) play(target, tile);
    },
  });
  const tray = options.open_draw ? createTray((tile, node) => draw(node, tile[0])) : null;
  const [verb, count, prompt] = [h("span"), h("small"), h("p", "prompt")];
  const box = onPress(
    h("button", { class: "box", "data-control": "draw" }, verb, count, keys && keyCap(keys.draw)),
    pressBox,
  );
  const heckles = CREATURES.map((kind) => {
    const node = h("button", { class: "button", "aria-label": `Send a ${kind}` }, creature(kind));
    return onPress(node, () => send(node, { type: "heckle", kind }));
  });
  const tools = h("div", "tools", box, hand.held);
  const clock = clockBar(table);
  const name = table.seats.length > 1 && h("bdi", "whose", table.name(seat));
  const element = h(
    "div",
    { class: "dock", "data-seat": seat },
    clock.element,
    tray?.element,
    hand.rack,
    tools,
    h("div", "words", name, prompt),
  );

  /**
   * @param {HTMLElement} control
   * @param {Action} action
   */
  async function send(control, action, quietly = false) {
    control.classList.add("pending");
    const refusal = await table.act(seat, action);
    control.classList.remove("pending");
    if (refusal && !quietly) bubble(control.isConnected ? control : element, refusalText(table, refusal));
    return refusal;
  }

  function pressBox() {
    if (state.role === "heckler") heckles[Math.floor(Math.random() * heckles.length)].click();
    else if (state.role === "grabber" && state.count) send(box, { type: "pass" });
    else if (!tray || state.role === "placer" || !tray.takeAtCursor()) draw(box);
  }

  /**
   * A draw may follow a play that is not yet answered. If that play fails, its own refusal says all there is to say.
   * Nor is a double tap worth a scolding.
   * @param {HTMLElement} control
   * @param {number} [tile]
   */
  async function draw(control, tile) {
    const isEager = playing > 0 || drawing > 0 || state.ready_at > table.now();
    drawing++;
    showHand();
    await send(control, { type: "draw", tile }, isEager);
    drawing--;
    showHand();
  }

  /** @type {(tile: Tile, live: number) => Promise<void>} */
  async function start(tile, live) {
    playing++;
    await send(hand.held, { type: "start", tile: tile[0], live });
    playing--;
  }

  /**
   * @param {Target} target
   * @param {Tile | undefined} tile
   */
  async function play({ chain, end, node }, tile = hand.current()) {
    if (!tile) return board.say(state.ready_at > table.now() ? "Your tile is on its way." : promptText());
    playing++;
    node.classList.add("pending");
    const refusal = await send(
      hand.held,
      { type: "play", tile: tile[0], chain: chain.id, version: chain.version, end },
      true,
    );
    node.classList.remove("pending");
    playing--;
    // Once the round is decided, the middle of the table is busy saying so.
    if (refusal?.code === "over") bubble(hand.held, refusalText(table, refusal));
    else if (refusal) board.say(refusalText(table, refusal));
  }

  /** For a press that does nothing: say what would. */
  function explain() {
    const toStart = hand.current() && state.move === "play" && "To start a chain, tap the half that should be live.";
    bubble(hand.held, toStart || promptText() || "Wait a moment.");
  }

  function promptText() {
    const { move, role, tiles, count: held } = state;
    if (role === "heckler") return "Put them off their game!";
    if (move === "pass") return "Pass it to your partner";
    if (move === "draw" && role === "placer")
      return `Your partner passed ${state.slot ? tileName(state.slot) : "a tile"}`;
    if (move === "draw") return tray ? "Pick a tile from the box" : "Draw a tile";
    if (move === "wait") return role ? "Wait for your partner" : options.turns ? "Wait for your turn" : "";
    if (tiles.length < held) return "";
    if (table.seats.length > 1) return "Drag to a matching chain, or tap a half";
    return "Tap a matching chain, or tap a half to start one";
  }

  function showHand() {
    hand.show(state.tiles, state.tiles.length < state.count || (drawing > 0 && state.move === "draw"));
  }

  const digits = numberKeys(signal, options.top, (number) => {
    const first = typed;
    typed = first === undefined ? number : undefined;
    if (first !== undefined && !tray?.takePair(first, number))
      bubble(box, `There is no ${first}-${number} in the box.`);
  });

  /** @param {1 | -1} way */
  function sideKey(way) {
    const tile = hand.current();
    if (tray && state.move === "draw" && state.role !== "placer") {
      const at = tray.moveCursor(way);
      if (at) announce(tileName(at));
    } else if (tile) start(tile, tile[way < 0 ? 1 : 2]);
    else explain();
  }

  return {
    element,
    seat,
    held: hand.held,
    play,
    explain,
    /** @param {string} key */
    key(key) {
      if (!keys || !state) return null;
      if (key === keys.draw) return pressBox;
      if (key === keys.left || key === keys.right) return () => sideKey(key === keys.left ? -1 : 1);
      if (key === keys.next && options.hand > 1) {
        return () => {
          hand.chooseNext();
          announce(hand.held.querySelector("button")?.ariaLabel?.split(":")[0] ?? "");
        };
      }
      if (tray && state.move === "draw" && table.seats.length === 1 && /^\d$/.test(key)) return digits(key);
      if (keys.banks.includes(key)) {
        return () => {
          prefix = key;
        };
      }
      if (key.length > 1 || !(keys.own + keys.rival).includes(key)) return null;
      return () => {
        const target = board.targetFor(prefix + key);
        prefix = "";
        if (target) play(target);
      };
    },
    /**
     * @param {View} view
     * @param {number} now
     */
    show(view, now) {
      const was = state;
      state = view.hands[seat];
      const { role, move, ready_at: readyAt, busy_until: busyUntil } = state;
      if (!was || was.role !== role) put(tools, role === "heckler" ? heckles : [box, hand.held]);
      showHand();
      tray?.show(view.open_box ?? []);
      setText(verb, role === "placer" ? "Take" : role === "grabber" && state.count ? "Pass" : "Draw");
      setText(count, role === "placer" ? (state.slot ? tileName(state.slot) : "empty slot") : `${view.box} left`);
      setText(prompt, view.result ? "" : promptText());
      box.classList.toggle("idle", move !== "draw" && move !== "pass");
      if (was && readyAt > Math.max(now, was.ready_at)) {
        animate(hand.held.firstElementChild ?? box, { translate: ["-70% 0", "0 0"], scale: [0.5, 1] }, readyAt - now);
      }
      if (busyUntil > Math.max(now, was?.busy_until ?? 0)) {
        element.classList.add("busy");
        later(signal, busyUntil - now, () => element.classList.remove("busy"));
        if (role !== "heckler") shake(hand.held);
      }
      const full = role === "heckler" ? table.facts.heckle_ms : options.turns ? options.turn_ms : options.hold_ms;
      clock.set(role === "heckler" && busyUntil > now ? busyUntil : state.deadline, full);
    },
  };
}
