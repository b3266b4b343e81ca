/** The one place where unequal players are evened out. */

import { Avatar } from "../../kit/avatar.jsx";
import { Button } from "../../kit/button.jsx";
import { Dialog } from "../../kit/dialog.jsx";
import { Disclosure } from "../../kit/disclosure.jsx";
import { Switch } from "../../kit/fields.jsx";
import { phrase } from "../../kit/wording.js";
import { gameNamed } from "../../state/games.js";
import { entrants, LEVELS } from "../../state/night.js";
import { isStillOnOffer } from "../../state/outcome.js";
import { handicapText } from "../../state/review.js";
import { useVisit } from "../table/use-visit.js";
import "./levels.css";

/** @import { Handicap, PersonInfo } from "../../protocol.js" */

/** @param {{ suggested?: Handicap }} props What the review of a lopsided match advises. */
export function Levels({ suggested }) {
  const visit = useVisit();
  const { room, self } = visit;
  const people = entrants(room).filter(({ member }) => member === self.me || self.may("manage_people"));
  return (
    <Dialog title={phrase("Levels")}>
      <p class="muted">{whatLevelsDo(gameNamed(room.game))}</p>
      {self.may("set_up") && (
        <Switch
          label={phrase("Catch-up")}
          help={phrase("Those who do well at a game are slowed when it is next played.")}
          isOn={room.night.catch_up}
          set={(on) => visit.ask({ type: "set_catch_up", on })}
        />
      )}
      {people.map((person) => (
        <LevelPicker key={person.id} person={person} />
      ))}
      {suggested && isStillOnOffer(room, suggested) && (
        <Disclosure title={phrase("More options")}>
          <Suggestion handicap={suggested} />
        </Disclosure>
      )}
    </Dialog>
  );
}

/** @param {import("../../types.js").Game} game */
function whatLevelsDo({ handicap, real_form_of: isReal, title }) {
  if (!handicap) return phrase("Levels change nothing in {game}. They count in the other games.", { game: title });
  return isReal
    ? phrase("Stronger players’ buzzers are slowed, if they have a phone to themselves.")
    : phrase("A Learner is shown where tiles fit. Stronger players are slowed. The tiles are dealt as ever.");
}

/** @param {{ person: PersonInfo }} props */
function LevelPicker({ person }) {
  const visit = useVisit();
  const { id, name } = person;
  const levels = /** @type {PersonInfo["level"][]} */ (Object.keys(LEVELS)).filter(
    (level) => level !== "learner" || level === person.level || visit.self.may("manage_people"),
  );
  return (
    <fieldset class="level-picker" aria-label={phrase("How {name} plays", { name })}>
      <p>
        <Avatar of={person} />
        <bdi>{name}</bdi>
      </p>
      {levels.map((level) => (
        <Button
          key={level}
          aria-pressed={level === person.level}
          onClick={() => level === person.level || visit.ask({ type: "edit_seat", id, level })}
        >
          {LEVELS[level]()}
        </Button>
      ))}
    </fieldset>
  );
}

/** @param {{ handicap: Handicap }} props */
function Suggestion({ handicap }) {
  const visit = useVisit();
  const { room, self } = visit;
  const accept = async () =>
    (await visit.ask({ type: "configure", match: room.match?.id, settings: handicap.settings })) &&
    visit.ask({ type: "start", teach: true });
  return (
    <p class="advice">
      <span>{handicapText(handicap, room.match?.players ?? [], self.you)}</span>
      <Button onClick={accept}>{phrase("Do that")}</Button>
    </p>
  );
}
