/** What a TV's pages between games share: the bar, who has come, and who moves the night on. */

import { useRef } from "preact/hooks";
import { Avatar, FittedName } from "../../kit/avatar.jsx";
import { Button } from "../../kit/button.jsx";
import { useLife } from "../../kit/hooks.js";
import { note, tone } from "../../kit/sound.js";
import { announce } from "../../kit/speak.js";
import { counted, phrase } from "../../kit/wording.js";
import { openDialog } from "../../state/dialogs.js";
import { gameNamed } from "../../state/games.js";
import { takesTurns } from "../../state/night.js";
import { HostSteps } from "../lobby/host-steps.jsx";
import { nextStep, waitingForHost } from "../lobby/next-step.js";
import { Requests } from "../people/place.jsx";
import { SetUp } from "../setup/set-up.jsx";
import { TableBar } from "../table/more.jsx";
import { useVisit } from "../table/use-visit.js";
import { SoundPrompt } from "../top-bar.jsx";
import "./tv.css";

/** @import { PersonInfo, RoomInfo } from "../../protocol.js" */

/** More than this many would be too small to read, so the rest are counted. */
const MOST_SHOWN = 23;
const ONE_ROW = 8;

/** @param {{ class: string, children: import("preact").ComponentChildren }} props */
export function TvPage({ class: kind, children }) {
  return (
    <div class={`page tv-page ${kind}`}>
      {/* A TV asks for its press now, while someone is still standing by it. */}
      <TableBar>
        <SoundPrompt isTv />
      </TableBar>
      {children}
      <Foot />
    </div>
  );
}

/** It has buttons only while no phone runs the night. */
function Foot() {
  const { room, self } = useVisit();
  const step = nextStep(room, gameNamed(room.game));
  if (room.leader !== self.me) {
    return (
      <div class="tv-foot">
        <p class="waiting">{step.kind !== "finish" && waitingForHost(room)}</p>
      </div>
    );
  }
  return (
    <div class="tv-foot">
      <Button icon="double" onClick={() => openDialog(() => <SetUp />)}>
        {phrase("Set up")}
      </Button>
      <Requests />
      {step.isProblem && <p class="problem">{step.remark}</p>}
      <HostSteps step={step} />
    </div>
  );
}

/** @param {{ people: PersonInfo[], isAside?: boolean }} props */
export function Arrivals({ people, isAside = false }) {
  const { room } = useVisit();
  // In a crowd the newest show, so that each sees themselves arrive.
  const shown = people.slice(-MOST_SHOWN);
  const [more, first] = [people.length - shown.length, useRef(people).current];
  return (
    <ol class={isAside || shown.length > ONE_ROW ? "arrivals many" : "arrivals"} aria-label={phrase("Players")}>
      {shown.map((person) => (
        <Arrival
          key={person.id}
          person={person}
          remark={remarkOn(person, room)}
          isNew={!first.some(({ id }) => id === person.id)}
        />
      ))}
      {more > 0 && <li class="rest">{counted("and {count} more", "and {count} more", more)}</li>}
      {!people.length && !isAside && <li class="rest">{phrase("Nobody is here yet. Be the first!")}</li>}
    </ol>
  );
}

/** @param {{ person: PersonInfo, remark: string, isNew: boolean }} props */
function Arrival({ person, remark, isNew }) {
  useLife([], () => {
    if (!isNew) return;
    const step = 5 + ((person.look.colour ?? 0) % 6);
    tone(note(step), { length: 0.15, volume: 0.2 });
    tone(note(step + 2), { at: 0.1, length: 0.35, volume: 0.2 });
    announce(phrase("{name} has joined.", { name: person.name }));
  });
  return (
    <li class={isNew ? "new" : ""}>
      <Avatar of={person} />
      <span class="words">
        <FittedName name={person.name} />
        <small>{remark}</small>
      </span>
    </li>
  );
}

/**
 * @param {PersonInfo} person
 * @param {RoomInfo} room
 */
function remarkOn({ id, bot, connected, place }, room) {
  const isWaiting = place === "waiting" && connected && !takesTurns(room);
  const seat = isWaiting ? phrase("waiting") : room.seats.find((each) => each.id === id)?.label;
  return [seat, bot ? phrase("bot") : !connected && phrase("away")].filter(Boolean).join(" · ");
}
