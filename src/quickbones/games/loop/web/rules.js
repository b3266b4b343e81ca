/** What the help says, made from this table's options and this screen's seats, roles and input. It needs no DOM. */

import { counted, phrase } from "../../../web/kit/wording.js";
import { isLearner } from "../../../web/state/situation.js";
import { optionFor, rolesAt } from "./state.js";
import { flipLimit, howToCall, howToFlip, whatLoopsAre } from "./words.js";

/** @import { Options, Seating } from "./types.js" */
/** @typedef {{ title: string, sentences: (string | false)[], pictures?: [caption: string, tiles: string][] }} Section */
/** @typedef {(key: string) => string} KeyLabel */

/**
 * @param {Options} options Pictures show only tiles that are in this set.
 * @returns {Section[]}
 */
function loops(options) {
  const { top, sets } = options;
  const [a, b, c] = [top - 2, top - 1, top];
  /** @type {Section["pictures"] & {}} */
  const are = [
    [phrase("A double"), "3-3"],
    [phrase("A ring of three"), `${a}-${b} ${b}-${c} ${c}-${a}`],
    top > 3
      ? [phrase("A ring of five"), `1-0 0-${a} ${a}-${c} ${c}-${b} ${b}-1`]
      : [phrase("A ring of four"), "0-1 1-2 2-3 3-0"],
  ];
  if (sets > 1) are.splice(1, 0, [phrase("Twins"), `${a}-${c} ${c}-${a}`]);
  const twice = (/** @type {number} */ number) => phrase("Not a loop: {number} is used twice", { number });
  /** @type {Section["pictures"] & {}} */
  const areNot = [[twice(b), `${a}-${b} ${b}-${b} ${b}-${c} ${c}-${a}`]];
  if (top > 3) areNot.push([twice(a), `${a}-1 1-0 0-${a} ${a}-${b} ${b}-${c} ${c}-${a}`]);
  const once = phrase("No number may stand at two joins, so a double is never part of a ring.");
  return [
    { title: phrase("Spot a loop"), sentences: [whatLoopsAre(options)], pictures: are },
    { title: phrase("Each number once"), sentences: [once], pictures: areNot },
  ];
}

/** @type {(table: Seating, keyLabel: KeyLabel) => Section} */
function flipping(table, keyLabel) {
  const { options, facts } = table;
  const { flips, flipper } = rolesAt(table);
  if (flipper < 0) {
    const beat = phrase("A tile turns up every {seconds} s.", { seconds: options.beat_ms / 1000 });
    return { title: phrase("The beat"), sentences: [beat, flipLimit(options)] };
  }
  const name = table.name(flipper) || phrase("The Flipper");
  const isJudged = options.flipper === "judge";
  const ruling = { name, seconds: facts.ruling_ms / 1000 };
  const idle = { seconds: options.quiet_ms / 1000 };
  const yours = [
    howToFlip(table, keyLabel),
    flipLimit(options),
    phrase("Or pick a beat from the list. After {seconds} s with no flip, the computer takes over.", idle),
    isJudged && phrase("When calls come together, you have {seconds} s to choose who was first.", ruling),
  ];
  const theirs = [
    isJudged
      ? phrase("{name} flips the tiles, and chooses between calls that come together.", ruling)
      : phrase("{name} flips the tiles and plays too, but sees each tile when you do.", ruling),
  ];
  if (!flips) return { title: phrase("The Flipper"), sentences: [...theirs, flipLimit(options)] };
  return { title: isJudged ? phrase("You are the judge") : phrase("You flip the tiles"), sentences: yours };
}

/** @type {(table: Seating, keyLabel: KeyLabel) => Section[]} */
function calling(table, keyLabel) {
  const { options, facts } = table;
  const { players } = rolesAt(table);
  const [clock, delay] =
    players.length === 1
      ? [optionFor(options, "build_ms", players[0]), optionFor(options, "call_delay_ms", players[0])]
      : [options.build_ms, 0];
  const hasLearner = players.some((seat) => isLearner(options, seat));
  const times = { seconds: clock / 1000, more: facts.growth_ms / 1000, cost: facts.bounce_ms / 1000 };
  const proof = [
    players.length ? howToCall(table, keyLabel) : phrase("The first to call “Loop!” must then build it."),
    phrase("The flipping stops, and the caller has {seconds} s, plus {more} s each time the ring grows.", times),
    phrase("Each tile must match an end. Any loop will do, and it becomes one of the caller’s piles."),
    hasLearner && phrase("After a Learner calls, the tiles that can join their ring glow."),
    delay > 0 && phrase("Your calls count {seconds} s late.", { seconds: delay / 1000 }),
    players.length !== 1 &&
      Object.keys(options.handicaps).length > 0 &&
      phrase("A handicap shows under its player’s name."),
  ];
  const cost = [
    phrase("A caller who gives up or runs out of time puts their smallest pile back among the face-down tiles."),
    options.lockout_beats > 0 &&
      counted(
        "They sit out {count} beat, and longer each time.",
        "They sit out {count} beats, and longer each time.",
        options.lockout_beats,
      ),
    options.lockout_beats > 0 && hasLearner && phrase("A Learner’s wait never grows."),
    phrase("A tile that does not fit costs {cost} s.", times),
    options.seats > 1 && phrase("Losing a race to call costs nothing."),
  ];
  return [
    { title: phrase("Call, then prove it"), sentences: proof },
    { title: phrase("A wrong call costs"), sentences: cost },
  ];
}

/** @type {(table: Seating) => Section} */
function winning({ options, facts }) {
  const quiet = { seconds: options.quiet_ms / 1000 };
  const end = phrase(
    "After the last tile, the game ends when no loop is left, or none is taken for {seconds} s.",
    quiet,
  );
  if (options.seats === 1 && options.flipper !== "judge") {
    return { title: phrase("Beat your best time"), sentences: [end] };
  }
  if (!options.last_loop_cap) {
    return { title: phrase("Most tiles wins"), sentences: [phrase("Long loops are worth the look."), end] };
  }
  const most = facts.last_loop_score;
  const cap = phrase("Each tile is a point, but the loop that takes the last tiles scores {most} at most.", { most });
  return { title: phrase("Most points wins"), sentences: [cap, end] };
}

/** @type {(table: Seating, keyLabel: KeyLabel) => Section[]} A judge's own job comes first. */
export function rulesFor(table, keyLabel) {
  const [kinds, flips, calls] = [loops(table.options), flipping(table, keyLabel), calling(table, keyLabel)];
  return [...(rolesAt(table).judges ? [flips, ...kinds, ...calls] : [...kinds, ...calls, flips]), winning(table)];
}

/** @type {(table: Seating, keyLabel: KeyLabel) => [keys: string, does: string][]} */
export function keysFor(table, keyLabel) {
  const { players, flips, judges, callKeys, flipKey } = rolesAt(table);
  const { top } = table.options;
  /** @type {[string, string][]} */
  const keys = [];
  if (table.input !== "keys") return keys;
  if (players.length) {
    callKeys.forEach((key, index) => {
      const name = table.name(players[index]);
      keys.push([keyLabel(key), players.length > 1 ? phrase("Call for {name}", { name }) : phrase("Call")]);
    });
    keys.push(["1 2 3 1", phrase("Type the way round your loop. A double is 3 3.")]);
    if (top > 9)
      keys.push([
        `1 ${keyLabel("Space")}`,
        phrase("A 1 waits a moment, since it may begin {top}. Space ends it.", { top }),
      ]);
    keys.push(["⌫", phrase("Undo")], [keyLabel("Escape"), phrase("Give up")]);
  }
  if (flips) keys.push([keyLabel(flipKey), phrase("Flip")]);
  if (judges) keys.push(["1 – 4", phrase("Choose who was first")]);
  return keys;
}
