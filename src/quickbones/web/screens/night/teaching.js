/** Before a game that is new to someone: a few seconds of it, and who is ready. */

import { gameNamed } from "../../games.js";
import { button, h, put, redraw } from "../../kit/dom.js";
import { inputKind } from "../../kit/input.js";
import { avatar } from "../../kit/looks.js";
import { settle } from "../../kit/settle.js";
import { announce } from "../../kit/speak.js";
import { counted, listed, phrase } from "../../kit/wording.js";
import { situationAt } from "../../state/situation.js";
import { topBar } from "../chrome.js";
import { requestsForHost } from "../place.js";
import { exampleBox } from "../rules.js";

/** @import { Visit } from "../../state/visit.js" */
/** @import { GamePlay } from "../../types.js" */

const MOST_FACES = 16;
const MOST_NAMED = 3;

/**
 * @param {AbortSignal} signal
 * @param {Visit} visit
 * @param {GamePlay} play
 */
export function teachingScreen(signal, visit, play) {
  const game = gameNamed(visit.room.game);
  const isTv = visit.self.role === "tv";
  const situation = () => situationAt(game, visit.room, visit.self.me, isTv ? "touch" : inputKind());
  const [example, steps] = [h("div", "example-holder"), h("ol", "lesson-steps")];
  const [faces, ways] = [h("ul", "readiness"), h("div", "ways")];
  game.help.load().then(
    (help) => signal.aborted || put(example, exampleBox(signal, help, visit.room.options)),
    (error) => put(example, h("p", "problem", error.message)),
  );

  visit.follow(signal, () => {
    const { room, self } = visit;
    const learning = room.night.learning ?? [];
    const lines = play.briefing({ ...situation(), seats: isTv ? teachingSeats() : situation().seats });
    if (redraw(steps, lines, () => lines.map((line) => h("li", {}, line)))) announce(lines.join(" "));
    const seated = room.people.filter(({ place, bot }) => place === "seated" && !bot).slice(0, MOST_FACES);
    const states = seated.map((person) => ({ person, isReady: person.connected && !learning.includes(person.id) }));
    redraw(faces, isTv && states, () => isTv && states.map(face));
    const awaited = room.people.filter(({ id }) => learning.includes(id));
    const isAwaited = awaited.some(({ member }) => member === self.me);
    const words = waitingText(awaited.map(({ name }) => name));
    const runs = self.may("start_and_stop") && room.leader === self.me;
    const changed = redraw(ways, [isAwaited || words, runs], () => [
      isAwaited
        ? button("primary big", phrase("I’m ready"), () => visit.ask({ type: "ready" }))
        : h("p", { class: "waiting", role: "status" }, words),
      runs &&
        h(
          "div",
          "row filled",
          button("", phrase("Back"), () => visit.ask({ type: "to_lobby" }), { "data-key": "back" }),
          button("", phrase("Start anyway"), () => visit.ask({ type: "start" }), { "data-key": "anyway" }),
        ),
    ]);
    if (changed && isAwaited) settle(ways);
  });

  /** A TV speaks as if to a player, unless the players are told different things. */
  function teachingSeats() {
    const told = visit.room.seats.map((_, seat) => `${play.briefing({ ...situation(), seats: [seat] })}`);
    return new Set(told).size === 1 ? [0] : [];
  }

  return h(
    "div",
    `lobby teaching ${isTv ? "from-afar" : ""}`,
    topBar(signal, { title: phrase("How to play {game}", { game: game.title }), visit, situation }),
    requestsForHost(signal, visit),
    h("div", "teaching-body", example, steps, faces, ways),
  );
}

/** @param {{ person: import("../../protocol.js").PersonInfo, isReady: boolean }} state */
function face({ person, isReady }) {
  const remark = isReady ? phrase("✓ Ready") : person.connected ? phrase("watching…") : phrase("away");
  return h(
    "li",
    isReady ? "ready" : "",
    avatar(person),
    h("span", {}, h("bdi", {}, person.name), h("small", {}, remark)),
  );
}

/** @param {string[]} names */
function waitingText(names) {
  if (!names.length) return phrase("Everyone who is here is ready.");
  return names.length > MOST_NAMED
    ? counted(
        "Waiting for {count} person to press “I’m ready”…",
        "Waiting for {count} people to press “I’m ready”…",
        names.length,
      )
    : phrase("Waiting for {names} to press “I’m ready”…", { names: listed(names) });
}
