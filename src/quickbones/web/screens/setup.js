/** The lobby's choice of game, preset and options. */

import { gameNamed, games, realGames } from "../games.js";
import { button, h, lifeWithin, put, redraw } from "../kit/dom.js";
import { toggleSwitch } from "../kit/switch.js";
import { phrase } from "../kit/wording.js";
import { kindBadge, optionField, settingsText } from "./options.js";

/** @import { Advice, Configure } from "../protocol.js" */
/** @import { Visit } from "../state/visit.js" */
/** @import { Game } from "../types.js" */

const FIRST_PRESETS = 4;

/** @type {Map<string, Configure["settings"]>} By table and game, so that a night can go back and forth between games. */
const lastSettings = new Map();

/** Advice that comes with a cure stays in sight, beside the start button. */
export const isUrgent = (/** @type {Advice} */ { settings }) => Object.keys(settings).length > 0;

/**
 * @param {Visit} visit
 * @param {Advice} advice
 */
export function adviceLine(visit, advice) {
  const follow = () => visit.ask({ type: "configure", settings: advice.settings });
  const cure = visit.self.may("set_up") && isUrgent(advice) && button("", phrase("Do that"), follow);
  return h("p", "advice", h("span", {}, advice.text), cure);
}

/**
 * Only the game's own parts are made again when it changes, so that a name being typed is left alone.
 * @param {AbortSignal} signal
 * @param {Visit} visit
 * @param {HTMLElement} element
 * @param {(life: AbortSignal, game: Game) => HTMLElement | HTMLElement[]} build
 */
export function forEachGame(signal, visit, element, build) {
  const state = { game: "", life: lifeWithin(signal) };
  visit.follow(signal, () => {
    if (state.game === visit.room.game) return;
    state.life.abort();
    Object.assign(state, { game: visit.room.game, life: lifeWithin(signal) });
    put(element, build(state.life.signal, gameNamed(state.game)));
  });
  return element;
}

/**
 * @param {AbortSignal} signal
 * @param {Visit} visit
 */
export function gamePanel(signal, visit) {
  return forEachGame(signal, visit, h("div", "setup"), (life, game) => choices(life, visit, game));
}

/**
 * @param {AbortSignal} signal
 * @param {Visit} visit
 * @param {Game} game
 */
function choices(signal, visit, game) {
  const [choice, notes] = [h("div", "choice"), h("div", "stack")];
  const fields = game.options.map((option) => ({
    option,
    ...optionField(option, (value) => visit.ask({ type: "configure", settings: { [option.name]: value } })),
  }));
  /** @param {boolean} guards */
  const group = (guards) =>
    fields.filter(({ option }) => (option.kind === "guard") === guards).map((each) => each.element);

  visit.follow(signal, () => {
    const { room } = visit;
    const mayChange = visit.self.may("set_up");
    redraw(choice, [room.preset, room.settings, mayChange], () => presetChoice(visit, game, mayChange));
    redraw(notes, room.advice, () =>
      room.advice.filter((each) => !isUrgent(each)).map((each) => adviceLine(visit, each)),
    );
    for (const { option, show } of fields) show(room.values[option.name], mayChange);
  });
  const more = h(
    "details",
    {},
    h("summary", {}, phrase("More options")),
    group(false),
    group(true).length > 0 && [
      h("h3", {}, phrase("Guards")),
      h("p", "muted", phrase("These stop stalls and tricks that only come up on a screen.")),
    ],
    group(true),
  );
  return [choice, notes, more];
}

/**
 * @param {Visit} visit
 * @param {Game} game
 * @param {boolean} mayChange
 */
function presetChoice(visit, game, mayChange) {
  const { room } = visit;
  /**
   * Choosing replaces the set-up, so a press on what is already chosen must send nothing.
   * @type {(isChosen: boolean, choice: Omit<Configure, "type">) => () => unknown}
   */
  const choose = (isChosen, choice) => () => isChosen || visit.ask({ type: "configure", ...choice });
  const cards = game.presets.map(({ name, title, blurb, house }) =>
    button(
      "preset",
      [h("strong", {}, title, house && kindBadge("house")), h("span", {}, blurb)],
      choose(name === room.preset, { preset: name }),
      { "aria-pressed": name === room.preset, "data-key": name, disabled: !mayChange },
    ),
  );
  const chosen = game.presets.findIndex(({ name }) => name === room.preset);
  const custom =
    chosen < 0 && h("p", "note", phrase("Your own rules: {rules}", { rules: settingsText(game, room.settings) }));
  if (!mayChange) return [cards[chosen], custom];
  lastSettings.set(`${room.code} ${game.name}`, room.settings);
  const asLeft = (name = "") => ({ game: name, settings: lastSettings.get(`${room.code} ${name}`) });
  const tabs = (game.real_form_of ? realGames : games).map(({ name, title }) =>
    button("", title, choose(name === game.name, asLeft(name)), {
      "aria-pressed": name === game.name,
      "data-key": `game-${name}`,
    }),
  );
  const twin = game.real_form_of ?? realGames.find((each) => each.real_form_of === game.name)?.name;
  const real = toggleSwitch({
    checked: Boolean(game.real_form_of),
    onclick: (event) => {
      event.preventDefault();
      visit.ask({ type: "configure", ...asLeft(twin) });
    },
  });
  const rest = cards.slice(FIRST_PRESETS);
  return [
    h("div", "tabs", tabs),
    h("div", "presets", cards.slice(0, FIRST_PRESETS)),
    rest.length > 0 &&
      h(
        "details",
        { open: chosen >= FIRST_PRESETS },
        h("summary", {}, phrase("Other ways to play")),
        h("div", "presets", rest),
      ),
    custom,
    twin && h("label", "field", h("span", {}, phrase("With real dominoes")), real.element),
  ];
}
