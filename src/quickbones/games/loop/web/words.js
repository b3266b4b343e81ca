/** What the board says, made from this table's options and this screen's seats, roles and input. It needs no DOM. */

import { counted, listed, phrase } from "../../../web/kit/wording.js";
import { optionFor, rolesAt } from "./state.js";

/** @import { Event, Seating, View } from "./types.js" */

/** @type {(table: Seating, seat: number) => boolean} */
export const isYou = ({ seats }, seat) => seats.length === 1 && seats[0] === seat;

/** @param {Seating["options"]} options */
export function whatLoopsAre({ sets }) {
  return sets > 1
    ? phrase("Spot a double, two twins, or a ring of tiles whose ends match.")
    : phrase("Spot a double, or a ring of tiles whose ends match.");
}

/** @param {Seating["options"]} options */
export function flipLimit({ flip_limit: isOn, top }) {
  return isOn && phrase("Only {count} tiles can be face up at once.", { count: top + 1 });
}

/**
 * @param {Seating} table
 * @param {(key: string) => string} keyLabel What is printed on a key.
 */
export function howToCall(table, keyLabel) {
  const { players, callKeys } = rolesAt(table);
  if (table.mode === "controller") return phrase("Watch the TV, press “Loop!”, then tap the tiles here.");
  if (players.length > 1 && table.input === "keys") {
    const keys = callKeys.map((key, index) =>
      phrase("{key} for {name}", { key: keyLabel(key), name: table.name(players[index]) }),
    );
    return phrase("Call with your own key, then click the tiles: {keys}.", { keys: listed(keys) });
  }
  if (players.length > 1) return phrase("Press your own “Loop!” button, then tap the tiles.");
  return table.input === "keys"
    ? phrase("Press Space to call “Loop!”, then click its tiles or type its numbers.")
    : phrase("Press “Loop!”, then tap its tiles.");
}

/**
 * @param {Seating} table
 * @param {(key: string) => string} keyLabel
 */
export function howToFlip(table, keyLabel) {
  return table.input === "keys"
    ? phrase("Press Flip, or {key}, to turn up a tile.", { key: keyLabel(rolesAt(table).flipKey) })
    : phrase("Press Flip to turn up a tile.");
}

/**
 * @param {Seating} table
 * @param {(key: string) => string} keyLabel
 * @returns {string[]} For the count-in.
 */
export function briefingFor(table, keyLabel) {
  const { options, facts } = table;
  const { players, flips, judges, flipper } = rolesAt(table);
  if (judges && !players.length) {
    const ruling = phrase("When two calls come together, you choose who was first.");
    return [phrase("You are the judge, and flip the tiles."), howToFlip(table, keyLabel), ruling];
  }
  const delay = players.length === 1 ? optionFor(options, "call_delay_ms", players[0]) : 0;
  const special = [
    flips && howToFlip(table, keyLabel),
    flipLimit(options),
    delay > 0 && phrase("Your calls count {seconds} s late.", { seconds: delay / 1000 }),
    options.last_loop_cap && phrase("The last loop scores {most} at most.", { most: facts.last_loop_score }),
    flipper >= 0 && !flips && phrase("{name} flips the tiles.", { name: table.name(flipper) }),
  ].filter(Boolean);
  const act = players.length ? howToCall(table, keyLabel) : phrase("The first to call “Loop!” must then build it.");
  return [whatLoopsAre(options), act, special.slice(0, 2).join(" ")].filter(Boolean);
}

/**
 * The line beside the tiles.
 * @param {Seating & { isLesson: boolean }} table
 * @param {{ view: View, news: string, remark: string }} state
 * @param {(key: string) => string} keyLabel
 */
export function statusText(table, { view, news, remark }, keyLabel) {
  const { build, dispute, ending } = view;
  const { players, flips, judges, flipper } = rolesAt(table);
  if (dispute?.closed) {
    return judges
      ? phrase("Too close! Who called first?")
      : phrase("Too close! {name} decides…", { name: table.name(flipper) });
  }
  if (remark || news) return remark || news;
  if (view.joining) {
    return view.joining.length ? phrase("Pick a tile that glows") : phrase("No loop is there yet. Press “Give up”.");
  }
  if (build && !isYou(table, build.seat)) return phrase("{name} called Loop!", { name: table.name(build.seat) });
  if (build && table.input === "keys") return phrase("Click your loop’s tiles, or type its numbers");
  if (build) return phrase("Tap the tiles of your loop");
  if (ending?.loops_left.length) return phrase("Time’s up. These loops were left.");
  if (ending) return phrase("No loops are left");
  if (!view.stock) return phrase("That was the last tile");
  if (view.is_full) return phrase("The table is full. A loop must be there!");
  if (flips && !view.tempo) return howToFlip(table, keyLabel);
  const mayCall = players.some((seat) => view.barred_until[seat] <= view.beats);
  if (view.taken || !mayCall || table.isLesson) return "";
  if (table.mode === "controller") return phrase("Watch the TV. See a loop? Call!");
  return table.options.sets > 1
    ? phrase("See a double, twins, or a ring? Call!")
    : phrase("See a double, or a ring of matching tiles? Call!");
}

/**
 * @param {Seating} table
 * @param {View["piles"][number]} pile
 */
export function tookText(table, { seat, tiles, score }) {
  const [params, you] = [{ name: table.name(seat), length: tiles.length, score }, isYou(table, seat)];
  if (tiles.length === 1) return you ? phrase("You took a double!") : phrase("{name} took a double!", params);
  if (score === tiles.length) {
    return you ? phrase("You took a loop of {length}!", params) : phrase("{name} took a loop of {length}!", params);
  }
  return you
    ? phrase("You took a loop of {length}, worth {score} as the last", params)
    : phrase("{name} took a loop of {length}, worth {score} as the last", params);
}

/**
 * @param {Seating} table
 * @param {Extract<Event, { type: "failed" }>} event
 */
export function failedText(table, { seat, reason, returned, barred }) {
  const [params, you] = [{ name: table.name(seat) }, isYou(table, seat)];
  const late = you ? phrase("You ran out of time.") : phrase("{name} ran out of time.", params);
  const gaveUp = you ? phrase("You gave up.") : phrase("{name} gave up.", params);
  const sentences = [
    reason === "time" ? late : gaveUp,
    returned && counted("{count} tile goes back.", "{count} tiles go back.", returned),
    barred && counted("Out for {count} beat.", "Out for {count} beats.", barred),
  ];
  return sentences.filter(Boolean).join(" ");
}

/**
 * For a screen whose call was before the judge, and lost.
 * @param {Seating} table
 * @param {View["dispute"] | undefined} dispute As it stood.
 * @param {number} winner
 * @param {number} now
 */
export function overruledText(table, dispute, winner, now) {
  const { seats } = table;
  if (!dispute?.closed || seats.includes(winner) || !dispute.shouts.some(({ seat }) => seats.includes(seat))) return "";
  const params = { judge: table.name(table.options.seats), name: table.name(winner) };
  return now >= dispute.deadline
    ? phrase("No ruling came, and {name} was first. You lose nothing.", params)
    : phrase("{judge} gave the call to {name}. You lose nothing.", params);
}
