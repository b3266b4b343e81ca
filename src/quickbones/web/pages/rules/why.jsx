/** The way into a game's explanation, from its rules, its result and its review. */

import { Button } from "../../kit/button.jsx";
import { Dialog } from "../../kit/dialog.jsx";
import { later } from "../../kit/later.jsx";
import { phrase } from "../../kit/wording.js";
import { openDialog } from "../../state/dialogs.js";

const Explanation = later("Explanation");

/** @param {{ game: import("../../types.js").Game, kind?: string }} props */
export function WhyButton({ game, kind = "" }) {
  if (!game.help.isExplained) return null;
  const draw = () => (
    <Dialog title={phrase("Why it works")} kind="full">
      <Explanation game={game} />
    </Dialog>
  );
  return (
    <Button kind={`why ${kind}`} icon="loop" aria-label={phrase("Why it works")} onClick={() => openDialog(draw)}>
      <span>{phrase("Why it works")}</span>
    </Button>
  );
}
