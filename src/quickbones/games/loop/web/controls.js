/** Under the thumb: a buzzer for each player on this screen, the builder's tools, and the Flipper's. */

import { button, h, redraw, setText } from "../../../web/kit/dom.js";
import { keyCap, onPress } from "../../../web/kit/input.js";
import { vibrate } from "../../../web/kit/sound.js";
import { bubble, duration, plural, refusalText } from "../../../web/kit/speak.js";

/** @import { Action, LoopTable, View } from "./types.js" */

/** Spread from left to right, for two to eight hands at one keyboard. */
const SHARED_KEYS = ["", "", "AL", "AGL", "ACML", "QZBMP", "QZCNMP", "QZCTNMP", "QZCRUNMP"];
const BEATS = [4000, 3000, 2000, 1200, 700];
/** The builder's tools appear where the buzzer was, and a double tap must not land on them. */
const SETTLE_MS = 1000;

/**
 * @param {LoopTable} table
 * @param {() => View} view
 * @param {(seat: number) => void} called
 */
export function createControls(table, view, called) {
  const players = table.seats.filter((seat) => seat < table.options.seats);
  const flipperSeat = { player: 0, judge: table.options.seats }[table.options.flipper] ?? -1;
  const flips = table.seats.includes(flipperSeat);
  let buildingSince = 0;

  /**
   * @param {HTMLElement} control
   * @param {number} seat
   * @param {Action} action
   */
  async function send(control, seat, action) {
    control.classList.add("pending");
    const refusal = await table.act(seat, action);
    control.classList.remove("pending");
    if (refusal) bubble(control.offsetParent ? control : element, refusalText(table, refusal));
  }

  const buzzers = players.map((seat, index) => {
    const key = players.length > 1 ? SHARED_KEYS[Math.min(8, players.length)][index] : "Space";
    const note = h("small");
    const node = h(
      "button",
      { class: "buzzer", "data-control": "call" },
      h("span", {}, "Loop!"),
      note,
      key && keyCap(key),
    );
    const press = () => {
      vibrate(15);
      called(seat);
      send(node, seat, { type: "call", taken: view().taken });
    };
    return { seat, key, note, press, node: onPress(node, press) };
  });

  /** @type {(control: HTMLElement, type: "undo" | "give_up") => void} */
  const asBuilder = (control, type) => {
    const seat = view().build?.seat;
    if (seat !== undefined && table.seats.includes(seat)) send(control, seat, { type });
  };
  /** @param {"undo" | "give_up"} type */
  const tool = (type) => (/** @type {MouseEvent} */ event) =>
    event.timeStamp - buildingSince > SETTLE_MS && asBuilder(/** @type {HTMLElement} */ (event.currentTarget), type);
  const undo = button("", ["Undo", keyCap("⌫")], tool("undo"));
  const giveUp = button("", ["Give up", keyCap("Escape")], tool("give_up"), { "data-control": "give_up" });
  const route = h("span", "route");
  const tools = h("div", { class: "tools", hidden: true }, undo, route, giveUp);

  const flipNow = () => send(flip, flipperSeat, { type: "flip" });
  const flip = onPress(
    h("button", "buzzer flip", h("span", {}, "Flip"), keyCap(players.length ? "F" : "Space")),
    flipNow,
  );
  const beats = [...new Set([...BEATS, table.options.beat_ms])].sort((a, b) => b - a);
  const beat = h(
    "select",
    { "aria-label": "Automatic beat" },
    h("option", { value: "", disabled: true }, "Auto"),
    beats.map((ms) => h("option", { value: ms }, duration(ms))),
  );
  beat.addEventListener("change", () => {
    send(beat, flipperSeat, { type: "set_beat", ms: Number(beat.value) });
    if (!beat.matches(":focus-visible")) beat.blur();
  });
  const ruling = h("div", { class: "ruling", hidden: true });
  const bar = h(
    "div",
    "buzzers",
    flips && [beat, flip],
    buzzers.map(({ node }) => node),
  );
  const element = h("div", { class: "controls", hidden: !table.seats.length }, bar, tools, ruling);

  return {
    element,
    undo: () => asBuilder(undo, "undo"),
    /** @param {string} text */
    showRoute: (text) => setText(route, text),
    /** @param {string} key */
    key(key) {
      if (key === "Escape") return () => asBuilder(giveUp, "give_up");
      const choice = ruling.hidden ? null : ruling.children[Number(key) - 1];
      if (choice instanceof HTMLElement) return () => choice.click();
      return flips && key === (players.length ? "F" : "Space")
        ? flipNow
        : buzzers.find((each) => each.key === key)?.press;
    },
    show() {
      const { build, dispute, barred_until: barredUntil, beats: count, tempo, stock, ending } = view();
      const building = Boolean(build && table.seats.includes(build.seat));
      const judging = Boolean(flips && dispute?.closed);
      if (building && tools.hidden) buildingSince = performance.now();
      const focused = element.contains(document.activeElement) && bar.hidden !== (building || judging);
      [tools.hidden, ruling.hidden, bar.hidden] = [!building, !judging, building || judging];
      if (focused) /** @type {HTMLElement | null} */ (element.closest(".board"))?.focus();
      for (const { seat, node, note } of buzzers) {
        const barred = barredUntil[seat] - count;
        const name = players.length > 1 ? table.name(seat) : "";
        node.classList.toggle("idle", Boolean(build || dispute?.closed || ending) || barred > 0);
        setText(note, barred > 0 ? `${name} Out for ${plural(barred, "beat")}` : name);
      }
      flip.classList.toggle("idle", Boolean(build) || !stock);
      if (beat !== document.activeElement) beat.value = `${tempo ?? ""}`;
      redraw(ruling, judging && dispute, () =>
        (dispute?.shouts ?? []).slice(0, 4).map(({ seat, at }, index, [first]) => {
          const margin = h("small", {}, index ? `${duration(at - first.at)} later` : "measured first");
          return button(index ? "" : "primary", [table.name(seat), margin, keyCap(`${index + 1}`)], () =>
            send(ruling, flipperSeat, { type: "rule", seat }),
          );
        }),
      );
    },
  };
}
