/** Beyond a side's edge of the table: who plays there, the rounds that they have won, and the floor. */

import { h, redraw, setText } from "../../../web/kit/dom.js";
import { tileBack, tileFace, wobble } from "../../../web/kit/tiles.js";
import { phrase } from "../../../web/kit/wording.js";
import { roleName } from "./prompts.js";

/** @import { Fall, ShoveTable, View } from "./types.js" */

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
  const element = h("div", `strip of-${players.length}`, plates, wins, floor);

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

const DRAWN_TILES = 40;

/** The tiles on the floor. They stay inside its own box, clear of the names. */
export function createHeap() {
  const pile = h("div", "pile");
  const element = h("div", { class: "heap", "aria-hidden": true }, pile);
  /** @type {Map<number, HTMLElement>} */
  const sprites = new Map();
  /** @type {Map<number, number>} By chain, how far along the floor it went over the edge, from 0 to 1. */
  const landings = new Map();

  return {
    element,
    pile,
    sprites,
    landings,
    /** @param {Fall[]} falls */
    draw(falls) {
      if (!falls.length) landings.clear();
      const tiles = falls
        .flatMap(({ chain, tiles }) => tiles.map((tile, index) => ({ tile, chain, offset: index - tiles.length / 2 })))
        .slice(-DRAWN_TILES);
      const drawn = new Set(tiles.map(({ tile }) => tile[0]));
      for (const [id, sprite] of sprites) if (!drawn.has(id) && sprites.delete(id)) sprite.remove();
      for (const { tile, chain, offset } of tiles.filter(({ tile }) => !sprites.has(tile[0]))) {
        const [id, a, b] = tile;
        const sprite = pile.appendChild(tileFace(a, b, "sprite"));
        const along = landings.get(chain) ?? Math.abs(wobble(chain));
        sprite.style.left = `clamp(0%, ${(along * 100).toFixed(1)}% + ${(offset + 0.5) * 1.1}em, 100%)`;
        sprite.style.rotate = `${Math.round(wobble(id + 0.25) * 40)}deg`;
        sprites.set(id, sprite);
      }
    },
  };
}
