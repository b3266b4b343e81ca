import { api } from "../../web/kit/api.js";
import { FileButton } from "../../web/kit/file-button.jsx";
import { toast } from "../../web/kit/speak.js";
import { phrase } from "../../web/kit/wording.js";
import { replayHash } from "../../web/state/address.js";

/** The longest match that the options allow has a smaller record. */
const LARGEST_RECORD_BYTES = 20e6;

/** @param {File} file */
async function open(file) {
  if (file.size > LARGEST_RECORD_BYTES) return toast(phrase("That file is too large to be a game."));
  const from = location.hash;
  const body = await file.arrayBuffer().catch(() => toast(phrase("That file could not be read.")));
  const answer =
    body && (await api("records", undefined, { body: new Blob([body]) }).catch(({ message }) => toast(message)));
  if (answer && location.hash === from) location.hash = replayHash(answer.match);
}

export function OpenRecord() {
  return <FileButton label={phrase("Open a downloaded game")} accept=".json,application/json" take={open} />;
}
