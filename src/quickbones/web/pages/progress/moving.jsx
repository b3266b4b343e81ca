/** Saving progress as a file, and adding one from another device. */

import { useState } from "preact/hooks";
import { edition, isStatic } from "#edition";
import { Button } from "../../kit/button.jsx";
import { FileButton } from "../../kit/file-button.jsx";
import { saveFile } from "../../kit/files.js";
import { emblemNames } from "../../kit/looks.js";
import { hasUnstored, prefs } from "../../kit/saved.js";
import { phrase } from "../../kit/wording.js";
import { dayAt } from "../../state/days.js";
import { catalogue, games } from "../../state/games.js";
import { addProgressFile, progressFile } from "../../state/progress-file.js";

const here = () => ({ games, isStatic, nameLength: catalogue.name_length, emblems: emblemNames().length });

function download() {
  saveFile(new Blob([progressFile(here())], { type: "application/json" }), `quickbones-progress-${dayAt()}.json`);
}

/** @param {File} file */
async function add(file) {
  const { name, isKept } = await addProgressFile(file, here());
  if (!isKept) throw new Error(phrase("Added, but this browser will not store it. Keep the file."));
  if (!name) return phrase("Added to your progress.");
  return name === prefs.name
    ? phrase("Added to your progress. Welcome back, {name}!", { name })
    : phrase("Added to your progress. You are still {name} here.", { name: prefs.name });
}

export function Moving() {
  const [answer, setAnswer] = useState(/** @type {string | Error} */ (""));
  const warning =
    hasUnstored() && new Error(phrase("This browser is not storing your progress. Save a file before you go."));
  const news = answer || warning;
  return (
    <>
      <p class="muted">
        {phrase("Your name, games and progress live in this browser. A file carries them to another.")}
      </p>
      {navigator.vendor.startsWith("Apple") && (
        <p class="muted">
          {phrase("Safari may erase them after a week with no visit, and a home-screen app starts empty.")}
        </p>
      )}
      <div class="row filled">
        <Button icon="download" onClick={download}>
          {phrase("Save a file")}
        </Button>
        <FileButton icon="plus" label={phrase("Add a file")} take={(file) => add(file).then(setAnswer, setAnswer)} />
        {edition.OpenRecord && <edition.OpenRecord />}
      </div>
      <p
        class={news instanceof Error ? "news-of-file refused" : "news-of-file"}
        role="status"
        ref={(element) => void (answer && element?.scrollIntoView({ block: "nearest" }))}
      >
        {news instanceof Error ? news.message : news}
      </p>
    </>
  );
}
