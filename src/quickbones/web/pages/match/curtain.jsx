/** What covers the board when play is not running: the count-in, or a pause. */

import { useRef } from "preact/hooks";
import { Button } from "../../kit/button.jsx";
import { useAnnouncement, useFocus, useLife } from "../../kit/hooks.js";
import { note, tone } from "../../kit/sound.js";
import { announce } from "../../kit/speak.js";
import { phrase } from "../../kit/wording.js";
import { useVisit } from "../table/use-visit.js";
import "./curtain.css";

/** @import { Cover } from "../../state/cover.js" */

/** @param {{ cover: Cover | null, briefing: () => string[] }} props */
export function Curtain({ cover, briefing }) {
  const isOver = Boolean(useVisit().room.match?.outcome);
  const wasCovered = useRef(false);
  useLife([cover !== null], () => {
    if (wasCovered.current && !cover && !isOver) {
      announce(phrase("Go!"));
      tone(note(10), { length: 0.4, volume: 0.2 });
    }
    wasCovered.current = cover !== null;
  });
  if (!cover) return null;
  return (
    <div class={`curtain ${cover.kind === "pause" ? "paused" : ""} ${cover.hidesTiles ? "opaque" : ""}`}>
      {cover.kind === "pause" ? (
        <Pause cover={cover} />
      ) : (
        cover.count > 0 && <CountIn count={cover.count} lines={briefing()} />
      )}
    </div>
  );
}

/** @param {{ cover: Cover }} props */
function Pause({ cover: { reason, outlook, mayResume } }) {
  const visit = useVisit();
  useAnnouncement(phrase("Paused. {reason}", { reason }));
  return (
    <>
      {/* It takes the focus: someone still hammering Space must not end a pause. */}
      <h2 ref={useFocus()} tabindex={-1}>
        {phrase("Paused")}
      </h2>
      <p>{reason}</p>
      <p class="outlook">{outlook}</p>
      {mayResume && (
        <Button kind="primary big" onClick={() => visit.ask({ type: "set_pause", paused: false })}>
          {phrase("Play on")}
        </Button>
      )}
    </>
  );
}

/** @param {{ count: number, lines: string[] }} props */
function CountIn({ count, lines }) {
  useLife([count], () => {
    announce(`${count}`);
    tone(note(5), { length: 0.12, volume: 0.2 });
  });
  return (
    <>
      <strong key={count} class="count">
        {count}
      </strong>
      {lines.map((line, index) => (
        <p key={line} class={index ? "outlook" : ""}>
          {line}
        </p>
      ))}
    </>
  );
}
