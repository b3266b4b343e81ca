/** How to play: this table's own rules, then the game's presets and options as the server declares them. */

import { Dialog } from "../../kit/dialog.jsx";
import { Disclosure } from "../../kit/disclosure.jsx";
import { Drawn } from "../../kit/drawn.jsx";
import { inputKind } from "../../kit/input.js";
import { phrase } from "../../kit/wording.js";
import { valueText } from "../../state/options.js";
import { usualSituation } from "../../state/situation.js";
import { KindBadge } from "../setup/option-field.jsx";
import { WhyButton } from "./why.jsx";
import "./rules.css";

/** @import { Game, Situation } from "../../types.js" */

/** @param {{ game: Game, situation?: Situation }} props */
export function Rules({ game, situation = usualSituation(game, inputKind()) }) {
  const { options, seats, mode } = situation;
  return (
    <Dialog title={phrase("How to play {game}", { game: game.title })} kind="wide">
      <Example game={game} options={options} />
      <WhyButton game={game} />
      <Drawn of={[game.name, options, seats, mode]} make={(signal) => game.help.rules(situation, signal)} />
      <Disclosure title={phrase("Ways to play")}>
        {game.presets.map(({ name, title, blurb, house }, index) => {
          const heading = (
            <>
              {title}
              {house && <KindBadge kind="house" />}
              <small>{blurb}</small>
            </>
          );
          return (
            <Disclosure key={name} class="way" title={heading}>
              <Example game={game} options={game.preset_options[index]} />
            </Disclosure>
          );
        })}
      </Disclosure>
      <Disclosure title={phrase("Every option")}>
        <dl class="glossary">
          {game.options.map((option) => (
            <Meaning key={option.name} option={option} />
          ))}
        </dl>
      </Disclosure>
    </Dialog>
  );
}

/** @param {{ option: import("../../protocol.js").Option }} props */
function Meaning({ option }) {
  const sentences = [option.help, phrase("Usually {value}.", { value: valueText(option, option.default) })];
  if (option.per_seat) sentences.push(phrase("It can be set for one seat, as a handicap."));
  return (
    <>
      <dt>
        {option.label}
        {option.kind !== "rule" && <KindBadge kind={option.kind} />}
      </dt>
      <dd>{sentences.join(" ")}</dd>
    </>
  );
}

/**
 * A few seconds of play, over and over.
 * @param {{ game: Game, options: Situation["options"], of?: unknown }} props It begins again when `of` changes.
 */
export function Example({ game, options, of = options }) {
  return <Drawn class="example felt" of={[game.name, of]} make={(signal) => game.help.example(options, signal)} />;
}
