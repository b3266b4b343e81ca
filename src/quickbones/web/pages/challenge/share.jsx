/** Sending a result or a challenge to a friend. */

import { Button } from "../../kit/button.jsx";
import { copy } from "../../kit/clipboard.js";
import { Dialog } from "../../kit/dialog.jsx";
import { inputKind } from "../../kit/input.js";
import { prefs } from "../../kit/saved.js";
import { bubble, toast } from "../../kit/speak.js";
import { phrase } from "../../kit/wording.js";
import { challengeHash } from "../../state/address.js";
import { writeChallenge } from "../../state/challenge-link.js";
import { knownOf } from "../../state/challenges.js";
import { openDialog } from "../../state/dialogs.js";
import { lastingLink } from "../../state/links.js";
import { useAnyVisit } from "../table/use-visit.js";
import "./share.css";

/**
 * Plain http has neither a share sheet nor the clipboard API. If even the old command fails, the text is shown.
 * @param {string} text
 * @param {string} warning
 * @param {HTMLElement} button
 */
export async function share(text, warning, button) {
  if (warning) toast(warning);
  /* eslint-disable floor/js -- Tested for. */
  if (navigator.share && inputKind() === "touch") {
    const failure = await navigator.share({ text }).catch((error) => error);
    // The player has closed the sheet, or it was open already.
    if (!failure || ["AbortError", "InvalidStateError"].includes(failure.name)) return;
  }
  /* eslint-enable floor/js */
  if (await copy(text, button))
    return bubble(button, warning ? phrase("Copied") : phrase("Copied. Paste it to a friend."));
  openDialog(() => (
    <Dialog title={phrase("Copy this to share it")}>
      <p class="to-copy">{text}</p>
    </Dialog>
  ));
}

/**
 * It sends the player's first try at a deal, so it waits until that is known.
 * @param {{ game: import("../../types.js").Game, deal?: string, settings?: Record<string, string>, kind?: string }} props
 */
export function ChallengeButton({ game, deal = "", settings = {}, kind = "" }) {
  const [{ own: pace, rival }, visit] = [knownOf(game, deal), useAnyVisit()];
  /** @param {HTMLElement} button */
  function send(button) {
    if (!pace || !game.alone) return;
    const link = writeChallenge({ game: game.name, deal, settings, pace, name: prefs.name });
    const { url, warning } = lastingLink(challengeHash(link), visit?.state.room);
    const params = { game: game.title, result: game.alone.describe(pace) };
    const dare = rival
      ? phrase("Quickbones {game}: {result}. See who won!", params)
      : phrase("Quickbones {game}: {result}. Can you beat me?", params);
    share(`${dare}\n${url}`, warning, button);
  }
  return (
    <Button kind={kind} disabled={!pace} onClick={(event) => send(event.currentTarget)}>
      {rival ? phrase("Send it back") : phrase("Challenge")}
    </Button>
  );
}
