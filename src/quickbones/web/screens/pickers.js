/** One tap for an emblem, and one for a level. */

import { button, h, redraw } from "../kit/dom.js";
import { avatar, emblemNames } from "../kit/looks.js";
import { setPrefs } from "../kit/saved.js";
import { phrase } from "../kit/wording.js";
import { LEVELS } from "../state/night.js";

/** @import { PersonInfo } from "../protocol.js" */
/** @import { Visit } from "../state/visit.js" */

/**
 * @param {AbortSignal} signal
 * @param {Visit} visit
 * @param {number} id
 */
export function emblemPicker(signal, visit, id) {
  const element = h("div", { class: "emblems", role: "group", "aria-label": phrase("Emblem") });
  /** @param {number} emblem */
  const choose = (emblem) => {
    if (visit.self.person?.id === id) setPrefs({ emblem });
    visit.ask({ type: "edit_seat", id, emblem });
  };
  visit.follow(signal, () => {
    const look = visit.room.people.find((each) => each.id === id)?.look;
    if (!look) return;
    redraw(element, look, () =>
      emblemNames().map((name, emblem) =>
        button("", avatar({ look: { ...look, emblem }, bot: null }), () => choose(emblem), {
          "aria-label": name,
          "aria-pressed": emblem === look.emblem,
          "data-key": `emblem-${emblem}`,
        }),
      ),
    );
  });
  return element;
}

/**
 * @param {Visit} visit
 * @param {Pick<PersonInfo, "id" | "name" | "level">} person
 */
export function levelPicker(visit, { id, name, level: chosen }) {
  const levels = /** @type {PersonInfo["level"][]} */ (Object.keys(LEVELS));
  return h(
    "div",
    { class: "tabs", role: "group", "aria-label": phrase("How {name} plays", { name }) },
    levels.map((level) =>
      button("", LEVELS[level](), () => visit.ask({ type: "edit_seat", id, level }), {
        "aria-pressed": level === chosen,
        "data-key": `${level}-${id}`,
      }),
    ),
  );
}
