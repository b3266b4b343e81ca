/** The daily deal's link, stars and streak, and sharing a first try. */

import { Button, Link } from "../../kit/button.jsx";
import { copy } from "../../kit/clipboard.js";
import { Dialog } from "../../kit/dialog.jsx";
import { useExpiry } from "../../kit/hooks.js";
import { inputKind } from "../../kit/input.js";
import { emblemPath } from "../../kit/looks.js";
import { bubble, toast } from "../../kit/speak.js";
import { counted, phrase } from "../../kit/wording.js";
import { DAY_MS, streak } from "../../state/daily.js";
import { shareText, starsFor, todaysTry } from "../../state/daily-deal.js";
import { openDialog } from "../../state/dialogs.js";
import { siteLink } from "../../state/links.js";
import "./daily.css";

const FLAME = "M12 1c1 5 8 8 8 14a8 8 0 01-16 0c0-3 2-5 3-6 0 2 1 3 2 3 0-4 0-8 3-11z";

/** For a page that shows today's deal: it is drawn again when the next one comes. */
export const useToday = () => useExpiry(DAY_MS - (Date.now() % DAY_MS));

export function DailyLink() {
  useToday();
  const { href, line } = todaysTry();
  return (
    <Link kind="daily-link" href={href}>
      <b class={href === "#/me" ? "done" : ""} aria-hidden="true">
        {new Date().getUTCDate()}
      </b>
      <span class="words">
        {phrase("Daily deal")}
        <small>{line}</small>
      </span>
      <Streak days={streak()} />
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

/** @param {{ ms: number | null }} props */
export function Stars({ ms }) {
  const won = starsFor(ms);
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

/**
 * Plain http has neither a share sheet nor the clipboard API. If even the old command fails, the text is shown.
 * @param {{ day: string, kind: string }} props
 */
export function ShareButton({ day, kind }) {
  /** @param {HTMLElement} button */
  async function share(button) {
    const { url, warning } = siteLink();
    const text = shareText(day, url);
    if (warning) toast(warning);
    /* eslint-disable floor/js -- Tested for. */
    if (navigator.share && inputKind() === "touch") {
      const failure = await navigator.share({ text }).catch((error) => error);
      // The player has closed the sheet, or it was open already.
      if (!failure || ["AbortError", "InvalidStateError"].includes(failure.name)) return;
    }
    /* eslint-enable floor/js */
    if (await copy(text, button)) return bubble(button, phrase("Copied. Paste it to a friend."));
    openDialog(() => (
      <Dialog title={phrase("Copy this to share it")}>
        <p class="to-copy">{text}</p>
      </Dialog>
    ));
  }
  return (
    <Button kind={kind} onClick={(event) => share(event.currentTarget)}>
      {phrase("Share")}
    </Button>
  );
}
