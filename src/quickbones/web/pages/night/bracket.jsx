/** A knockout's bracket: whole on a TV, and round by round on a phone. */

import { Avatar, FittedName } from "../../kit/avatar.jsx";
import { Icon } from "../../kit/icon.jsx";
import { phrase } from "../../kit/wording.js";
import "./bracket.css";

/** @import { Face, NightInfo, TieInfo } from "../../protocol.js" */

// biome-ignore-start lint/suspicious/noArrayIndexKey: a place in a bracket is all that a tie or a side is known by

/** @param {number} ties */
function roundName(ties) {
  if (ties === 8) return phrase("Last 16");
  if (ties > 4) return phrase("Last {count}", { count: ties * 2 });
  return ties === 1 ? phrase("Final") : ties === 2 ? phrase("Semi-finals") : phrase("Quarter-finals");
}

/** @param {{ side: Face | null, winner: number | null }} props */
function Side({ side, winner }) {
  if (!side) return <div class="side open">{winner !== null && phrase("bye")}</div>;
  const kind = winner === null ? "" : side.id === winner ? "through" : "out";
  return (
    <div class={`side ${kind}`}>
      <Avatar of={side} />
      <FittedName name={side.name} />
      {kind && <span class="unseen">{kind === "through" ? phrase("goes through") : phrase("is out")}</span>}
    </div>
  );
}

/** @param {{ ties: TieInfo[], night: NightInfo, class?: string }} props */
function Ties({ ties, night, class: kind }) {
  const isNext = (/** @type {TieInfo} */ { sides, winner }) =>
    winner === null && sides.every((side) => side && (night.side_by_side || night.line_ups[0]?.includes(side.id)));
  return (
    <ol class={kind}>
      {ties.map((tie, place) => (
        <li key={place} class="slot">
          <div class={isNext(tie) ? "tie next" : "tie"}>
            {tie.sides.map((side, index) => (
              <Side key={index} side={side} winner={tie.winner} />
            ))}
          </div>
        </li>
      ))}
    </ol>
  );
}

/**
 * The two halves of the draw close in on the final.
 * @param {{ night: NightInfo }} props
 */
export function WholeBracket({ night }) {
  const early = night.bracket.slice(0, -1);
  const columns = [
    ...early.map((ties) => ({ kind: "left", size: ties.length, ties: ties.slice(0, ties.length / 2) })),
    { kind: "final", size: 1, ties: night.bracket[early.length] },
    ...early.map((ties) => ({ kind: "right", size: ties.length, ties: ties.slice(ties.length / 2) })).reverse(),
  ];
  return (
    <section class={`bracket rounds-${night.bracket.length}`} aria-label={phrase("Bracket")}>
      {columns.map(({ kind, size, ties }) => (
        <div key={`${kind} ${size}`} class={`round ${kind}`}>
          <h2 class="label">
            {size === 1 && <Icon name="crown" />}
            <span style={{ "--letters": roundName(size).length }}>{roundName(size)}</span>
          </h2>
          <Ties ties={ties} night={night} />
        </div>
      ))}
    </section>
  );
}

/** @param {{ night: NightInfo }} props */
export function CurrentRound({ night }) {
  const { bracket } = night;
  const ties = bracket.find((round) => round.some(({ winner }) => winner === null)) ?? bracket[bracket.length - 1];
  return (
    <section aria-label={phrase("Bracket")}>
      <h2>{roundName(ties.length)}</h2>
      <Ties class="ties" ties={ties} night={night} />
    </section>
  );
}

// biome-ignore-end lint/suspicious/noArrayIndexKey: as above
