/** Saving the engine's answers as files, and opening a record that was saved so. */

import { button, h } from "../kit/dom.js";
import { saveFile } from "../kit/files.js";
import { toast } from "../kit/speak.js";
import { phrase, worded } from "../kit/wording.js";
import { replayHash } from "../state/address.js";
import { engine } from "./engine.js";

/** The longest match that the options allow has a smaller record. */
const LARGEST_RECORD_BYTES = 20e6;

/**
 * @param {string} path
 * @param {Blob} [file]
 */
async function askOrTell(path, file) {
  const response = await engine.request(path, file);
  if (response.ok) return response;
  toast(worded((await response.json()).wording));
}

/** @param {string} path `matches/ID/record`. */
export function downloadLink(path) {
  const name = `quickbones-${path.split("/")[1]}.json`;
  /** @param {MouseEvent} event */
  const onclick = async (event) => {
    event.preventDefault();
    const response = await askOrTell(path);
    if (response) saveFile(await response.blob(), name);
  };
  return { href: location.href, onclick };
}

export function openRecordButton() {
  const onchange = async () => {
    const [file, from] = [picker.files?.[0], location.hash];
    if (!file) return;
    if (file.size > LARGEST_RECORD_BYTES) toast(phrase("That file is too large to be a game."));
    else {
      const response = await askOrTell("records", file).catch(() => toast(phrase("That file could not be read.")));
      if (response && location.hash === from) location.hash = replayHash((await response.json()).match);
    }
    picker.value = "";
  };
  const picker = h("input", { type: "file", accept: ".json,application/json", hidden: true, onchange });
  return h(
    "span",
    "stack",
    button("", phrase("Open a downloaded game"), () => picker.click()),
    picker,
  );
}
