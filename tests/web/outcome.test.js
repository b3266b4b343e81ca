import assert from "node:assert/strict";
import { test } from "node:test";
import * as outcome from "../../src/quickbones/web/state/outcome.js";
import { match, person, room } from "./fakes.js";

const [ANN, BO, CY] = [person(1, "Ann"), person(2, "You"), person(3, "Cy")];

test("a verdict credits a stand-in", () => {
  const verdict = (bot_share, winners, you) =>
    outcome.verdict([{ name: "Ann", bot_share }, BO, CY], { winners, scores: [0, 0, 0] }, you);
  assert.equal(verdict(0, [0]), "Ann wins!");
  assert.equal(verdict(0.4, [0], 0), "You win, with a bot’s help");
  assert.equal(verdict(1, [0]), "A bot wins for Ann");
  assert.equal(verdict(1, [0, 2], 2), "You and Ann win, with a bot’s help");
  assert.equal(verdict(1, [2]), "Cy wins!");
});

test("someone called You is not taken for the reader", () => {
  assert.equal(outcome.verdict([ANN, BO], { winners: [1], scores: [0, 1] }, 0), "You wins!");
  assert.equal(
    outcome.withNames("{0} beat {1}’s call.", (index) => (index ? null : "You")),
    "You beat your call.",
  );
});

test("a share is never rounded to all or nothing", () => {
  assert.match(outcome.standInNote({ bot_share: 0.001 }), / 1%/);
  assert.match(outcome.standInNote({ bot_share: 0.999 }), / 99%/);
  assert.equal(outcome.standInNote({}), "");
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
  const inside = [1, 2, 3, 4, 5, 6, 99].filter(
    (entries) => outcome.stoodInFor({ seats: [0, 1], entries }, players).length,
  );
  assert.deepEqual(inside, [2, 3, 6, 99]);
});

test("a handicap is offered only while those it names are seated for the same game", () => {
  const advice = { text: "Let calls by {2} count later.", settings: { "call_delay_ms@3": 300 } };
  const played = match([ANN, BO, CY]);
  const isOffered = (people, more) => outcome.isStillOnOffer(room(people, { match: played, ...more }), advice);
  assert.equal(isOffered([ANN, CY]), true);
  assert.equal(isOffered([ANN, BO, { ...CY, place: "watching" }]), false);
  assert.equal(isOffered([ANN, BO, CY], { game: "shove" }), false);
  assert.equal(isOffered([ANN, BO, CY], { match: match([ANN, BO, person(null, "Filler")]) }), false);
});
