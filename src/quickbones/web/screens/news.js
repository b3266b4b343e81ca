/** News of the table, for someone who is reading a review. */

import { button, h, redraw } from "../kit/dom.js";
import { settle } from "../kit/settle.js";
import { note, tone } from "../kit/sound.js";
import { phrase } from "../kit/wording.js";
import { requestsToAnswer } from "../state/people.js";

/** @import { Visit } from "../state/visit.js" */

/**
 * The reader is never thrown out, so they are told when the table wants them. Nobody is at a TV to be told.
 * @param {AbortSignal} signal
 * @param {Visit} visit
 * @param {() => void} back
 */
export function tableNews(signal, visit, back) {
  const element = h("div", { class: "table-news", role: "alert" });
  const wasOver = visit.state.room?.night.is_finished ?? true;
  const news = () => {
    const { room, shutOut } = visit.state;
    if (!room) return shutOut?.message ?? "";
    if (!room.match || room.match.outcome) {
      if (room.night.is_finished && !wasOver) return phrase("The night is over.");
      return requestsToAnswer(room, visit.self)[0]?.brief ?? "";
    }
    return visit.self.chairs.length
      ? phrase("A new game has started, and you are in it.")
      : phrase("A new game has started.");
  };
  const draw = () => {
    const { room } = visit.state;
    if (room?.match && !room.match.outcome && visit.self.role === "tv") back();
    const text = news();
    const changed = redraw(element, text, () => {
      if (!text) return [];
      tone(note(10), { length: 0.4, volume: 0.2 });
      return [h("p", {}, text), button("primary", phrase("Go to the table"), back)];
    });
    if (changed) settle(element);
  };
  visit.listen(signal, { change: draw });
  draw();
  return element;
}
