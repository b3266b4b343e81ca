/** The host's choice of a way to play, and of every option. */

import { useState } from "preact/hooks";
import { Button } from "../../kit/button.jsx";
import { Dialog } from "../../kit/dialog.jsx";
import { Disclosure } from "../../kit/disclosure.jsx";
import { Choice, Switch } from "../../kit/fields.jsx";
import { Steady } from "../../kit/steady.jsx";
import { phrase } from "../../kit/wording.js";
import { gameNamed, realGames } from "../../state/games.js";
import { settingsText } from "../../state/options.js";
import { useVisit } from "../table/use-visit.js";
import { chooseGame, GameChoice } from "./game-choice.jsx";
import { KindBadge, OptionField } from "./option-field.jsx";
import { chooseRota, Rotas } from "./rotas.jsx";
import "./set-up.css";

/** @import { Advice, Option, Preset } from "../../protocol.js" */

const FIRST_PRESETS = 4;

/** @param {Option} option */
const isSetByLevels = ({ name }) => name === "learner";

/** @param {Advice} advice */
export const hasCure = ({ settings }) => Object.keys(settings).length > 0;

/** @param {{ advice: Advice }} props */
function Cure({ advice }) {
  const visit = useVisit();
  return (
    <p class="advice">
      <span>{advice.text}</span>
      <Button onClick={() => visit.ask({ type: "configure", settings: advice.settings })}>{phrase("Do that")}</Button>
    </p>
  );
}

export function SetUp() {
  const visit = useVisit();
  const { room, self } = visit;
  const game = gameNamed(room.game);
  const chosen = game.presets.findIndex(({ name }) => name === room.preset);
  const twin = game.real_form_of ?? realGames.find((each) => each.real_form_of === game.name)?.name;
  const switchDominoes = async () => {
    await chooseGame(visit, twin ?? room.game);
    // Whether its ties can be played at once depends on the dominoes.
    if (room.night.rota === "knockout" && !room.night.bracket.flat().some(({ match }) => match))
      chooseRota(visit, "knockout");
  };
  // A TV's own page has neither of these.
  const isTv = self.role === "tv";
  return (
    <Dialog title={phrase("Ways to play")} kind="wide tall">
      {isTv && <GameChoice />}
      <Presets presets={game.presets.slice(0, FIRST_PRESETS)} />
      {game.presets.length > FIRST_PRESETS && (
        <Disclosure key={game.name} title={phrase("Other ways to play")} startsOpen={chosen >= FIRST_PRESETS}>
          <Presets presets={game.presets.slice(FIRST_PRESETS)} />
        </Disclosure>
      )}
      {twin && <Switch label={phrase("With real dominoes")} isOn={Boolean(game.real_form_of)} set={switchDominoes} />}
      {isTv && <h3>{phrase("Who plays")}</h3>}
      {isTv && <Rotas />}
      <Disclosure title={phrase("More options")}>
        <Options options={game.options.filter((option) => option.kind !== "guard" && !isSetByLevels(option))} />
        <Handicaps />
        <Guards options={game.options.filter(({ kind }) => kind === "guard")} />
      </Disclosure>
      {chosen < 0 && (
        <p class="note">{phrase("Your own rules: {rules}", { rules: settingsText(game, room.settings) })}</p>
      )}
      {room.advice
        .filter((advice) => !hasCure(advice))
        .map((advice) => (
          <p key={advice.text} class="note">
            {advice.text}
          </p>
        ))}
      <Steady class="in-sight">
        {room.problem && room.seats.length > 1 && <p class="problem">{room.problem}</p>}
        {room.advice.filter(hasCure).map((advice) => (
          <Cure key={advice.text} advice={advice} />
        ))}
      </Steady>
    </Dialog>
  );
}

/** @param {{ presets: Preset[] }} props */
function Presets({ presets }) {
  const visit = useVisit();
  const chosen = visit.room.preset;
  return (
    <div class="presets">
      {presets.map(({ name, title, blurb, house }) => (
        <Button
          key={name}
          kind="preset"
          name={name}
          aria-pressed={name === chosen}
          onClick={() => name === chosen || visit.ask({ type: "configure", preset: name })}
        >
          <strong>
            {title}
            {house && <KindBadge kind="house" />}
          </strong>
          <span>{blurb}</span>
        </Button>
      ))}
    </div>
  );
}

/** @param {{ options: Option[] }} props */
function Options({ options }) {
  const visit = useVisit();
  const { game, values } = visit.room;
  return (
    <div class="options">
      {options.map((option) => (
        <OptionField
          key={`${game} ${option.name}`}
          option={option}
          value={values[option.name]}
          set={(value) => visit.ask({ type: "configure", settings: { [option.name]: value } })}
        />
      ))}
    </div>
  );
}

/** @param {{ options: Option[] }} props */
function Guards({ options }) {
  if (!options.length) return null;
  return (
    <>
      <h3>{phrase("Guards")}</h3>
      <p class="muted">{phrase("These stop stalls and tricks that only come up on a screen.")}</p>
      <Options options={options} />
    </>
  );
}

function Handicaps() {
  const visit = useVisit();
  const { game, values, seats } = visit.room;
  const [chosen, choose] = useState(-1);
  const options = gameNamed(game).options.filter((option) => option.per_seat && !isSetByLevels(option));
  const seat = seats.find(({ id }) => id === chosen);
  if (!options.length) return null;
  /** @type {(id: number, name: string, value: unknown) => unknown} */
  const set = (id, name, value) =>
    visit.ask({
      type: "edit_seat",
      id,
      handicaps: { [name]: value === null || value === values[name] ? null : Number(value) },
    });
  return (
    <section class="handicaps" aria-label={phrase("Handicaps")}>
      <Choice
        label={phrase("Handicaps")}
        help={phrase("For this player alone. Everyone can see them.")}
        choices={[
          { value: -1, text: phrase("Choose a player") },
          ...seats.map(({ id, name }) => ({ value: id, text: name })),
        ]}
        value={seat?.id ?? -1}
        set={choose}
      />
      {seat &&
        options.map((option) => (
          <OptionField
            key={`${seat.id} ${option.name}`}
            option={option}
            value={seat.handicaps[option.name] ?? values[option.name]}
            set={(value) => set(seat.id, option.name, value)}
          />
        ))}
    </section>
  );
}
