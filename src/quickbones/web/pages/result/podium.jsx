/** A podium, with everyone else listed under it. It knows nothing of matches. */

import { Avatar } from "../../kit/avatar.jsx";
import { longestWord } from "../../kit/fit.js";
import { Icon } from "../../kit/icon.jsx";
import { colourOf } from "../../kit/looks.js";
import { counted, decimal, phrase } from "../../kit/wording.js";
import { Rank } from "../night/standings.jsx";
import "./podium.css";

/**
 * @typedef {object} Person
 * @property {string} name
 * @property {import("../../protocol.js").Look} look
 * @property {string | null} bot
 * @property {string} [note] Small print under the name.
 * @property {boolean} [isOwn] Whether they play at this screen.
 *
 * @typedef {object} Place
 * @property {number} rank From 1. Equals have the same.
 * @property {boolean} hasWon
 * @property {number} count
 * @property {string} score That, with its unit.
 * @property {Person[]} people One, or a team.
 */

const LAST_RANK = 3;
const MOST_STEPS = 4;

/** @param {Place} place */
const keyOf = ({ people }) => JSON.stringify(people[0].look);

/**
 * @param {object} props
 * @param {Place[]} props.places Best first.
 * @param {number} props.unlisted
 * @param {boolean} props.rises Whether the steps come up one by one, the winner's last.
 */
export function Podium({ places, unlisted, rises }) {
  // A tie is never split: if its places do not all fit on the podium, none is on it.
  const steps = places.filter(
    ({ rank }) => rank <= LAST_RANK && places.filter((each) => each.rank <= rank).length <= MOST_STEPS,
  );
  const rest = places.slice(steps.length);
  return (
    <>
      <div class="ranking">
        {steps.length > 0 && (
          <ol class={rises ? "steps rising" : "steps"} style={{ "--lowest": steps.at(-1)?.rank }}>
            {/* The best stands in the middle, with the others to its left and right in turn. */}
            {steps.map((place, index) => (
              <Step key={keyOf(place)} place={place} order={index % 2 ? -index : index} />
            ))}
          </ol>
        )}
        {rest.length > 0 && (
          <ol class="also-placed" start={steps.length + 1}>
            {rest.map((place) => (
              <li key={keyOf(place)} class={place.hasWon ? "winner" : ""}>
                <Rank rank={place.rank} />
                <People people={place.people} />
                <Score place={place} />
              </li>
            ))}
          </ol>
        )}
      </div>
      {unlisted > 0 && <p class="muted">{counted("{count} more played.", "{count} more played.", unlisted)}</p>}
    </>
  );
}

/** @param {{ place: Place, order: number }} props */
function Step({ place, order }) {
  const { rank, hasWon, people } = place;
  const share = 100 / people.length;
  const stripes = people.map(({ look }, index) => `${colourOf(look)} ${index * share}% ${(index + 1) * share}%`);
  return (
    <li
      class={`${hasWon ? "winner" : ""} ${people.length > 1 ? "team" : ""}`}
      style={{ "--order": order, "--rank": rank, "--stripes": stripes.join() }}
    >
      <div class="standers">
        {hasWon && <Icon name="crown" />}
        <People people={people} />
      </div>
      <div class="step">
        <Score place={place} />
        <span class="rank">{phrase("Place {rank}", { rank })}</span>
      </div>
    </li>
  );
}

/**
 * Its number is large, wherever the language puts it.
 * @param {{ place: Place }} props
 */
function Score({ place: { count, score } }) {
  const [before, after] = score.split(decimal(count));
  return (
    <strong>
      {before}
      {after !== undefined && <b>{decimal(count)}</b>}
      {after}
    </strong>
  );
}

/** @param {{ people: Person[] }} props */
function People({ people }) {
  return (
    <>
      {people.map((person) => (
        <div
          key={person.name}
          class={person.isOwn ? "person own" : "person"}
          style={{ "--letters": longestWord(person.name) }}
        >
          <Avatar of={person} />
          <span class="who">
            <bdi class="name">{person.name}</bdi>
            {person.note && <small>{person.note}</small>}
          </span>
        </div>
      ))}
    </>
  );
}
