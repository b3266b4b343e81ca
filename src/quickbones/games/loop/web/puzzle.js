/** One untimed puzzle. The server deals it and judges each tap. */

import { api } from "../../../web/kit/api.js";
import { button, h, setText } from "../../../web/kit/dom.js";
import { keyCap, onKey } from "../../../web/kit/input.js";
import { buzz } from "../../../web/kit/sound.js";
import { announce } from "../../../web/kit/speak.js";
import { tileName } from "../../../web/kit/tiles.js";
import { phrase, worded } from "../../../web/kit/wording.js";
import { createClosing } from "./closing.js";
import { goalTitle, noteSolved } from "./levels.js";
import { moments, showIgnoring } from "./moments.js";
import { createRing } from "./ring.js";
import { createRoute } from "./route.js";
import * as sounds from "./sounds.js";
import { createSpots } from "./spots.js";

/** @import { Puzzle, State, Tile } from "./types.js" */

const SETTLE_MS = 450;
const REMARK_MS = 3500;
const MOST_HINTS = 20;

/**
 * @param {AbortSignal} signal
 * @param {{ goal: import("./levels.js").Goal, level: number, levels: number }} which
 * @param {(level: number) => void} play
 * @param {() => void} leave
 */
export function puzzle(signal, { goal, level, levels }, play, leave) {
  const number = Math.floor(Math.random() * 2 ** 32);
  const state = {
    /** @type {Puzzle | undefined} The server's latest answer. */
    puzzle: undefined,
    /** Those that have been shown. */
    hints: 0,
    /** @type {number[]} */
    pending: [],
    remark: "",
    /** @type {State["refused"]} */
    refused: null,
    /** Why there is no puzzle to show. */
    failure: "",
    isSettling: false,
  };
  const forAMoment = moments(signal, state, draw);
  /** @type {ReturnType<typeof createRoute> | undefined} It needs the set's highest number. */
  let route;
  /** Taps go to the server one at a time, each on top of the last answer. */
  let queue = Promise.resolve();

  const tap = (/** @type {Tile} */ tile) => link(tile).then(followRing);
  const spots = createSpots(signal, { isBigSet: false, tap, loseFocus() {} });
  const ring = createRing(signal, spots.startOf);
  const closing = createClosing(signal, ring.startOf, draw);
  const [status, typed, onwardText] = [h("p"), h("span", "route"), h("span")];
  const cost = h("small", {}, phrase("this try won’t count"));
  const undo = () => ask((taps) => taps.slice(0, -1));
  const hint = () => state.puzzle && ask((taps) => taps, 1).then(() => announce(state.puzzle?.hint ?? ""));
  const goOn = () => (state.failure ? ask((taps) => taps) : play(state.hints ? level : level + 1));
  /** @param {() => unknown} run A click with no count comes from a keyboard, which aims by focus. */
  const onceSettled = (run) => (/** @type {MouseEvent} */ event) => (state.isSettling && event.detail > 0) || run();
  const buttons = [
    button(
      "",
      [phrase("Undo"), keyCap("⌫")],
      onceSettled(() => undo().then(followRing)),
    ),
    button("hint", [h("span", {}, phrase("Hint"), " ", cost), keyCap("H")], onceSettled(hint)),
    button("primary big", onwardText, onceSettled(goOn)),
  ];
  const [tools, onward] = [h("div", "tools", buttons[0], typed, buttons[1]), h("div", "tools onward", buttons[2])];
  const back = button("plain", phrase("All practice"), onceSettled(leave));
  const element = h(
    "div",
    { class: "board loop building puzzle has-ring", tabindex: -1 },
    h("div", "loop-table felt"),
    h("div", "puzzle-head", h("h2", {}, phrase("Level {level}", { level })), back),
    h("div", "stage", ring.element),
    h("div", "status", status),
    spots.element,
    closing.centre,
    h("div", "controls", tools, onward),
  );
  onKey(signal, (key) => {
    if (state.failure) return key === "Space" && goOn;
    const isSolved = Boolean(state.puzzle?.solved);
    return route?.key(key, !isSolved) ?? (isSolved ? key === "Space" && goOn : { H: hint, R: readOut }[key]);
  });

  function readOut() {
    const tiles = state.puzzle?.tiles.map(tileName).join(", ") ?? "";
    const params = { level, goal: goalTitle(goal), tiles };
    const keys = phrase("Type the numbers round the loop. H gives a hint, and R repeats this.");
    announce([phrase("Level {level}. {goal}. Tiles: {tiles}.", params), keys].join(" "));
  }

  function followRing() {
    route?.follow(state.puzzle?.ring.tiles ?? []);
    draw();
  }

  /** @param {string} text */
  function remark(text) {
    forAMoment("remark", text, REMARK_MS);
    announce(text);
    draw();
  }

  /** @param {Tile} tile */
  async function link([id]) {
    if (state.pending.includes(id)) return;
    state.pending.push(id);
    draw();
    await ask((taps) => (taps.includes(id) ? taps : [...taps, id]));
    state.pending.splice(state.pending.indexOf(id), 1);
    if (!state.puzzle?.refusal) return draw();
    buzz();
    spots.shake(id);
    forAMoment("refused", { id, label: "✕" }, REMARK_MS / 2);
    remark(state.puzzle.refusal);
    followRing();
  }

  /** @param {(taps: number[]) => number[]} change */
  function ask(change, moreHints = 0) {
    async function send() {
      if (state.puzzle?.solved) return;
      const [taps, hints] = [change(state.puzzle?.ring.order ?? []), Math.min(state.hints + moreHints, MOST_HINTS)];
      const answer = await api("games/loop/practice", { goal, level, number, hints, taps });
      if (!signal.aborted) show(answer, hints);
    }
    queue = queue.then(send).catch(({ message }) => {
      if (state.puzzle) state.puzzle.refusal = "";
      else state.failure = message;
      if (!state.puzzle) forAMoment("isSettling", true, SETTLE_MS);
      followRing();
      remark(message);
    });
    return queue;
  }

  /**
   * @param {Puzzle} answer
   * @param {number} hints
   */
  function show(answer, hints) {
    const [{ tiles }, last] = [answer.ring, state.puzzle];
    if (answer.hint_wording) answer.hint = worded(answer.hint_wording);
    if (answer.refusal_wording) answer.refusal = worded(answer.refusal_wording);
    Object.assign(state, { puzzle: answer, hints, remark: "", refused: null, failure: "" });
    if (!last || answer.solved) forAMoment("isSettling", true, SETTLE_MS);
    if (!last) {
      route = createRoute(signal, answer.top, {
        tiles: () => answer.tiles,
        link,
        undo,
        changed: draw,
        complain: remark,
      });
      readOut();
    }
    if (answer.solved) return solve(tiles);
    ring.show(tiles, true);
    draw();
    if (tiles.length <= (last?.ring.tiles.length ?? 0)) return;
    sounds.link(tiles.length);
    announce(phrase("Linked. The ends are {a} and {b}.", { a: tiles[0][1], b: tiles[tiles.length - 1][2] }));
  }

  /** @param {Tile[]} tiles */
  function solve(tiles) {
    const { length } = tiles;
    const title = [phrase("A loop of {length}. Well spotted!", { length })];
    closing.show({ tiles, gain: `${length}`, colour: "var(--gold)", title });
    ring.show([], false);
    sounds.chord(length);
    announce(phrase("Solved: a loop of {length}. Press Enter for the next.", { length }));
    if (!state.hints) noteSolved(goal, level);
    draw();
    buttons[2].focus();
  }

  function onwardLabel() {
    if (state.failure) return phrase("Try again");
    if (state.hints) return phrase("Another like it");
    return level < levels ? phrase("Next level") : phrase("Finish");
  }

  function draw() {
    const { puzzle: shown, failure, isSettling } = state;
    const isOver = Boolean(shown?.solved || failure);
    const advice = route?.advice();
    element.classList.toggle("big-set", (shown?.top ?? 0) > 9);
    element.classList.toggle("solved", Boolean(shown?.solved));
    status.classList.toggle("remark", Boolean(!advice && (failure || state.remark)));
    setText(status, advice || failure || state.remark || shown?.hint || goalTitle(goal));
    spots.draw({
      spots: shown?.tiles ?? [],
      linked: shown?.ring.order ?? [],
      pending: state.pending,
      marks: shown?.marks ?? [],
      refused: state.refused,
      areSettling: isSettling || isOver,
    });
    [tools.hidden, onward.hidden] = [isOver || !shown, !isOver];
    setText(typed, route?.text() ?? "");
    setText(onwardText, onwardLabel());
    for (const each of [back, ...buttons]) showIgnoring(each, isSettling);
  }

  forAMoment("isSettling", true, SETTLE_MS);
  draw();
  ask((taps) => taps);
  return element;
}
