/** The lobby: who is coming, who is here, and what they will play. */

import { gameNamed, games } from "../games.js";
import { button, h, redraw } from "../kit/dom.js";
import { icon, iconButton } from "../kit/icons.js";
import { prefs } from "../kit/saved.js";
import { topBar } from "./chrome.js";
import { copyButton, invitation, shareUrl } from "./invite.js";
import { optionField, settingsText } from "./options.js";
import { seatList } from "./seats.js";

/** @import { Advice, Game } from "../types.js" */
/** @import { Page, Visit } from "./room.js" */

const FIRST_PRESETS = 4;

/**
 * @param {Visit} visit
 * @returns {Page}
 */
export function lobbyScreen(visit) {
  const game = gameNamed(visit.room.game);
  const [invite, ways, choice, verdict] = [h("div"), h("div", "row"), h("div", "choice"), h("div", "verdict")];
  const notes = h("div", "stack");
  const seats = seatList(visit, game);
  const more = moreOptions(visit, game);
  const invitePanel = h("section", { class: "panel invite-panel", "aria-label": "Invite" }, invite);
  const seatsPanel = h("section", "panel seats-panel", seats.element, ways);
  const element = h(
    "div",
    `lobby ${visit.role}`,
    topBar({ title: `${game.title} table`, game, lead: iconButton("back", "Leave the table", visit.leave) }),
    h(
      "div",
      "panels",
      visit.isHost ? [invitePanel, seatsPanel] : [seatsPanel, invitePanel],
      h("section", "panel game-panel", h("h2", {}, "Game"), choice, notes, more.element),
    ),
    verdict,
  );

  function update() {
    const { room, isHost, role } = visit;
    const seated = room.seats.some(({ member }) => member === visit.me);
    const host = room.seats.find(({ member }) => member === room.host)?.name ?? "the host";
    redraw(invite, room.code, () => invitation(room));
    redraw(ways, [role, seated], () => waysToSit(visit, seated));
    redraw(choice, [room.preset, room.settings, isHost], () => presetChoice(visit, game));
    redraw(notes, [room.advice, isHost], () =>
      room.advice.filter((each) => !isUrgent(each)).map((each) => adviceLine(visit, each)),
    );
    redraw(verdict, [room.problem, room.advice, room.seats.length, isHost, host], () => nextStep(visit, game, host));
    seats.update();
    more.update();
  }
  return { element, update };
}

/** Advice that comes with a cure stays in sight, beside the start button. */
const isUrgent = (/** @type {Advice} */ { settings }) => Object.keys(settings).length > 0;

/**
 * @param {Visit} visit
 * @param {Advice} advice
 */
function adviceLine({ isHost, send }, advice) {
  const follow = () => send({ type: "configure", settings: advice.settings });
  return h("p", "advice", h("span", {}, advice.text), isHost && isUrgent(advice) && button("", "Do that", follow));
}

/**
 * @param {Visit} visit
 * @param {Game} game
 * @param {string} host
 */
function nextStep(visit, game, host) {
  const { room, isHost, send } = visit;
  const start = () => send({ type: "start" });
  if (isHost && room.seats.length < 2 && game.presets.find(({ name }) => name === room.preset)?.seats !== 1) {
    const addBot = button("", "Add a bot instead", () => send({ type: "add_seat", bot: "easy" }));
    const alone = !room.problem && button("start", "Play alone", start);
    return [h("p", "waiting", "Waiting for a friend to join…"), h("div", "row", addBot, alone)];
  }
  return [
    room.problem && h("p", { class: "problem", role: "status" }, room.problem),
    ...room.advice.filter(isUrgent).map((advice) => adviceLine(visit, advice)),
    isHost
      ? button("primary big start", `Start ${game.title}`, start, {
          disabled: Boolean(room.problem),
          "data-key": "start",
        })
      : h("p", "waiting", `Waiting for ${host} to start…`),
  ];
}

/**
 * @param {Visit} visit
 * @param {boolean} seated
 */
function waysToSit({ room, role, send }, seated) {
  /** @param {string} next */
  const become = (next) => () => send({ type: "set_role", role: next, name: prefs.name });
  return [
    !seated && button("", "Take a seat", become("play")),
    role !== "tv" && button("plain", [icon("tv"), "Use this screen as the TV"], become("tv")),
    seated && button("plain", "Just watch", become("watch")),
    role !== "tv" && copyButton("Link for watchers", shareUrl(room, `watch/${room.code}`), "plain"),
  ];
}

/**
 * @param {Visit} visit
 * @param {Game} game
 */
function presetChoice({ room, isHost, send }, game) {
  const cards = game.presets.map(({ name, title, blurb, house }) =>
    button(
      "preset",
      [h("strong", {}, title, house && h("span", "badge", "House rule")), h("span", {}, blurb)],
      () => send({ type: "configure", preset: name }),
      { "aria-pressed": name === room.preset, "data-key": name, disabled: !isHost },
    ),
  );
  const chosen = game.presets.findIndex(({ name }) => name === room.preset);
  const custom = chosen < 0 && h("p", "note", `Your own rules: ${settingsText(game, room.settings)}`);
  if (!isHost) return [cards[chosen], custom];
  const tabs = games.map(({ name, title }) =>
    button("", title, () => send({ type: "configure", game: name }), { "aria-pressed": name === game.name }),
  );
  const rest = cards.slice(FIRST_PRESETS);
  return [
    h("div", "tabs", tabs),
    h("div", "presets", cards.slice(0, FIRST_PRESETS)),
    rest.length > 0 &&
      h(
        "details",
        { open: chosen >= FIRST_PRESETS },
        h("summary", {}, "Other ways to play"),
        h("div", "presets", rest),
      ),
    custom,
  ];
}

/**
 * @param {Visit} visit
 * @param {Game} game
 */
function moreOptions(visit, game) {
  const fields = game.options.map((option) => ({
    option,
    ...optionField(option, (value) => visit.send({ type: "configure", settings: { [option.name]: value } })),
  }));
  /** @param {boolean} guards */
  const group = (guards) =>
    fields.filter(({ option }) => (option.kind === "guard") === guards).map((each) => each.element);
  return {
    element: h(
      "details",
      {},
      h("summary", {}, "More options"),
      group(false),
      h("h3", {}, "Guards"),
      h("p", "muted", "These stop stalls and tricks that only come up on a screen."),
      group(true),
    ),
    update() {
      for (const { option, show } of fields) show(visit.room.values[option.name], visit.isHost);
    },
  };
}
