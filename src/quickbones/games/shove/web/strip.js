/** Beyond a side's edge of the table: who plays there, the rounds that they have won, and the floor. */

import { h, redraw, setText } from "../../../web/kit/dom.js";
import { tileBack, tileFace } from "../../../web/kit/tiles.js";
import { phrase } from "../../../web/kit/wording.js";
import { roleName } from "./prompts.js";

/** @import { ShoveTable, View } from "./types.js" */

/**
 * @param {ShoveTable} table
 * @param {number} side
 * @param {HTMLElement} floor
 */
export function createStrip(table, side, floor) {
  const { options } = table;
  const players = options.sides
    .flatMap((each, seat) => (each === side ? seat : []))
    .map((seat) => {
      const holding = h("span", { class: "holding", "aria-hidden": true });
      const isHere = table.seats.includes(seat);
      const role = options.roles === "none" ? null : h("span", "role");
      const look = { class: "player", "--colour": table.colour(seat), "--letters": [...table.label(seat)].length };
      return {
        seat,
        holding,
        role,
        plate: h("span", look, h("span", "who", table.tag(seat), role), !isHere && holding),
      };
    });
  const wins = h("span", { class: options.wins > 5 ? "wins many" : "wins", role: "img" });
  const plates = h(
    "div",
    "players",
    players.map(({ plate }) => plate),
  );
  const team = options.teams && h("b", "team", phrase("Team {number}", { number: side + 1 }));
  const element = h("div", `strip of-${players.length}`, plates, h("div", "tally", team, wins), floor);

  return {
    element,
    wins,
    /** @param {number} seat */
    plateOf: (seat) => players.find((each) => each.seat === seat)?.plate,
    /** @param {View} view */
    draw(view) {
      const won = view.wins[side];
      wins.setAttribute("aria-label", phrase("{won} of {needed} rounds won", { won, needed: options.wins }));
      redraw(wins, won, () => Array.from({ length: options.wins }, (_, index) => h("i", index < won ? "on" : "")));
      for (const { seat, holding, role, plate } of players) {
        const { tiles, count, role: part = "player" } = view.hands[seat];
        plate.classList.toggle("to-play", view.turn === seat && !view.result);
        if (role) setText(role, roleName(part));
        redraw(holding, [tiles, count], () => {
          if (table.mode === "replay") return tiles.map(([, a, b]) => tileFace(a, b));
          return count > 0 && [tileBack(), count > 1 && h("small", {}, `×${count}`)];
        });
      }
    },
  };
}
