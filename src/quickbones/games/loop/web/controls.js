/** Under the thumb: a buzzer for each player on this screen, the builder's tools, and the Flipper's. */

import { button, h, setText } from "../../../web/kit/dom.js";
import { keyCap, onPress } from "../../../web/kit/input.js";
import { counted, phrase } from "../../../web/kit/wording.js";
import { createFlipper } from "./flipper.js";
import { showIgnoring } from "./moments.js";
import { lettersIn, panelFor, rolesAt } from "./state.js";

/** @import { Actions, LoopTable, State } from "./types.js" */

/**
 * @param {LoopTable} table
 * @param {State} state
 * @param {Actions} actions
 */
export function createControls(table, state, actions) {
  const { players, flips, callKeys } = rolesAt(table);
  const flipper = flips ? createFlipper(table, state, actions) : null;

  const word = phrase("Loop!");
  const buzzers = players.map((seat, index) => {
    const [key, note, name] = [callKeys[index], h("small"), players.length > 1 && table.name(seat)];
    const node = h(
      "button",
      { class: "buzzer", "--colour": table.colour(seat) },
      table.avatar(seat),
      h("span", { class: "word", "--letters": lettersIn(word) }, word),
      name && h("bdi", { "--letters": lettersIn(name) }, name),
      note,
      key && keyCap(key),
    );
    // A finger that rests here must not click whatever lies under it when it lifts.
    node.addEventListener("touchend", (event) => event.cancelable && event.preventDefault());
    return { seat, key, note, node: onPress(node, () => state.isPanelSettling || actions.call(seat)) };
  });

  const hasTiles = () => Boolean(state.view.build?.ring.tiles.length || state.taps.length);
  const undo = button("", [phrase("Undo"), keyCap("⌫")], () => hasTiles() && actions.undo());
  const giveUp = button("", [phrase("Give up"), keyCap("Escape")], () => state.isPanelSettling || actions.giveUp());
  const route = h("span", "route");
  const nodes = buzzers.map(({ node }) => node);
  const panels = {
    buzzers: h("div", "buzzers", flipper?.buttons, nodes),
    tools: h("div", { class: "tools", hidden: true }, undo, route, giveUp),
    ruling: flipper?.ruling ?? h("div"),
  };
  const count = players.length + (flips ? 2 : 0);
  // At a shared screen the buzzers stay, and the other panels go above, out of the way of a rival's late press.
  const isShared = table.seats.length > 1;
  const above = isShared && h("div", "controls above", panels.tools, panels.ruling);
  const element = h(
    "div",
    { class: `controls ${count > 1 ? "shared" : ""} ${count > 4 ? "many" : ""}`, hidden: !table.seats.length },
    isShared ? panels.buzzers : Object.values(panels),
  );
  for (const [name, controls] of Object.entries({ call: nodes, undo: [undo], give_up: [giveUp] })) {
    for (const control of controls) control.dataset.control = name;
  }

  return {
    elements: [element, above],
    /** @param {string} key Keys never wait to settle: they do not change their meaning under a finger. */
    key(key) {
      const buzzer = buzzers.find((each) => each.key === key);
      if (key === "Escape") return actions.giveUp;
      return buzzer ? () => actions.call(buzzer.seat) : flipper?.key(key);
    },
    /** @param {string} typed */
    draw(typed) {
      const { view, calls, presses, isPanelSettling, markedControl } = state;
      const shown = panelFor(table, view);
      for (const [name, panel] of Object.entries(panels)) {
        const isHidden = name !== shown && !(isShared && name === "buzzers");
        if (isHidden && panel.contains(document.activeElement)) actions.focusBoard();
        panel.hidden = isHidden;
      }
      for (const { seat, node, note } of buzzers) {
        const barred = view.barred_until[seat] - view.beats;
        node.classList.toggle("idle", Boolean(view.build || view.dispute?.closed || view.ending) || barred > 0);
        node.classList.toggle("pending", calls.includes(seat));
        node.classList.toggle("marked", markedControl === "call");
        showIgnoring(node, isPanelSettling);
        setText(note, barred > 0 ? counted("Out for {count} beat", "Out for {count} beats", barred) : "");
      }
      for (const [name, tool] of Object.entries({ undo, give_up: giveUp })) {
        tool.classList.toggle("pending", presses.includes(name));
        tool.classList.toggle("marked", markedControl === name || (name === "give_up" && view.joining?.length === 0));
      }
      showIgnoring(undo, !hasTiles());
      showIgnoring(giveUp, isPanelSettling);
      setText(route, typed);
      flipper?.draw();
    },
  };
}
