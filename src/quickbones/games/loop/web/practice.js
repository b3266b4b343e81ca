/** Untimed puzzles, and the way to the daily deal. The server deals each puzzle and judges each tap. */

import { api } from "../../../web/kit/api.js";
import { button, h, put, setText } from "../../../web/kit/dom.js";
import { stepIn } from "../../../web/kit/history.js";
import { keyCap, onKey } from "../../../web/kit/input.js";
import { shake } from "../../../web/kit/motion.js";
import { load, save } from "../../../web/kit/saved.js";
import { buzz } from "../../../web/kit/sound.js";
import { announce, bubble, toast } from "../../../web/kit/speak.js";
import { tileName } from "../../../web/kit/tiles.js";
import { bestTimes, seconds } from "./ending.js";
import { createRing } from "./ring.js";
import { createRoute } from "./route.js";
import * as sounds from "./sounds.js";
import { createSpots } from "./spots.js";

/** @import { Puzzle, Tile } from "./types.js" */

const GOALS = { any: "Find a loop", longest: "Find the longest" };

/** @returns {Record<string, number>} The highest level solved without a hint, by goal. */
const bestLevels = () => load("loop.levels", {});

/** @param {AbortSignal} signal */
export function practice(signal) {
  const element = h("div", "holder");
  let life = new AbortController();
  signal.addEventListener("abort", () => life.abort());

  /** @param {(signal: AbortSignal) => HTMLElement} page */
  function open(page) {
    life.abort();
    life = new AbortController();
    const shown = page(life.signal);
    put(element, shown);
    shown.focus();
  }

  /** @type {(goal: keyof typeof GOALS, level: number) => void} */
  const play = (goal, level) => open((each) => puzzle(each, goal, level, play));

  function menu() {
    const times = bestTimes();
    /** @type {(title: string, line: string, best: string | false) => HTMLElement[]} */
    const words = (title, line, best) => [h("strong", {}, title), h("span", {}, line), h("small", {}, best)];
    /** @type {(goal: keyof typeof GOALS, line: string) => HTMLElement} */
    const puzzles = (goal, line) => {
      const best = bestLevels()[goal] ?? 0;
      return button("preset", words(GOALS[goal], line, best > 0 && `Your best: level ${best}`), () => {
        stepIn(signal, menu);
        play(goal, Math.max(1, best));
      });
    };
    /** @type {(mode: string, title: string, line: string, best?: number) => HTMLElement} */
    const timed = (mode, title, line, best) =>
      h(
        "a",
        { class: "button preset", href: `#/new/loop/${mode}/solo` },
        words(title, line, best ? `Your best: ${seconds(best)}` : ""),
      );
    open(() =>
      h(
        "div",
        { class: "practice-menu", tabindex: -1 },
        puzzles("any", "No clock. One loop hides among the tiles, and each level hides it better."),
        puzzles("longest", "No clock. There are several loops, and only the longest will do."),
        timed(
          "daily",
          "Daily deal",
          "Everyone gets the same tiles today. Clear the table fast.",
          times[new Date().toISOString().slice(0, 10)],
        ),
        timed("bot", "Against the clock", "A fresh deal each time. Flip as fast as you dare.", times["6x1 tapped"]),
      ),
    );
  }
  menu();
  return element;
}

/**
 * @param {AbortSignal} signal
 * @param {keyof typeof GOALS} goal
 * @param {number} level
 * @param {(goal: keyof typeof GOALS, level: number) => void} play
 */
function puzzle(signal, goal, level, play) {
  const attempt = { goal, level, number: Math.floor(Math.random() * 2 ** 32), hints: 0 };
  /** @type {Puzzle | undefined} */
  let state;
  /** @type {ReturnType<typeof createRoute> | undefined} */
  let route;
  /** Taps go to the server one at a time, each on top of the last answer. */
  let queue = Promise.resolve();

  const spots = createSpots(signal, (tile) => link(tile).then(followRing));
  const ring = createRing(signal, spots.node);
  const [status, typed] = [h("p", {}, GOALS[goal]), h("span", "route")];
  const undo = () => ask((taps) => taps.slice(0, -1));
  const hint = () => {
    attempt.hints = Math.min(attempt.hints + 1, 20);
    ask((taps) => taps).then(() => announce(state?.hint ?? ""));
  };
  const next = () => play(goal, Math.min(state?.levels ?? level, level + Number(attempt.hints === 0)));
  const tools = h(
    "div",
    "tools",
    button("", ["Undo", keyCap("⌫")], () => undo().then(followRing)),
    typed,
    button("", ["Hint", keyCap("H")], hint),
  );
  const element = h(
    "div",
    { class: "board loop building puzzle", tabindex: -1 },
    h(
      "div",
      "puzzle-head",
      h("h2", {}, `Level ${level}`),
      button("plain", "All practice", () => history.back()),
    ),
    h("div", "loop-table felt", h("div", "stage", ring.element), h("div", "status", status), spots.element),
    h("div", "controls", tools),
  );
  onKey(signal, (key) =>
    state?.solved ? key === "Space" && next : key === "H" ? hint : key === "R" ? readOut : route?.key(key),
  );

  function readOut() {
    announce(
      `Level ${level}. ${GOALS[goal]}. Tiles: ${state?.tiles.map(tileName).join(", ")}. Type the numbers round the loop. H gives a hint, and R repeats this.`,
    );
  }

  function followRing() {
    route?.follow(state?.solved ? [] : (state?.ring.tiles ?? []));
    setText(typed, route?.text() ?? "");
  }

  /** @param {Tile} tile */
  async function link(tile) {
    const node = /** @type {HTMLElement} */ (spots.node(tile[0]));
    node.classList.add("pending");
    await ask((taps) => (taps.includes(tile[0]) ? taps : [...taps, tile[0]]));
    node.classList.remove("pending");
    if (!state?.refusal) return;
    buzz();
    shake(node);
    bubble(node, state.refusal);
    followRing();
  }

  /** @param {(taps: number[]) => number[]} change */
  function ask(change) {
    queue = queue
      .then(async () => {
        if (!state?.solved)
          show(await api("games/loop/practice", { ...attempt, taps: change(state?.ring.order ?? []) }));
      })
      .catch((error) => toast(error.message));
    return queue;
  }

  /** @param {Puzzle} answer */
  function show(answer) {
    if (signal.aborted) return;
    const { tiles } = answer.ring;
    const grew = tiles.length > (state?.ring.tiles.length ?? 0);
    state = answer;
    element.classList.toggle("big-set", answer.top > 9);
    spots.show(answer.tiles, answer.ring.order, Math.max(9, answer.tiles.length));
    spots.mark(answer.solved ? [] : answer.marks);
    setText(status, answer.solved ? `A loop of ${tiles.length}. Well spotted!` : answer.hint || GOALS[goal]);
    if (!route) {
      const changed = () => setText(typed, route?.text() ?? "");
      route = createRoute(signal, answer.top, {
        tiles: () => answer.tiles,
        link,
        undo,
        changed,
        complain: (text) => bubble(tools, text),
      });
      readOut();
    }
    if (answer.solved) return solved(tiles);
    ring.show(tiles, true);
    if (!grew) return;
    sounds.link(tiles.length);
    announce(`Linked. The ends are ${tiles[0][1]} and ${tiles[tiles.length - 1][2]}.`);
  }

  /** @param {Tile[]} tiles */
  function solved(tiles) {
    ring.close(tiles, `${tiles.length}`, () => undefined, 2 ** 30);
    sounds.chord(tiles.length);
    announce(`Solved: a loop of ${tiles.length}. Press Space for the next.`);
    if (!attempt.hints) save("loop.levels", { ...bestLevels(), [goal]: Math.max(level, bestLevels()[goal] ?? 0) });
    const onward = button("primary big", attempt.hints ? "Another like it" : "Next level", next);
    put(tools, onward);
    onward.focus();
  }

  ask((taps) => taps);
  return element;
}
