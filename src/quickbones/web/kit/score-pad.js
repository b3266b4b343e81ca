/** What the boards for real dominoes share: a prompt, buttons that record what happened, Undo and Finish. */

import { button, h, redraw } from "./dom.js";
import { longestWord } from "./fit.js";
import { pop } from "./motion.js";
import { announce, refusalText } from "./speak.js";
import { holdBriefly } from "./stray-taps.js";
import { later } from "./timers.js";
import { phrase } from "./wording.js";
import "./score-pad.css";

/** @import { Action, Table } from "../types.js" */
/** @import { Child, Props } from "./dom.js" */

const REMARK_MS = 2500;
const EXAMPLE_STEP_MS = 1400;

/**
 * It ignores presses while `holdBriefly` holds it. `guardDoubleTaps` stops no click on a board.
 * @param {string} kind
 * @param {Child | Child[]} label
 * @param {() => unknown} run
 * @param {Props} props
 */
export function padButton(kind, label, run, props = {}) {
  const element = button(kind, label, () => element.hasAttribute("aria-disabled") || run(), props);
  return element;
}

/**
 * @param {Table<any>} table
 * @param {string} kind
 * @param {() => void} draw Called when what this screen holds of its own has changed.
 */
export function scorePad(table, kind, draw) {
  const tallies = h("ol", { class: "tallies", tabindex: 0, "aria-label": phrase("Scores") });
  const [prompt, pad, tools] = [h("div", "prompt felt"), h("div", "pad"), h("div", "pad-tools")];
  const props = { class: `board score-pad ${kind} ${table.seats.length ? "" : "watching"}`, tabindex: -1 };
  const state = { remark: "", remarkTimer: 0, isConfirming: false, title: "" };

  /** @param {string} text */
  function remark(text) {
    clearTimeout(state.remarkTimer);
    state.remark = text;
    state.remarkTimer = text ? later(table.signal, REMARK_MS, () => remark("")) : 0;
    announce(text);
    draw();
  }

  /** @param {Action} action */
  async function act(action, seat = table.seats[0]) {
    const refusal = await table.act(seat, action);
    // What made a press stale is on the screen already.
    if (refusal && refusal.code !== "stale" && !table.signal.aborted) remark(refusalText(table, refusal));
  }

  /** @param {boolean} isConfirming */
  function ask(isConfirming) {
    state.isConfirming = isConfirming;
    draw();
  }

  /**
   * @param {HTMLElement} part
   * @param {unknown} data
   * @param {() => Child | Child[]} build
   */
  function replace(part, data, build) {
    const hadFocus = part.contains(document.activeElement);
    if (!redraw(part, data, build)) return;
    holdBriefly(part);
    if (hadFocus && !part.contains(document.activeElement)) element.focus({ preventScroll: true });
  }

  const element = h("div", props, h("div", "shown", tallies, prompt), pad, tools);
  return {
    element,
    prompt,
    act,
    remark,
    /** @param {number} seat */
    tellOfUndo: (seat) =>
      remark(
        table.seats.includes(seat)
          ? phrase("Back one step.")
          : phrase("{name} went back one step.", { name: table.name(seat) }),
      ),
    /** The question is asked on the board, since a dialog would pause a game that has one screen. */
    askToFinish: () => ask(true),
    /** @param {{ seats: number[], note: string, score: number }[]} rows */
    drawTallies(rows) {
      const names = rows.map(({ seats }) => seats.map((seat) => table.name(seat)).join(" & "));
      redraw(tallies, [rows, names], () =>
        rows.map(({ seats, note, score }, index) =>
          h(
            "li",
            { "--colour": table.colour(seats[0]) },
            table.avatar(seats[0]),
            h(
              "span",
              "holder-of",
              h("bdi", { "--letters": longestWord(names[index]) }, names[index]),
              h("small", {}, note),
            ),
            h("strong", "score", score),
          ),
        ),
      );
    },
    /**
     * @param {string} title
     * @param {string} detail
     * @param {{ data: unknown, build: () => Child }} [picture]
     */
    drawPrompt(title, detail, picture) {
      const small = state.remark || detail;
      redraw(prompt, [title, small, picture?.data], () => [h("h2", {}, title), picture?.build(), h("p", {}, small)]);
      if (title !== state.title && table.mode !== "replay") announce(`${title} ${detail}`);
      state.title = title;
    },
    /**
     * @param {unknown} data
     * @param {number} columns
     * @param {() => Child[]} build
     * @param {() => Action} finish
     */
    drawPad(data, columns, build, finish) {
      const question = () => [
        h("p", {}, phrase("Finish now, with the scores as they stand?")),
        padButton("primary", phrase("Play on"), () => ask(false)),
        padButton("danger", phrase("Yes, finish"), () => act(finish()).then(() => ask(false))),
      ];
      pad.style.setProperty("--columns", `${state.isConfirming ? 1 : columns}`);
      replace(pad, state.isConfirming || data, state.isConfirming ? question : build);
    },
    /** @type {(data: unknown, build: () => Child[]) => void} */
    drawTools: (data, build) => replace(tools, data, build),
  };
}

/**
 * Three pictures with captions, which take turns to stand out.
 * @param {AbortSignal} signal
 * @param {[picture: Child[], caption: string][]} steps
 */
export function stepsExample(signal, steps) {
  const pictures = steps.map(([picture]) => h("span", { "aria-hidden": true }, picture));
  /** @param {number} index */
  const stress = (index) => {
    pop(pictures[index % steps.length], 1.3);
    later(signal, EXAMPLE_STEP_MS, () => stress(index + 1));
  };
  stress(0);
  return h(
    "ol",
    "pad-example",
    steps.map(([, caption], index) => h("li", {}, pictures[index], h("p", {}, caption))),
  );
}
