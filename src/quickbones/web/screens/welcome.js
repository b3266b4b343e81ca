/** A TV's lobby, read from the sofa: how to join, who has come, and the game by example. */

import { gameNamed } from "../games.js";
import { openDialog } from "../kit/dialog.js";
import { arrange, button, h, lifeWithin, put, redraw, setText } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { avatar } from "../kit/looks.js";
import { animate, SPRING } from "../kit/motion.js";
import { note, tone } from "../kit/sound.js";
import { announce } from "../kit/speak.js";
import { counted, phrase } from "../kit/wording.js";
import { takesTurns } from "../state/night.js";
import { botLabel } from "../state/people.js";
import { invitation } from "./invitation.js";
import { isOutOfReach, qrCode, shareUrl } from "./invite.js";
import { lobbyBar } from "./lobby.js";
import { rotaChoice, tonightPanel } from "./night/panels.js";
import { levelNotes } from "./night/standings.js";
import { settingsText } from "./options.js";
import { peoplePanel } from "./people.js";
import { exampleBox } from "./rules.js";
import { gamePanel } from "./setup.js";
import { startBar } from "./start.js";

/** @import { PersonInfo, RoomInfo } from "../protocol.js" */
/** @import { Visit } from "../state/visit.js" */

/** More than this many would be too small to read, so the rest are counted. */
const MOST_SHOWN = 23;
const ONE_ROW = 8;

/**
 * @param {AbortSignal} signal
 * @param {Visit} visit
 */
export function welcomeScreen(signal, visit) {
  return h(
    "div",
    "lobby welcome",
    lobbyBar(signal, visit),
    h("div", "welcome-panels", wayIn(signal, visit), gameOnShow(signal, visit)),
    arrivals(signal, visit),
    h("div", "welcome-foot", h("div", {}, setUpButton(visit)), startBar(signal, visit)),
  );
}

/** @param {Visit} visit */
export function setUpButton(visit) {
  const content = (/** @type {AbortSignal} */ signal) => [
    gamePanel(signal, visit),
    rotaChoice(signal, visit),
    tonightPanel(signal, visit),
    peoplePanel(signal, visit),
    invitation(signal, visit),
  ];
  return button("", [icon("settings"), phrase("Set up")], () => openDialog(phrase("Set up"), content, "wide"));
}

/**
 * @param {AbortSignal} signal
 * @param {Visit} visit
 */
function wayIn(signal, visit) {
  const element = h("section", { class: "way-in", "aria-label": phrase("Invite") });
  visit.follow(signal, () => {
    const { room } = visit;
    const address = shareUrl(room, "").replace(/^https?:\/\/|\/$/g, "");
    redraw(element, [address, room.locked, isOutOfReach(room)], () => [
      qrCode(room),
      h("div", {}, h("h2", {}, phrase("Scan to join")), h("p", {}, phrase("Or type the code at")), h("b", {}, address)),
      h("strong", "code", room.code),
      room.locked
        ? h("p", "note", phrase("The table is locked, so newcomers must knock."))
        : isOutOfReach(room) && outOfReachNote(visit),
    ]);
  });
  return element;
}

/** @param {Visit} visit */
function outOfReachNote(visit) {
  const open = () => openDialog(phrase("Let others in"), (signal) => [invitation(signal, visit)]);
  const words = h("p", {}, phrase("Only this computer can join for now."));
  return h("div", "note out-of-reach", words, button("primary", phrase("Let others in"), open));
}

/**
 * @param {AbortSignal} signal
 * @param {Visit} visit
 */
function gameOnShow(signal, visit) {
  const element = h("section", { class: "on-show", "aria-label": phrase("Game") });
  const [heading, example] = [h("div"), h("div", "example-holder")];
  const state = { shown: "", life: lifeWithin(signal) };

  /** @param {RoomInfo} room */
  function playExample({ game, options, settings }) {
    // People arriving change the options too, and must not keep starting it again.
    const shown = JSON.stringify([game, settings]);
    if (shown === state.shown) return;
    state.life.abort();
    Object.assign(state, { shown, life: lifeWithin(signal) });
    const life = state.life.signal;
    put(example);
    gameNamed(game)
      .help.load()
      .then(
        (help) => life.aborted || put(example, exampleBox(life, help, options)),
        (error) => life.aborted || put(example, h("p", "problem", error.message)),
      );
  }

  visit.follow(signal, () => {
    const { room } = visit;
    const game = gameNamed(room.game);
    const preset = game.presets.find(({ name }) => name === room.preset);
    redraw(heading, [room.game, room.settings], () => [
      h("h2", {}, game.title, h("span", {}, preset?.title ?? phrase("Your own rules"))),
      h("p", {}, preset?.blurb ?? settingsText(game, room.settings)),
    ]);
    playExample(room);
  });
  put(element, heading, example);
  return element;
}

/**
 * @param {AbortSignal} signal
 * @param {Visit} visit
 * @param {(room: RoomInfo, person: PersonInfo) => boolean} [isNews] Without it, everyone shows.
 */
export function arrivals(signal, visit, isNews) {
  const element = h("ol", { class: "arrivals", "aria-label": phrase("Players") });
  const [rest, nobody] = [h("li", "rest"), h("li", "rest", phrase("Nobody is here yet. Be the first!"))];
  /** @type {{ cards: Map<number, HTMLElement>, known: Set<number> | null }} */
  const state = { cards: new Map(), known: null };

  visit.follow(signal, () => {
    const { room } = visit;
    const players = room.people.filter(
      (person) => person.place !== "watching" && !person.barred && (isNews?.(room, person) ?? true),
    );
    // In a crowd the newest show, so that each sees themselves arrive.
    const shown = players.slice(-MOST_SHOWN);
    state.cards = new Map(shown.map(({ id }) => [id, state.cards.get(id) ?? h("li")]));
    for (const person of shown) {
      const card = /** @type {HTMLElement} */ (state.cards.get(person.id));
      const remark = remarkOn(person, room);
      redraw(card, [person.name, person.look, remark], () => [
        avatar(person),
        h("span", "words", h("bdi", {}, person.name), h("small", {}, remark)),
      ]);
      if (state.known?.has(person.id) === false) greet(card, person);
    }
    state.known = new Set(players.map(({ id }) => id));
    const more = players.length - shown.length;
    setText(rest, counted("and {count} more", "and {count} more", more));
    element.classList.toggle("many", shown.length > ONE_ROW || Boolean(isNews));
    arrange(element, [...state.cards.values(), ...(more ? [rest] : shown.length || isNews ? [] : [nobody])]);
  });
  return element;
}

/**
 * @param {PersonInfo} person
 * @param {RoomInfo} room
 */
function remarkOn({ id, bot, connected, place, member }, room) {
  const label = room.seats.find((seat) => seat.id === id)?.label;
  const state = bot ? botLabel(bot) : !connected ? phrase("away") : member === room.leader && phrase("host");
  const isWaiting = place === "waiting" && connected && !takesTurns(room);
  return [isWaiting ? phrase("waiting") : label, state, levelNotes(room, id)[0]].filter(Boolean).join(" · ");
}

/**
 * @param {HTMLElement} card
 * @param {PersonInfo} person
 */
function greet(card, { name, look }) {
  animate(card, { scale: [0, 1.25, 1], rotate: ["-20deg", "6deg", "0deg"] }, 520, { easing: SPRING });
  const step = 5 + ((look.colour ?? 0) % 6);
  tone(note(step), { length: 0.15, volume: 0.2 });
  tone(note(step + 2), { at: 0.1, length: 0.35, volume: 0.2 });
  announce(phrase("{name} has joined.", { name }));
}
