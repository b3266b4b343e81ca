/** Medals, and a shelf of awards. */

import { useLayoutEffect, useRef } from "preact/hooks";
import { Avatar } from "../../kit/avatar.jsx";
import { fitHeight } from "../../kit/fit.js";
import { useSize } from "../../kit/hooks.js";
import { Icon } from "../../kit/icon.jsx";
import { colourOf } from "../../kit/looks.js";
import { phrase, worded } from "../../kit/wording.js";
import { awardsToShow } from "../../state/awards.js";
import "./awards.css";

/** @import { Award } from "../../protocol.js" */
/** @import { Given } from "../../state/awards.js" */
/** @import { Person } from "./podium.jsx" */

/** The least room for a card and the gap after it, in em. A wide one needs a line less. */
const NARROW = { width: 10.5, height: 3.9 };
const WIDE = { width: 15, height: 3.1 };

/** @param {{ picture: Award["picture"], isGold: boolean }} props */
export function Medal({ picture, isGold }) {
  return (
    <span class={isGold ? "medal" : "medal silver"} aria-hidden="true">
      <Icon name={picture} />
    </span>
  );
}

/**
 * It takes the room that it is given, whatever it holds, and shows as many awards as fit. So nothing moves when they come.
 * @param {object} props
 * @param {Given[] | undefined} props.awards None until they have been fetched.
 * @param {boolean} props.hasFailed
 * @param {number[]} props.own
 * @param {(seat: number) => Person} props.person
 * @param {number} [props.most]
 * @param {import("preact").ComponentChildren} [props.children] Notices, which go under it.
 */
export function AwardShelf({ awards, hasFailed, own, person, most = Number.POSITIVE_INFINITY, children }) {
  const list = useRef(/** @type {HTMLUListElement | null} */ (null));
  const { width, height } = useSize(list);
  const em = (list.current && Number.parseFloat(getComputedStyle(list.current).fontSize)) || 16;
  const columns = Math.max(1, Math.floor(width / em / NARROW.width));
  const row = (width / em / columns < WIDE.width ? NARROW : WIDE).height;
  const shown = awardsToShow(awards ?? [], Math.min(most, columns * Math.floor((height / em + 0.3) / row)), own);
  return (
    <div class="shelf" aria-busy={!awards && !hasFailed}>
      <ul ref={list} class="awards" aria-label={phrase("Awards")} style={{ "--columns": columns, "--row": row }}>
        {shown.map((award, index) => (
          <Card key={`${award.kind} ${award.seat}`} award={award} person={person(award.seat)} index={index} />
        ))}
      </ul>
      {hasFailed && <p class="no-awards">{phrase("The awards could not be loaded.")}</p>}
      {children}
    </div>
  );
}

/** @param {{ award: Given, person: Person, index: number }} props */
function Card({ award, person, index }) {
  const card = useRef(/** @type {HTMLLIElement | null} */ (null));
  // Words that are too long even at their smallest take the medal's room.
  useLayoutEffect(() => {
    if (!card.current) return;
    card.current.classList.remove("crowded");
    if (card.current.classList.toggle("crowded", !fitHeight(card.current, 0.75, 1))) fitHeight(card.current, 0.7, 1);
  });
  return (
    <li ref={card} class="award" style={{ "--colour": colourOf(person.look), "--index": index }}>
      <div>
        <Medal picture={award.picture} isGold={award.isBest} />
        <div class="words">
          <b>{worded(award.called)}</b>
          <span class="holder-name">
            <Avatar of={person} />
            <bdi class="name">{person.name}</bdi>
          </span>
          <span class="feat">{worded(award.figure)}</span>
        </div>
      </div>
    </li>
  );
}
