/** The door of a table that wants to know who a newcomer is: it is locked, or some of its people are away. */

import { Button, Link } from "../../kit/button.jsx";
import { tellOf } from "../../kit/speak.js";
import { Tile } from "../../kit/tile.jsx";
import { phrase } from "../../kit/wording.js";
import { asOwner, ownerKey } from "../../state/owner-key.js";
import { FaceButtons } from "../people/faces.jsx";
import { OwnName } from "../people/name.jsx";
import { useVisit } from "../table/use-visit.js";
import "./door.css";

/** @import { Door as DoorInfo } from "../../protocol.js" */

/** @param {DoorInfo} door */
function heading({ knock, refused, locked, has_host: hasHost }) {
  if (knock)
    return hasHost ? phrase("Asking the host…") : phrase("No host is here yet. The server’s owner can let you in.");
  if (refused) return phrase("The host said no.");
  return locked ? phrase("This table is locked.") : phrase("Who are you?");
}

/** @param {{ door: DoorInfo }} props */
export function Door({ door }) {
  const visit = useVisit();
  const { knock, locked, people } = door;
  const asNew = () => visit.knock(null);
  const letIn = () => asOwner("PUT", `tables/${visit.state.code}/knocks/${knock}`).catch(tellOf);
  return (
    <div class="trouble door">
      <Tile a={0} b={0} />
      <h1 aria-live="polite">{heading(door)}</h1>
      <div class="stack">
        {knock !== null && Boolean(ownerKey()) && (
          <Button kind="primary" onClick={letIn}>
            {phrase("Let me in: I run this server")}
          </Button>
        )}
        {/* First, so that a newcomer to a big club need not scroll past its members. */}
        {!locked && (
          <Button kind={knock ? "" : "primary"} icon="plus" onClick={asNew}>
            {phrase("I’m new")}
          </Button>
        )}
        {!knock && <FaceButtons people={people} choose={(id) => visit.knock(id)} />}
        {!knock && locked && visit.state.role !== "tv" && <OwnName placeholder={phrase("Your name")} entered={asNew} />}
        {!knock && locked && (
          <Button kind="primary" onClick={asNew}>
            {phrase("Knock")}
          </Button>
        )}
      </div>
      <Link kind="plain" href="./">
        {phrase("Home")}
      </Link>
    </div>
  );
}
