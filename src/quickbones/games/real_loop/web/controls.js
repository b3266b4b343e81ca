/** Under the thumb at a real table: buzzers, or the buttons that settle a call. */

import { h } from "../../../web/kit/dom.js";
import { onPress } from "../../../web/kit/input.js";
import { save } from "../../../web/kit/saved.js";
import { padButton } from "../../../web/kit/score-pad.js";
import { counted, phrase } from "../../../web/kit/wording.js";
import { briefing, isYetToBegin } from "./words.js";

/** @import { RealTable, State } from "./board.js" */

const BEAT_STEP_MS = 250;
const LARGEST_FEW = 8;

/**
 * @param {RealTable} table
 * @param {State} state
 * @param {ReturnType<typeof import("../../../web/kit/score-pad.js").scorePad>} pad
 * @param {() => void} draw
 */
export function createControls(table, state, pad, draw) {
  const step = () => state.view.step;
  const call = (/** @type {number} */ seat) =>
    isYetToBegin(state.view) || pad.act({ type: "call", step: step() }, seat);
  const take = (/** @type {number} */ size) => pad.act({ type: "take", step: step(), size });
  const fail = () => pad.act({ type: "fail", step: step() });
  const finish = () => /** @type {const} */ ({ type: "finish", step: step() });
  const everyone = () => state.view.scores.map((_, seat) => seat);
  const columnsFor = (/** @type {number} */ people) => (people > 8 ? 4 : people > 2 ? 2 : 1);

  /** @param {Partial<State>} changes */
  function change(changes) {
    Object.assign(state, changes);
    draw();
  }

  /** @param {number[]} tapped */
  function check(tapped) {
    const tiles = /** @type {[number, number][]} */ (tapped.flatMap((b, at) => (at % 2 ? [[tapped[at - 1], b]] : [])));
    if (tiles.length > table.options.top + 2) return;
    change({ tapped });
    if (`${tiles}` !== `${state.view.ruling?.tiles ?? ""}`) pad.act({ type: "check", step: step(), tiles });
  }

  /** @param {number} seat */
  function buzzer(seat) {
    const isAlone = table.seats.length === 1;
    const props = {
      type: "button",
      class: `button person-button buzzer-pad ${isAlone ? "alone" : ""}`,
      "--colour": table.colour(seat),
      "aria-label": isAlone ? null : phrase("{name}: Loop!", { name: table.name(seat) }),
    };
    const words = isAlone ? phrase("Loop!") : table.name(seat);
    const element = h("button", props, table.avatar(seat), h("bdi", {}, words));
    // A finger that rests here must not click whatever lies under it when it lifts.
    element.addEventListener("touchend", (event) => event.cancelable && event.preventDefault());
    return onPress(element, async () => {
      if (element.hasAttribute("aria-disabled") || element.classList.contains("pending")) return;
      element.classList.add("pending");
      await call(seat);
      element.classList.remove("pending");
    });
  }

  /** @param {number} size */
  const sizeButton = (size) =>
    padButton("number", size, () => take(size), { "aria-label": counted("{count} tile", "{count} tiles", size) });

  /** @param {number} seat */
  const nameButton = (seat) =>
    padButton(
      "person-button",
      h("bdi", {}, table.name(seat)),
      () => pad.act({ type: "name_caller", step: step(), seat }),
      { "--colour": table.colour(seat) },
    );

  /** @returns {[data: unknown, columns: number, build: () => HTMLElement[]]} */
  function wantedPad() {
    const { caller, sizes, tiles_left: left } = state.view;
    const names = everyone().map((seat) => table.name(seat));
    if (isYetToBegin(state.view)) {
      const start = () => pad.act({ type: "run", on: true });
      return [
        "begin",
        1,
        () => [h("p", {}, briefing().join(" ")), padButton("primary big", phrase("Start the beat"), start)],
      ];
    }
    if (caller === null && !left)
      return ["end", 1, () => [padButton("primary big", phrase("Finish the game"), () => pad.act(finish()))]];
    if (caller === null) return [["buzzers", names], columnsFor(table.seats.length), () => table.seats.map(buzzer)];
    if (state.task === "name") return [["name", names], columnsFor(names.length), () => everyone().map(nameButton)];
    if (state.task === "check") {
      const numbers = Array.from({ length: table.options.top + 1 }, (_, number) => number);
      const build = () => numbers.map((number) => padButton("number", number, () => check([...state.tapped, number])));
      return ["check", numbers.length > LARGEST_FEW ? 6 : 4, build];
    }
    const build = () => [...sizes.map(sizeButton), padButton("danger wide", phrase("No loop"), fail)];
    return [[sizes, step()], sizes.length > LARGEST_FEW ? 6 : sizes.length > 6 ? 4 : 3, build];
  }

  /** @param {number} by */
  function changeBeat(by) {
    const { fastest_beat_ms: least, slowest_beat_ms: most } = table.facts;
    pad.act({ type: "set_beat", ms: Math.max(least, Math.min(most, state.view.tempo + by)) });
  }

  /** @type {(label: string, span: number, run: () => unknown, kind?: string) => HTMLElement} */
  const tool = (label, span, run, kind = "") => padButton(kind, label, run, { "--span": span });

  function firstRow() {
    const { caller, next_beat: nextBeat, ruling } = state.view;
    const slower = (/** @type {number} */ span) => tool(phrase("Slower"), span, () => changeBeat(BEAT_STEP_MS));
    const faster = (/** @type {number} */ span) => tool(phrase("Faster"), span, () => changeBeat(-BEAT_STEP_MS));
    if (isYetToBegin(state.view)) return [slower(3), faster(3)];
    if (caller === null) {
      const run = () => pad.act({ type: "run", on: nextBeat === null });
      return [
        nextBeat === null ? tool(phrase("Start the beat"), 2, run, "primary") : tool(phrase("Stop the beat"), 2, run),
        slower(2),
        faster(2),
      ];
    }
    const back = () => {
      check([]);
      change({ task: "count" });
    };
    if (state.task === "name") return [tool(phrase("Back"), 6, back)];
    if (state.task === "count") {
      return [
        tool(phrase("Check the tiles"), 3, () => change({ task: "check" })),
        tool(phrase("Someone else called"), 3, () => change({ task: "name" })),
      ];
    }
    return [
      tool(phrase("Back"), 2, back),
      tool(phrase("Rub out"), 2, () => check(state.tapped.slice(0, -1))),
      ruling?.is_loop
        ? tool(phrase("Score it"), 2, () => take(ruling.tiles.length), "primary")
        : tool(phrase("No loop"), 2, fail, "danger"),
    ];
  }

  function secondRow() {
    const music = padButton(
      "",
      phrase("Music"),
      () => {
        save("real.music", !state.hasMusic);
        change({ hasMusic: !state.hasMusic });
      },
      { "aria-pressed": state.hasMusic, "data-key": "music" },
    );
    // Beside a TV, a phone makes no sound.
    const hasSound = table.mode !== "controller";
    const props = (/** @type {string} */ key) => ({ "data-key": key, "--span": hasSound ? 2 : 3 });
    const undo = padButton("", phrase("Undo"), () => pad.act({ type: "undo", step: step() }), props("undo"));
    return [undo, hasSound && music, padButton("", phrase("Finish…"), pad.askToFinish, props("finish"))];
  }

  return {
    call,
    draw() {
      const { caller, next_beat: nextBeat, ruling } = state.view;
      if (!table.seats.length) return;
      pad.drawPad(...wantedPad(), finish);
      const data = [
        step(),
        caller,
        nextBeat === null,
        state.task,
        ruling?.is_loop && ruling.tiles.length,
        state.hasMusic,
      ].map((each) => each || 0);
      pad.drawTools(data, () => [...firstRow(), ...secondRow()]);
    },
  };
}
