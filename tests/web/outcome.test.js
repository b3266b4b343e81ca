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
});

test("a share is never rounded to all or nothing", () => {
  assert.match(outcome.standInNote({ bot_share: 0.001 }), / 1%/);
  assert.match(outcome.standInNote({ bot_share: 0.999 }), / 99%/);
  assert.equal(outcome.standInNote({}), "");
});

const ranks = (...all) => outcome.ranking(...all).map(({ chairs, rank }) => `${rank}: ${chairs}`);

test("equals share a rank, and the next is counted past them", () => {
  assert.deepEqual(ranks({ scores: [3, 9, 3, 1], winners: [1] }, []), ["1: 1", "2: 0", "2: 2", "4: 3"]);
  assert.deepEqual(ranks({ scores: [4, 4, 1], winners: [0, 1] }, []), ["1: 0", "1: 1", "3: 2"]);
  assert.deepEqual(ranks({ scores: [4, 4], winners: [1] }, []), ["1: 1", "2: 0"]);
});

test("a team is ranked as one", () => {
  const teams = [
    [0, 2],
    [1, 3],
  ];
  assert.deepEqual(ranks({ scores: [1, 4, 1, 4], winners: [1, 3] }, [0], teams), ["1: 1,3", "2: 0,2"]);
  assert.equal(outcome.isBetweenRivals({ seats: [0, 2], input: "touch" }, teams), false);
  assert.equal(outcome.isBetweenRivals({ seats: [0, 1], input: "touch" }, teams), true);
});

test("of a crowd, the leaders and the reader are listed, at their true ranks", () => {
  const scores = Array.from({ length: 30 }, (_, chair) => 30 - chair);
  assert.deepEqual(ranks({ scores, winners: [0] }, [20]).slice(4), ["5: 4", "6: 5", "21: 20"]);
});

test("a handicap is offered only while those it names are seated for the same game", () => {
  const advice = { seats: [2] };
  const played = match([ANN, BO, CY]);
  const isOffered = (people, more) => outcome.isStillOnOffer(room(people, { match: played, ...more }), advice);
  assert.equal(isOffered([ANN, CY]), true);
  assert.equal(isOffered([ANN, BO, { ...CY, place: "watching" }]), false);
  assert.equal(isOffered([ANN, BO, CY], { game: "shove" }), false);
  assert.equal(isOffered([ANN, BO, CY], { match: match([ANN, BO, person(null, "Filler")]) }), false);
});
