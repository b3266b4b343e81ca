/** The form that takes a table's code. */

import { useState } from "preact/hooks";
import { isStatic } from "#edition";
import { Button } from "../../kit/button.jsx";
import { counted, phrase } from "../../kit/wording.js";
import { readInvitation, tableHash } from "../../state/address.js";
import { catalogue } from "../../state/games.js";
import { Trouble } from "../trouble.jsx";
import { ServerHint } from "./server-hint.jsx";
import "./invite.css";

export function codeHint() {
  return counted(
    "A table’s code has {count} letter. Type it, or paste the whole link.",
    "A table’s code has {count} letters. Type it, or paste the whole link.",
    catalogue.code_length,
  );
}

export function BadCode() {
  return (
    <Trouble title={codeHint()}>
      <JoinForm />
    </Trouble>
  );
}

/** @param {{ tried?: string }} props */
export function JoinForm({ tried = "" }) {
  const [typed, setTyped] = useState(tried);
  const [isWrong, setWrong] = useState(false);
  if (isStatic) return <ServerHint />;
  /** @param {Event} event */
  const join = (event) => {
    event.preventDefault();
    const table = readInvitation(typed, catalogue.code_length);
    setWrong(!table);
    if (table) location.hash = tableHash(table);
  };
  return (
    <form class="join" onSubmit={join}>
      <label for="code">{phrase("Got a code?")}</label>
      <input
        type="text"
        id="code"
        value={typed}
        onInput={(event) => setTyped(event.currentTarget.value)}
        required
        autocomplete="off"
        autocapitalize="characters"
        spellcheck={false}
        placeholder={phrase("CODE")}
        aria-describedby={isWrong ? "code-hint" : undefined}
      />
      <Button type="submit">{phrase("Join")}</Button>
      {isWrong && (
        <p class="problem" id="code-hint" role="alert" ref={scrollTo}>
          {codeHint()}
        </p>
      )}
    </form>
  );
}

/** @param {Element | null} element */
const scrollTo = (element) => element?.scrollIntoView({ block: "nearest" });
