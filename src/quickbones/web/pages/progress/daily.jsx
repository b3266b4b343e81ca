/** The daily deal's link, stars and streak, and sharing a first try. */

import { Button, Link } from "../../kit/button.jsx";
import { useExpiry } from "../../kit/hooks.js";
import { emblemPath } from "../../kit/looks.js";
import { counted, phrase } from "../../kit/wording.js";
import { streak } from "../../state/daily.js";
import { shareText, starsFor, todaysTry } from "../../state/daily-deal.js";
import { msToMidnight } from "../../state/days.js";
import { siteLink } from "../../state/links.js";
import { share } from "../challenge/share.jsx";
import "./daily.css";

const FLAME = "M12 1c1 5 8 8 8 14a8 8 0 01-16 0c0-3 2-5 3-6 0 2 1 3 2 3 0-4 0-8 3-11z";

/** For a page that shows today's deal: it is drawn again when the next one comes. */
export const useToday = () => useExpiry(msToMidnight());

export function DailyLink() {
  useToday();
  const { href, line } = todaysTry();
  return (
    <Link kind="daily-link" href={href}>
      {streak() ? (
        <Streak days={streak()} />
      ) : (
        <b class={href === "#/me" ? "done" : ""} aria-hidden="true">
          {new Date().getDate()}
        </b>
      )}
      <span class="words">
        {phrase("Daily deal")}
        <small>{line}</small>
      </span>
    </Link>
  );
}

/** @param {{ days: number }} props */
export function Streak({ days }) {
  if (!days) return null;
  return (
    <span class="streak" role="img" aria-label={counted("{count} day in a row", "{count} days in a row", days)}>
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d={FLAME} />
      </svg>
      {days}
    </span>
  );
}

/** @param {{ of: import("../../state/daily.js").FirstTry }} props */
export function Stars({ of }) {
  const won = starsFor(of);
  return (
    <span class="stars" role="img" aria-label={counted("{count} star of 3", "{count} stars of 3", won)}>
      {[0, 1, 2].map((index) => (
        <svg key={index} viewBox="0 0 24 24" class={index < won ? "earned" : ""} aria-hidden="true">
          <path d={emblemPath({ emblem: 0 })} />
        </svg>
      ))}
    </span>
  );
}

/** @param {{ day: string, kind: string }} props */
export function ShareButton({ day, kind }) {
  const { url, warning } = siteLink();
  return (
    <Button kind={kind} onClick={(event) => share(shareText(day, url), warning, event.currentTarget)}>
      {phrase("Share")}
    </Button>
  );
}
