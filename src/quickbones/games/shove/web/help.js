/** The rules of one table of Shove, for one seat and its way of pressing things. */

import { h } from "../../../web/kit/dom.js";
import { keyTable, picture, rule } from "../../../web/kit/explain.js";
import { keyLabel } from "../../../web/kit/input.js";
import { duration } from "../../../web/kit/speak.js";
import { tileFace } from "../../../web/kit/tiles.js";
import { counted, phrase } from "../../../web/kit/wording.js";
import { goalText, roleText } from "./briefing.js";
import { keysFor } from "./keys.js";

export { example } from "./example.js";

/** @import { ShoveSituation } from "./types.js" */

/** @param {(string | false)[]} sentences */
const text = (...sentences) => sentences.filter(Boolean).join(" ");

/** @param {ShoveSituation} situation */
export function rules(situation) {
  return h(
    "div",
    "shove-rules",
    rule(phrase("The goal"), goal(situation)),
    situation.options.teams && rule(phrase("Your team"), team(situation)),
    rule(phrase("Draw, play, repeat"), drawing(situation)),
    plays(situation),
    rule(phrase("Look before you play"), guards(situation)),
    situation.input === "keys" && situation.seats.length > 0 && keyTable(keys(situation)),
    h(
      "p",
      "muted",
      phrase(
        "Shove is our name for a game that was posted at grassrootsgamer.com. We do not know its title or its author.",
      ),
    ),
  );
}

/** @param {ShoveSituation} situation */
function goal(situation) {
  const { options, seats, name: nameOf } = situation;
  const own = seats.length === 1 ? options.sides[seats[0]] : -1;
  const handicaps = options.goals.map((goal, side) => {
    if (new Set(options.goals).size === 1 || side === own) return false;
    const number = side + 1;
    const name = options.teams
      ? phrase("Team {number}", { number })
      : nameOf(side) || phrase("Seat {number}", { number });
    return phrase("{name} needs a chain of {goal}.", { name, goal });
  });
  return text(
    goalText(situation),
    ...handicaps,
    options.wins === 1
      ? phrase("One round decides the match.")
      : counted(
          "The first to win {count} round takes the match.",
          "The first to win {count} rounds takes the match.",
          options.wins,
        ),
    options.dry === "longest"
      ? phrase("If the tiles run out, the longest chain takes the round.")
      : phrase("If the tiles run out, the round is played again."),
  );
}

/** @param {ShoveSituation} situation */
function team({ options: { relay, roles }, seats, view, facts }) {
  const role = seats.length === 1 ? view?.hands[seats[0]].role : undefined;
  return text(
    phrase("A team shares its chains and its score."),
    relay && phrase("You may build only on a tile that a teammate laid. Ends that you laid are hatched."),
    roleText(roles, role),
    roles === "grabber" && phrase("Only one passed tile can wait at a time."),
    roles === "heckler" && phrase("A heckler may send a creature every {time}.", { time: duration(facts.heckle_ms) }),
    roles !== "none" && phrase("Partners swap roles every round."),
  );
}

/** @param {ShoveSituation} situation */
function drawing({ options }) {
  return text(
    options.turns
      ? phrase("Take turns. A turn is one draw and one play, and lasts {time} at most.", {
          time: duration(options.turn_ms),
        })
      : phrase("There are no turns: everyone draws and plays at once, as fast as they like."),
    options.open_draw && phrase("The box is face up, and you pick the tile that you want."),
    options.hand > 1 &&
      counted(
        "You hold {count} tile. Play it, and draw before you play again.",
        "You hold {count} tiles. Play any of them, and draw before you play again.",
        options.hand,
      ),
    phrase("A tile can be played in three ways."),
  );
}

/** @param {ShoveSituation} situation */
function plays({ options: { across, relay, top }, input, seats }) {
  const n = (/** @type {number} */ number) => number % (top + 1);
  /** @type {(route: number[], kind?: string) => HTMLElement} The last number of the route is live. */
  const chain = (route, kind = "") => {
    const tiles = route.slice(1).map((b, index) => tileFace(n(route[index]), n(b)));
    if (!kind) tiles[tiles.length - 1].classList.add("live-b");
    if (across && kind !== "fallen") tiles[0].classList.add("live-a");
    if (kind === "blocked") tiles[tiles.length - 1].classList.add("block");
    return h("span", `line ${kind}`, tiles);
  };
  /** @type {(before: HTMLElement, a: number, b: number, after: HTMLElement) => HTMLElement[]} */
  const sum = (before, a, b, after) => [before, h("b", {}, "+"), tileFace(n(a), n(b)), h("b", {}, "→"), after];
  /** @type {(caption: string, content: HTMLElement[]) => HTMLElement} */
  const figure = (caption, content) => picture(caption, caption, content);
  const isKeys = input === "keys";
  const byTouch = seats.length > 1 ? phrase("Drag your tile to that end.") : phrase("Tap that end.");
  const aim = isKeys ? phrase("Press the key beside that end, or drag your tile to it.") : byTouch;
  const start = isKeys
    ? phrase("Click one half of your tile, or press its key.")
    : phrase("Tap one half of your tile.");
  const theirs = [1, 4, 3];

  return [
    rule(
      phrase("Start a chain"),
      text(
        start,
        across ? phrase("Both ends of the new chain are live.") : phrase("That half is the chain’s live end."),
        phrase("You may have any number of chains."),
      ),
      figure(across ? phrase("Both ends are live") : phrase("The {number} is live", { number: n(5) }), [chain([2, 5])]),
    ),
    rule(
      phrase("Extend your own"),
      text(
        relay
          ? phrase("Your tile must match a live end that a teammate laid.")
          : phrase("Your tile must match a live end of one of your chains."),
        aim,
      ),
      figure(phrase("Now the {number} is live", { number: n(6) }), sum(chain([2, 5]), 5, 6, chain([2, 5, 6]))),
    ),
    across
      ? rule(
          phrase("Block theirs"),
          text(
            phrase("A tile that matches a rival’s live end blocks that end, and adds nothing to the chain."),
            phrase("The other end can still win. Block both, and the chain crashes to the floor."),
          ),
          figure(phrase("One end is blocked"), sum(chain(theirs), 3, 6, chain([...theirs, 6], "blocked"))),
        )
      : rule(
          phrase("Shove theirs"),
          text(phrase("A tile that matches a rival’s live end sends the whole chain crashing to the floor."), aim),
          figure(
            phrase("The {number} topples it", { number: n(3) }),
            sum(chain(theirs), 3, 6, chain([...theirs, 6], "fallen")),
          ),
        ),
  ];
}

/** @param {ShoveSituation} situation */
function guards({ options }) {
  return text(
    options.fumble_ms > 0
      ? phrase("Playing on an end that does not match is a fumble, and costs you time.")
      : phrase("Playing on an end that does not match does nothing."),
    ...(options.fumble_ms && options.refumble_ms ? [phrase("Each fumble soon after the last costs more.")] : []),
    ...(options.start_ms && !options.turns ? [phrase("A long run of quick starts slows your next draws.")] : []),
    options.turns
      ? phrase("If your turn runs out, a tile starts a chain for you.")
      : phrase("Once the box is empty, a tile that you hold for {time} starts a chain for you.", {
          time: duration(options.hold_ms),
        }),
    options.warnings &&
      phrase("A chain that is one tile from winning glows if it is yours, and has red stripes if it is not."),
  );
}

/**
 * @param {ShoveSituation} situation
 * @returns {[string, string][]}
 */
function keys({ options, seats, name }) {
  const isAlone = seats.length === 1;
  const draw = {
    grabber: phrase("Draw, pass or take a tile"),
    heckler: phrase("Draw, or heckle"),
  }[options.roles];
  return seats.flatMap((seat, index) => {
    const own = keysFor(seats.length, index);
    if (!own) return [];
    const sides = `${keyLabel(own.left)} ${keyLabel(own.right)}`;
    const letters = `${keyLabel(own.own[0])}, ${keyLabel(own.rival[0])}, …`;
    const example = { digit: own.banks[0], letter: keyLabel(own.rival[0]) };
    /** @type {([string, string] | false)[]} */
    const rows = [
      options.open_draw && [sides, phrase("Move through the open box")],
      [keyLabel(own.draw), draw ?? (options.open_draw ? phrase("Take that tile") : phrase("Draw"))],
      options.open_draw && isAlone && ["2 3", phrase("Take the 2-3 from the open box")],
      [sides, options.across ? phrase("Start a chain") : phrase("Start a chain with the left or the right half live")],
      [letters, phrase("Play on the end that shows that key. {digit}{letter} means {digit}, then {letter}.", example)],
      options.hand > 1 && [keyLabel(own.next), phrase("Choose another of your tiles")],
      isAlone && ["↑", phrase("Have a screen reader read out the table")],
    ];
    return rows
      .filter((row) => row !== false)
      .map(([key, does]) => [key, isAlone ? does : phrase("{name}: {does}", { name: name(seat), does })]);
  });
}
