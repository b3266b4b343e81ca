/** What Shove says of the table, on screen and to screen readers. */

import { counted, phrase } from "../../../web/kit/wording.js";

/** @import { Chain, Event, Round, ShoveTable, View } from "./types.js" */

/** @param {Pick<ShoveTable, "options" | "seats" | "name">} table */
export function createWords({ options, seats, name: nameOf }) {
  const hasOneSide = new Set(seats.map((seat) => options.sides[seat])).size === 1;
  const isOurs = (/** @type {number} */ side) => hasOneSide && options.sides[seats[0]] === side;
  const isYou = (/** @type {number} */ seat) => seats.length === 1 && seats[0] === seat;
  /** @param {number} side */
  const sideName = (side) => (options.teams ? phrase("Team {number}", { number: side + 1 }) : nameOf(side));

  /** @param {Round} result */
  function round({ side, how }) {
    if (side === null) return phrase("Out of tiles: this round doesn’t count");
    const name = sideName(side);
    if (how === "longest") {
      if (!isOurs(side)) return phrase("{name} wins the round on the longest chain", { name });
      return options.teams
        ? phrase("Your team wins the round on the longest chain")
        : phrase("You win the round on the longest chain");
    }
    if (!isOurs(side)) return phrase("{name} wins the round!", { name });
    return options.teams ? phrase("Your team wins the round!") : phrase("You win the round!");
  }

  /** @param {Chain[]} chains */
  function oneShort(chains) {
    const sides = new Set(chains.flatMap(({ side, tiles }) => (tiles.length === options.goals[side] - 1 ? side : [])));
    const rivals = [...sides].filter((side) => !isOurs(side));
    if (!options.warnings) return "";
    if (sides.size > 1) {
      return counted("{count} side is one tile from winning!", "{count} sides are one tile from winning!", sides.size);
    }
    if (rivals.length) return phrase("{name} is one tile from winning!", { name: sideName(rivals[0]) });
    return sides.size ? phrase("You are one tile from winning!") : "";
  }

  function goal() {
    if (new Set(options.goals).size === 1) return phrase("First chain of {goal} wins", { goal: options.goals[0] });
    if (hasOneSide) return phrase("You need a chain of {goal}", { goal: options.goals[options.sides[seats[0]]] });
    return phrase("Each side has its own goal");
  }

  /**
   * @param {number} seat
   * @param {number} length
   * @param {number} number
   */
  function laid(seat, length, number) {
    const name = nameOf(seat);
    if (length > 1) {
      return isYou(seat)
        ? phrase("You built a chain to {length}, {number} live.", { length, number })
        : phrase("{name} built a chain to {length}, {number} live.", { name, length, number });
    }
    return isYou(seat)
      ? phrase("You started a chain, {number} live.", { number })
      : phrase("{name} started a chain, {number} live.", { name, number });
  }

  return {
    isOurs,
    round,
    /** @param {number} side */
    chainsOf: (side) => (isOurs(side) ? phrase("Your chains") : phrase("{name}’s chains", { name: sideName(side) })),
    /**
     * An end's accessible name.
     * @param {Chain} chain
     * @param {number} end
     * @param {{ awaitsPartner: boolean, fits: boolean, keys: string[] }} marks
     */
    end({ side, tiles, ends }, end, { awaitsPartner, fits, keys }) {
      const [{ block, number }, name] = [ends[end], sideName(side)];
      const chain = isOurs(side)
        ? counted("Your chain of {count} tile", "Your chain of {count} tiles", tiles.length)
        : counted("{name}’s chain of {count} tile", "{name}’s chain of {count} tiles", tiles.length, { name });
      const live = awaitsPartner
        ? phrase("live {number}, for your partner", { number })
        : phrase("live {number}", { number });
      const key = keys.length ? phrase("key {key}", { key: keys.join(" ") }) : [];
      return [chain, block ? phrase("blocked") : live, fits ? phrase("your tile fits") : [], key].flat().join(", ");
    },
    /** @param {View} view What the middle of the table says when there is no news. */
    standing({ result, turn, box, chains }) {
      if (result) return round(result);
      if (turn != null) return isYou(turn) ? phrase("Your turn") : phrase("{name}’s turn", { name: nameOf(turn) });
      const left = counted("{count} tile in the box", "{count} tiles in the box", box);
      return oneShort(chains) || (box ? (seats.length || !chains.length ? goal() : left) : phrase("The box is empty"));
    },
    /**
     * @param {Event} event
     * @param {View} view
     */
    event(event, view) {
      if (event.type === "dealt") return phrase("Round {number}. Go!", { number: event.round + 1 });
      if (event.type === "decided") {
        return [round(event.result), phrase("The score is {score}.", { score: view.wins.join("–") })].join(" ");
      }
      if (event.type === "race") return "";
      const name = nameOf(event.seat);
      if (event.type === "shoved") {
        const { length } = event.fall;
        return isYou(event.seat)
          ? phrase("You shoved a chain of {length}!", { length })
          : phrase("{name} shoved a chain of {length}!", { name, length });
      }
      if (event.type === "blocked") {
        return isYou(event.seat) ? phrase("You blocked one end") : phrase("{name} blocked one end", { name });
      }
      if (event.type !== "started" && event.type !== "extended") return "";
      const [, a, b] = event.tile;
      if (event.type === "started" && event.forced) return phrase("Time’s up: {a}-{b} starts a chain", { a, b });
      return laid(event.seat, view.chains.find(({ id }) => id === event.chain)?.tiles.length ?? 1, b);
    },
  };
}
