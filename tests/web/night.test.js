import assert from "node:assert/strict";
import { test } from "node:test";
import { lineUpText, turnText } from "../../src/quickbones/web/state/night.js";

const people = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo"].map((name, id) => ({ id, name }));
const room = (night, match = null) => ({ people, match, night: { bracket: [], ...night } });

test("each phone is told when its turn is", () => {
  const night = { rota: "winner_stays", line_ups: [[0, 1], [2], [3]] };
  assert.deepEqual(
    [1, 2, 3].map((id) => turnText(room(night), [id])),
    ["You play next, against Ann.", "You play after the next game.", "Your turn comes after 2 games."],
  );
  assert.equal(turnText(room(night, { outcome: null }), [2]), "You play next, after this game.");
  assert.deepEqual(
    [0, 1, 5].map((index) => lineUpText(room(night), index)),
    ["Ann against Bo", "Cy against the winner", ""],
  );
});

test("a knockout tells its winner, its losers and a latecomer apart", () => {
  const night = { rota: "knockout", line_ups: [], bracket: [[{ sides: people.slice(0, 2), winner: 0 }]] };
  const told = [0, 1, 2].map((id) => turnText(room(night), [id]));
  assert.match(told.join("|"), /^You won.*\|You are out.*\|This knockout has no place/);
});
