/** Before a game that is new to someone: a few seconds of it, and who is ready. */

import { Avatar } from "../../kit/avatar.jsx";
import { Button } from "../../kit/button.jsx";
import { useAnnouncement } from "../../kit/hooks.js";
import { inputKind } from "../../kit/input.js";
import { counted, listed, phrase } from "../../kit/wording.js";
import { gameNamed } from "../../state/games.js";
import { situationAt } from "../../state/situation.js";
import { Requests } from "../people/place.jsx";
import { Example } from "../rules/rules.jsx";
import { TableBar } from "../table/more.jsx";
import { useVisit } from "../table/use-visit.js";
import { SoundPrompt } from "../top-bar.jsx";
import "./teaching.css";

/** @import { RoomInfo } from "../../protocol.js" */
/** @import { Self } from "../../state/people.js" */

const MOST_FACES = 16;
const MOST_NAMED = 3;

/**
 * A TV speaks as if to a player, unless the players are told different things.
 * @param {RoomInfo} room
 * @param {Self} self
 */
function briefingFor(room, self) {
  const game = gameNamed(room.game);
  const situation = situationAt(game, room, self.me, self.role === "tv" ? "touch" : inputKind());
  if (self.role !== "tv") return game.play.briefing(situation);
  const told = room.seats.map((_, seat) => `${game.play.briefing({ ...situation, seats: [seat] })}`);
  return game.play.briefing({ ...situation, seats: new Set(told).size === 1 ? [0] : [] });
}

export function Teaching() {
  const visit = useVisit();
  const { room, self } = visit;
  const [game, isTv, lines] = [gameNamed(room.game), self.role === "tv", briefingFor(room, self)];
  const awaited = room.people.filter(({ id }) => room.night.learning?.includes(id));
  useAnnouncement(lines.join(" "));
  return (
    <div class={`page teaching ${isTv ? "from-afar" : ""}`}>
      <TableBar title={phrase("How to play {game}", { game: game.title })}>{isTv && <SoundPrompt isTv />}</TableBar>
      <Requests />
      <div class="teaching-body">
        <div class="example-holder">
          <Example game={game} options={room.options} of={room.settings} />
        </div>
        <ol class="lesson-steps">
          {lines.map((line) => (
            <li key={line}>{line}</li>
          ))}
        </ol>
        {isTv && <Readiness room={room} />}
        <div class="ways">
          {awaited.some(({ member }) => member === self.me) ? (
            <Button kind="primary big" icon="tick" onClick={() => visit.ask({ type: "ready" })}>
              {phrase("I’m ready")}
            </Button>
          ) : (
            <p class="waiting" role="status">
              {waitingText(awaited.map(({ name }) => name))}
            </p>
          )}
          {self.may("start_and_stop") && room.leader === self.me && (
            <div class="row filled">
              <Button onClick={() => visit.ask({ type: "to_lobby" })}>{phrase("Back")}</Button>
              <Button onClick={() => visit.ask({ type: "start" })}>{phrase("Start anyway")}</Button>
            </div>
          )}
        </div>
      </div>
    </div>
  );
}

/** @param {{ room: RoomInfo }} props */
function Readiness({ room }) {
  const seated = room.people.filter(({ place, bot }) => place === "seated" && !bot).slice(0, MOST_FACES);
  return (
    <ul class="readiness">
      {seated.map((person) => {
        const isReady = person.connected && !room.night.learning?.includes(person.id);
        return (
          <li key={person.id} class={isReady ? "ready" : ""}>
            <Avatar of={person} />
            <span>
              <bdi>{person.name}</bdi>
              <small>{isReady ? phrase("✓ Ready") : person.connected ? phrase("watching…") : phrase("away")}</small>
            </span>
          </li>
        );
      })}
    </ul>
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
