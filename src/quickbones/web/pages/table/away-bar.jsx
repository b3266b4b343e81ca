/** The top of a page that can be opened from a table, such as a review, and news of that table meanwhile. */

import { useEffect, useRef } from "preact/hooks";
import { Button, IconButton } from "../../kit/button.jsx";
import { note, tone } from "../../kit/sound.js";
import { Steady } from "../../kit/steady.jsx";
import { phrase } from "../../kit/wording.js";
import { requestsToAnswer } from "../../state/people.js";
import { TopBar } from "../top-bar.jsx";
import { useAnyVisit, useVisit } from "./use-visit.js";
import "./news.css";

/** @import { Visit } from "../../state/visit.js" */

/** @param {Parameters<typeof TopBar>[0] & { back: () => void }} props */
export function AwayBar({ back, ...bar }) {
  if (!useAnyVisit()) return <TopBar {...bar} />;
  return (
    <>
      <TopBar {...bar} lead={<IconButton icon="back" label={phrase("Back to the table")} onClick={back} />} />
      <TableNews back={back} />
    </>
  );
}

/**
 * @param {Visit} visit
 * @param {boolean} wasOver Whether the night was, when the reader came here.
 */
function newsAt(visit, wasOver) {
  const { room, shutOut } = visit.state;
  if (!room) return shutOut?.message ?? "";
  if (room.match && !room.match.outcome) {
    return visit.self.chairs.length
      ? phrase("A new game has started, and you are in it.")
      : phrase("A new game has started.");
  }
  if (room.night.is_finished && !wasOver) return phrase("The night is over.");
  return requestsToAnswer(room, visit.self)[0]?.brief ?? "";
}

/**
 * The reader is never thrown out, so they are told when the table wants them. Nobody is at a TV to be told.
 * @param {{ back: () => void }} props
 */
function TableNews({ back }) {
  const visit = useVisit();
  const { room } = visit.state;
  const text = newsAt(visit, useRef(room?.night.is_finished ?? true).current);
  const isWantedAsTv = Boolean(room?.match && !room.match.outcome && visit.self.role === "tv");
  useEffect(() => void (isWantedAsTv && back()), [isWantedAsTv, back]);
  useEffect(() => void (text && tone(note(10), { length: 0.4, volume: 0.2 })), [text]);
  return (
    <Steady class="table-news" role="alert">
      {text && <p>{text}</p>}
      {text && (
        <Button kind="primary" onClick={back}>
          {phrase("Go to the table")}
        </Button>
      )}
    </Steady>
  );
}
