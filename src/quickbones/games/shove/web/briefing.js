/** The count-in's three sentences, for this table and this seat. */

import { keyLabel } from "../../../web/kit/input.js";
import { counted, phrase } from "../../../web/kit/wording.js";
import { isLearner } from "../../../web/state/situation.js";
import { keysFor } from "./keys.js";

/** @import { ShoveSituation } from "./types.js" */

/** @param {ShoveSituation} situation */
export function briefing(situation) {
  const { options, seats } = situation;
  const role = seats.length === 1 ? situation.view?.hands[seats[0]].role : undefined;
  const lays = role !== "grabber" && role !== "heckler";
  const lines = [
    goalText(situation),
    seats.some((seat) => isLearner(options, seat)) && phrase("The ends that your tile fits will glow."),
    roleText(options.roles, role),
    options.across && phrase("Chains grow at both ends. Block both ends of theirs to topple it."),
    options.relay && phrase("You may build only on a tile that a teammate laid."),
    options.turns && phrase("Take turns: one draw and one play each."),
    lays && !options.across && phrase("Match your own live end to grow it, or theirs to shove it off."),
    options.open_draw && role !== "placer" && phrase("The box is face up: pick the tile that you want."),
    options.hand > 1 &&
      counted(
        "You hold {count} tile. Play one, then draw one.",
        "You hold {count} tiles. Play one, then draw one.",
        options.hand,
      ),
    options.dry === "longest" && phrase("If the tiles run out, the longest chain wins."),
    inputText(situation),
  ];
  return lines.flatMap((line) => line || []).slice(0, 3);
}

/** @param {ShoveSituation} situation */
export function goalText({ options: { goals, sides, teams }, seats }) {
  const [goal, ...others] = new Set(seats.length ? seats.map((seat) => goals[sides[seat]]) : goals);
  if (others.length) return phrase("Each side races to its own length of chain.");
  if (!seats.length) return phrase("The first chain of {goal} wins the round.", { goal });
  return teams
    ? phrase("Build a chain of {goal} with your team.", { goal })
    : phrase("Build a chain of {goal}.", { goal });
}

/**
 * @param {string} roles
 * @param {string | undefined} role Undefined for a plain player, and for a screen that has no one role.
 */
export function roleText(roles, role) {
  if (role === "grabber") return phrase("You are the grabber: draw tiles, and pass them to your partner.");
  if (role === "placer") return phrase("You are the placer: take the tiles that your partner passes, and play them.");
  if (role === "heckler") return phrase("You are the heckler: put the other team off while your partner plays.");
  if (roles === "grabber") return phrase("One partner draws and passes, and the other places.");
  return roles === "heckler" ? phrase("One partner plays, and the other heckles.") : "";
}

/** @param {ShoveSituation} situation */
function inputText({ options, seats, input, name }) {
  if (!seats.length || options.roles !== "none") return "";
  if (seats.length === 1) {
    return options.turns ? "" : phrase("There are no turns: draw and play as fast as you can.");
  }
  if (input === "touch") return options.turns ? "" : phrase("Drag your tile to a chain to play it.");
  const [first, second] = [0, 1].map((index) => keyLabel(keysFor(2, index)?.draw ?? ""));
  const names = { one: name(seats[0]), other: name(seats[1]) };
  return phrase("{one} draws with {first}, and {other} with {second}.", { ...names, first, second });
}
