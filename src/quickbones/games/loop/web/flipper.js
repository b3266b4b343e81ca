/** The Flipper's controls: Flip, the beat, and a judge's ruling. */

import { button, h, redraw } from "../../../web/kit/dom.js";
import { keyCap, onPress } from "../../../web/kit/input.js";
import { duration } from "../../../web/kit/speak.js";
import { phrase } from "../../../web/kit/wording.js";
import { showIgnoring } from "./moments.js";
import { lettersIn, rolesAt } from "./state.js";

/** @import { Actions, LoopTable, State } from "./types.js" */

const BEATS = [4000, 3000, 2000, 1200, 700];
const MOST_CHOICES = 4;

/**
 * @param {LoopTable} table
 * @param {State} state
 * @param {Actions} actions
 */
export function createFlipper(table, state, actions) {
  const { flipper, flipKey } = rolesAt(table);
  const flipNow = () => actions.press(flipper, { type: "flip" });
  const choices = () => (state.view.dispute?.closed ? state.view.dispute.shouts.slice(0, MOST_CHOICES) : []);
  const rule = (/** @type {number} */ seat) => actions.press(flipper, { type: "rule", seat });

  const word = phrase("Flip");
  const flip = h(
    "button",
    "buzzer flip",
    h("span", { class: "word", "--letters": lettersIn(word) }, word),
    keyCap(flipKey),
  );
  onPress(flip, () => state.isPanelSettling || flipNow());
  const beats = [...new Set([...BEATS, table.options.beat_ms])].sort((a, b) => b - a);
  const beat = h(
    "select",
    { "aria-label": phrase("Beat") },
    h("option", { value: "" }, phrase("By hand")),
    beats.map((ms) => h("option", { value: ms }, phrase("Every {seconds} s", { seconds: ms / 1000 }))),
  );
  // A flip by hand is what stops the beat.
  const onchange = () =>
    beat.value ? actions.press(flipper, { type: "set_beat", ms: Number(beat.value) }) : flipNow();
  beat.addEventListener("change", onchange);
  beat.addEventListener("mousedown", (event) => state.isPanelSettling && event.preventDefault());
  // The list keeps the focus after a choice, and would swallow the game's keys. Arrows and Enter still work it.
  beat.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || !/^[ a-z]$/i.test(event.key)) return;
    event.preventDefault();
    actions.focusBoard();
    dispatchEvent(new KeyboardEvent("keydown", { key: event.key, code: event.code }));
  });
  const ruling = h("div", "ruling");

  /** @type {(shout: { seat: number, at: number }, index: number, all: { at: number }[]) => HTMLElement} */
  function choice({ seat, at }, index, [first]) {
    const margin = index ? phrase("{time} later", { time: duration(at - first.at) }) : phrase("measured first");
    const name = table.name(seat);
    const label = [h("bdi", {}, name), table.avatar(seat), h("small", {}, margin), keyCap(`${index + 1}`)];
    const props = { "--colour": table.colour(seat), "--letters": lettersIn(name) };
    return button("", label, () => state.isPanelSettling || rule(seat), props);
  }

  return {
    buttons: [beat, flip],
    ruling,
    /** @param {string} key */
    key(key) {
      const chosen = choices()[Number(key) - 1];
      return chosen ? () => rule(chosen.seat) : key === flipKey && flipNow;
    },
    draw() {
      const { view, presses } = state;
      flip.classList.toggle("idle", Boolean(view.build || view.is_full) || !view.stock);
      flip.classList.toggle("pending", presses.includes("flip"));
      ruling.classList.toggle("pending", presses.includes("rule"));
      const tempo = `${view.tempo ?? ""}`;
      if (!presses.length && beat.value !== tempo) beat.value = tempo;
      redraw(ruling, choices(), () => choices().map(choice));
      for (const control of [flip, beat, ...ruling.children]) showIgnoring(control, state.isPanelSettling);
    },
  };
}
