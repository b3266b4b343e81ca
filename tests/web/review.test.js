import assert from "node:assert/strict";
import { test } from "node:test";
import { awardsToShow, spreadAwards } from "../../src/quickbones/web/state/awards.js";
import { bestMoments, handicapText, momentText, stoodInFor } from "../../src/quickbones/web/state/review.js";

const PLAYERS = [{ name: "Ann" }, { name: "You" }, { name: "{0}" }];

test("each kind of moment shows once, the best first, and a linked one stands for its kind", () => {
  const moments = ["missed 3", "missed 2", "fastest 1", "missed 4", "longest 0"].map((each) => {
    const [kind, rank] = each.split(" ");
    return { kind, rank: Number(rank) };
  });
  const ranks = (linked) => bestMoments(moments, linked).map(({ rank }) => rank);
  assert.deepEqual(ranks(), [0, 1, 2]);
  assert.deepEqual(ranks(moments[3]), [0, 1, 4]);
});

test("a moment belongs to the stand-in only inside a spell", () => {
  const players = [
    {
      stand_ins: [
        { start: 2, end: 4 },
        { start: 6, end: null },
      ],
    },
    {},
  ];
  const inside = [1, 2, 3, 4, 5, 6, 99].filter((entries) => stoodInFor({ seats: [0, 1], entries }, players).length);
  assert.deepEqual(inside, [2, 3, 6, 99]);
});

test("a moment is said to its reader, but not for a stand-in, and a name is only a name", () => {
  const params = { winner: "{0}", loser: "{1}" };
  const [wording, ...to_reader] = ["{winner} beat {loser}.", "You beat {loser}.", "{winner} beat you."].map((id) => ({
    id,
    params,
  }));
  const text = (seats, you, players = PLAYERS) => momentText({ seats, entries: 5, wording, to_reader }, players, you);
  assert.equal(text([1, 0], 0), "You beat you.");
  assert.equal(text([0, 2], 0), "You beat {0}.");
  assert.equal(text([2, 0], 1), "{0} beat Ann.");
  assert.equal(
    text([0, 2], 0, PLAYERS.with(0, { name: "Ann", stand_ins: [{ start: 0, end: null }] })),
    "Ann beat {0}.",
  );
});

test("a handicap lists a team, or speaks to its one player", () => {
  const wording = { id: "{names} will wait.", params: { names: "{0} and {2}" } };
  assert.equal(handicapText({ seats: [0, 2], wording, to_reader: [] }, PLAYERS, 0), "Ann and {0} will wait.");
  assert.equal(handicapText({ seats: [0], wording, to_reader: [{ id: "Wait." }] }, PLAYERS, 0), "Wait.");
});

/** From each kind's merits by seat. */
function spread(merits, players = [{}, {}, {}]) {
  const awards = Object.entries(merits).flatMap(([kind, bySeat]) =>
    bySeat.flatMap((merit, seat) =>
      merit ? { kind, seat, merit, title: `best ${kind}`, mention: kind, start: 10, end: 20 } : [],
    ),
  );
  return spreadAwards(awards, players);
}
const told = (given) => given.map(({ seat, called }) => `${seat} ${called}`);

test("one who is best at everything leaves an award for each of the rest, and no title is untrue", () => {
  const given = spread({ ring: [9, 3, 0], call: [9, 5, 4], build: [9, 2, 0] });
  assert.deepEqual(told(given), ["0 best ring", "2 call", "1 build", "0 best call", "0 best build"]);
  assert.deepEqual(told(awardsToShow(given, 2, [1])), ["1 build", "0 best ring"]);
});

test("a title needs a rival, at a game's seats or among a night's people", () => {
  assert.deepEqual(told(spread({ ring: [4] }, [{}])), ["0 ring"]);
  assert.deepEqual(told(spread({ ring: [0, 4, 3] }, { 1: {}, 2: {} })), ["1 best ring", "2 ring"]);
});

test("equals may share a title", () => {
  assert.deepEqual(told(spread({ ring: [4, 4, 3] })), ["0 best ring", "1 best ring", "2 ring"]);
});

test("of two equals, the title goes to the one who has no other", () => {
  assert.deepEqual(told(spread({ ring: [4, 4], call: [9, 2] })), ["1 best ring", "0 best call"]);
});

test("people come before bots", () => {
  assert.deepEqual(told(spread({ ring: [9, 3] }, [{ bot: "hard" }, {}])), ["1 ring", "0 best ring"]);
});

test("a stand-in's feat is nobody's award, and still beats the rest", () => {
  const withSpell = (start, end) => told(spread({ ring: [9, 3] }, [{ stand_ins: [{ start, end }] }, {}]));
  assert.deepEqual(withSpell(19, null), ["1 ring"]);
  assert.deepEqual(withSpell(0, 11), ["1 ring"]);
  assert.deepEqual(withSpell(0, 10), ["0 best ring", "1 ring"]);
  assert.deepEqual(withSpell(20, null), ["0 best ring", "1 ring"]);
});

test("only one runner-up is mentioned for each kind, and only a time that is near the best", () => {
  const seven = Array(7).fill({});
  assert.deepEqual(told(spread({ hands: [-900, -1000, -1010, -1020, -1030, -1040, -1050] }, seven)), [
    "0 best hands",
    "1 hands",
  ]);
  assert.deepEqual(told(spread({ hands: [-900, -2000, -3000] })), ["0 best hands"]);
});
