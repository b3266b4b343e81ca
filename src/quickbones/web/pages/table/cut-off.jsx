/** What a screen shows when its table has shut it out, or the link to the table is in trouble. */

import { isStatic } from "#edition";
import { Button } from "../../kit/button.jsx";
import { phrase } from "../../kit/wording.js";
import { JoinForm } from "../invite/join-form.jsx";
import { Trouble } from "../trouble.jsx";
import { useVisit } from "./use-visit.js";

/** @import { Visit, VisitState } from "../../state/visit.js" */

/** @param {{ as: Parameters<Visit["rejoin"]>[0], kind?: string, children: string }} props */
function Rejoin({ as, kind = "primary", children }) {
  const visit = useVisit();
  return (
    <Button kind={kind} onClick={() => visit.rejoin(as)}>
      {children}
    </Button>
  );
}

/** @param {{ why: import("../../types.js").Refusal }} props */
export function ShutOut({ why: { code, message } }) {
  const tried = useVisit().state.code;
  const ownWords = /** @type {Record<string, string>} */ ({
    unknown_token: phrase("You are no longer at this table."),
    removed: phrase("The host has removed you from this table. If they let you back, press “Try again”."),
  });
  const ways = () => {
    if (code === "no_table") return <JoinForm tried={tried} />;
    if (code === "unknown_token" || code === "moved") return <Rejoin as="afresh">{phrase("Join again")}</Rejoin>;
    if (code !== "replaced") return <Rejoin as="same">{phrase("Try again")}</Rejoin>;
    // The static site runs a table in one tab at a time, so two tabs cannot be two players.
    return (
      <>
        <Rejoin as="same">{phrase("Play here")}</Rejoin>
        {!isStatic && (
          <Rejoin as="someone_else" kind="">
            {phrase("Join as someone else")}
          </Rejoin>
        )}
      </>
    );
  };
  return <Trouble title={ownWords[code] ?? message}>{ways()}</Trouble>;
}

/** @param {VisitState} state */
function linkText({ link, linkHint, room }) {
  // A tunnel's link ends with the tunnel, and then no retry can work.
  if (link === "down" && room?.public_url && location.href.startsWith(room.public_url)) {
    return phrase("Connection lost. If this lasts, ask whether the link has changed.");
  }
  if (linkHint) return linkHint;
  if (link === "slow") return phrase("No answer from the server yet…");
  return link === "down" ? phrase("Connection lost. Trying again…") : "";
}

export function LinkTrouble() {
  const text = linkText(useVisit().state);
  return (
    <div class="offline" role="status" hidden={!text}>
      {text}
    </div>
  );
}
