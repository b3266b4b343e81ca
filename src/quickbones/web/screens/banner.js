/** In a match, whatever needs this player's decision waits in the top bar, where it interrupts nothing. */

import { gameNamed } from "../games.js";
import { button, h, redraw } from "../kit/dom.js";
import { settle } from "../kit/settle.js";
import { announce } from "../kit/speak.js";
import { phrase } from "../kit/wording.js";
import { isUnattended, requestsToAnswer } from "../state/people.js";

/**
 * @param {HTMLElement} banner
 * @param {import("../state/visit.js").Visit} visit
 * @param {import("../protocol.js").MatchInfo} match
 * @param {() => void} openPeople
 * @returns {boolean} Whether it has anything to ask.
 */
export function drawBanner(banner, visit, { game, players, outcome }, openPeople) {
  const { room, self } = visit;
  const [request] = requestsToAnswer(room, self);
  const mayStandIn = !outcome && gameNamed(game).bots.length > 0 && self.may("seat_stand_in");
  const seat = mayStandIn ? players.findIndex(isUnattended) : -1;
  const name = players[seat]?.name;
  const changed = redraw(banner, [request?.brief, seat, name], () => {
    if (request) {
      announce(request.text);
      return button("primary", h("span", {}, request.brief), openPeople);
    }
    const standIn = () => visit.ask({ type: "stand_in", seat });
    return seat >= 0 && button("", h("span", {}, phrase("Let a bot play for {name}", { name })), standIn);
  });
  if (changed) settle(banner);
  return Boolean(request) || seat >= 0;
}
