/** The door of a table that wants to know who a newcomer is: it is locked, or some of its people are away. */

import { button, h, redraw } from "../kit/dom.js";
import { avatar } from "../kit/looks.js";
import { settle } from "../kit/settle.js";
import { toast } from "../kit/speak.js";
import { tileFace } from "../kit/tiles.js";
import { phrase } from "../kit/wording.js";
import { ownerKey } from "../state/owner-key.js";
import { ownNameField } from "./name.js";
import { asOwner } from "./owner/requests.js";

/** @import { Door } from "../protocol.js" */
/** @import { Visit } from "../state/visit.js" */

/**
 * @param {AbortSignal} signal
 * @param {Visit} visit
 */
export function doorScreen(signal, visit) {
  const [title, ways] = [h("h1", { "aria-live": "polite" }), h("div", "stack")];
  const draw = () => {
    const { door } = visit.state;
    if (!door) return;
    const hadWays = ways.hasChildNodes();
    const build = () => (door.knock ? whileWaiting(visit, door) : choices(signal, visit, door));
    redraw(title, heading(door), () => heading(door));
    if (redraw(ways, [door.knock, door.locked, door.people], build) && hadWays) settle(ways);
  };
  visit.listen(signal, { change: draw });
  draw();
  return h(
    "div",
    "trouble door",
    tileFace(0, 0),
    title,
    ways,
    h("a", { class: "button plain", href: "./" }, phrase("Home")),
  );
}

/** @param {Door} door */
function heading({ knock, refused, locked, has_host: hasHost }) {
  if (knock)
    return hasHost ? phrase("Asking the host…") : phrase("No host is here yet. The server’s owner can let you in.");
  if (refused) return phrase("The host said no.");
  return locked ? phrase("This table is locked.") : phrase("Who are you?");
}

/**
 * @param {AbortSignal} signal
 * @param {Visit} visit
 * @param {Door} door
 */
function choices(signal, visit, { people, locked }) {
  const known = people.map((who) => button("", [avatar(who), h("bdi", {}, who.name)], () => visit.knock(who.id)));
  const faces = known.length > 0 && h("div", "faces", known);
  // First, so that a newcomer to a big club need not scroll past its members.
  if (!locked) return [button("primary", phrase("I’m new"), () => visit.knock(null)), faces];
  const field = visit.state.role === "tv" ? null : ownNameField(signal);
  const knock = () => {
    field?.blur();
    visit.knock(null);
  };
  field?.setAttribute("placeholder", phrase("Your name"));
  field?.addEventListener("keydown", ({ key, isComposing }) => key === "Enter" && !isComposing && knock());
  return [faces, field, button("primary", phrase("Knock"), knock)];
}

/**
 * @param {Visit} visit
 * @param {Door} door
 */
function whileWaiting(visit, { knock, locked }) {
  const letIn = () =>
    asOwner("PUT", `tables/${visit.state.code}/knocks/${knock}`).catch((error) => toast(error.message));
  return [
    Boolean(ownerKey()) && button("primary", phrase("Let me in: I run this server"), letIn),
    !locked && button("", phrase("I’m new"), () => visit.knock(null)),
  ];
}
