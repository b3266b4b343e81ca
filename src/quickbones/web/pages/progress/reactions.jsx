/** How fast the player calls loops of each length. */

import { timeText } from "../../kit/speak.js";
import { phrase } from "../../kit/wording.js";
import { LONG_RING, reactionsByLength } from "../../state/progress.js";

/** A smaller change in a reaction time is not worth a mention. */
const NOTICED_MS = 100;

export function Reactions() {
  const rows = reactionsByLength();
  const slowest = Math.max(...rows.map(({ recent }) => recent ?? 0));
  return (
    <>
      <ol class="reactions felt">
        {rows.map(({ tiles, recent, earlier }) => (
          <li key={tiles} style={{ "--share": recent ? recent / slowest : 0 }}>
            <RingIcon tiles={tiles} />
            <span>
              {lengthText(tiles)}
              <Change gain={recent && earlier ? earlier - recent : 0} />
            </span>
            <strong>{recent ? timeText(recent) : "–"}</strong>
            <i />
          </li>
        ))}
      </ol>
      <p class="muted">
        {slowest
          ? phrase("The time from a loop’s last tile to your call, in your latest games.")
          : phrase("Take a few loops, and your times will show here.")}
      </p>
    </>
  );
}

/** @param {{ tiles: number }} props */
function RingIcon({ tiles }) {
  const [long, reach] = tiles < 3 ? [20, (tiles - 1) * 5] : [22 * Math.sin(Math.PI / tiles) - 3, 7.5 + tiles / 2.5];
  const thick = tiles === 1 ? 10 : 5;
  const sides = Array.from({ length: tiles }, (_, index) => `rotate(${(360 * index) / tiles}) translate(0 ${reach})`);
  return (
    <svg viewBox="-15 -15 30 30" aria-hidden="true">
      {sides.map((side) => (
        <rect key={side} x={-long / 2} y={-thick / 2} width={long} height={thick} rx={1.2} transform={side} />
      ))}
    </svg>
  );
}

/** @param {number} tiles */
function lengthText(tiles) {
  if (tiles === 1) return phrase("Double");
  return tiles < LONG_RING ? phrase("Ring of {tiles}", { tiles }) : phrase("{tiles} or more", { tiles });
}

/** @param {{ gain: number }} props */
function Change({ gain }) {
  const time = timeText(Math.abs(gain));
  if (Math.abs(gain) < NOTICED_MS) return null;
  return gain > 0 ? (
    <small class="quicker">{phrase("{time} quicker", { time })}</small>
  ) : (
    <small>{phrase("{time} slower", { time })}</small>
  );
}
