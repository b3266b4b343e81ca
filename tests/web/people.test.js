import assert from "node:assert/strict";
import { test } from "node:test";
import * as people from "../../src/quickbones/web/state/people.js";
import { person, room } from "./fakes.js";

const TABLE = room([
  person(1, "Ann"),
  person(2, "Bo", { connected: false }),
  person(3, "Robot", { bot: "mine", connected: false }),
  person(5, "Di", { place: "waiting" }),
  person(4, "Cy", { place: "waiting" }),
  person(6, "Ed", { place: "watching" }),
  person(7, "Flo", { place: "watching", barred: "seat" }),
  person(8, "Gus", { place: "watching", barred: "table", connected: false }),
]);
const at = (me) => [TABLE, people.selfAt(TABLE, me)];

test("everyone without a seat is told what happens next", () => {
  assert.match(people.standing(...at(5)).text, /next in line/);
  assert.match(people.standing(...at(4)).text, /number 2 in line/);
  assert.match(people.standing(...at(7)).text, /let you back/);
  assert.deepEqual(
    [1, 5, 6, 7].filter((me) => people.standing(...at(me)).mayAskForSeat),
    [6],
  );
});

test("a place can be asked for unless it is a program's, or someone is barred", () => {
  const names = people.reclaimable(...at(6)).map(({ name }) => name);
  assert.deepEqual(names, ["Bo", "Ann", "Di", "Cy", "Flo"]);
  assert.deepEqual(people.reclaimable(...at(7)), []);
});

test("a program is labelled as a bot and can be away, which the server's own bots cannot", () => {
  assert.deepEqual(people.personNotes(TABLE, TABLE.people[2], 1), ["mine bot", "away"]);
  assert.equal(people.isUnattended(TABLE.people[2]), true);
  assert.equal(people.isUnattended({ member: null, bot: "easy", connected: false }), false);
});

test("someone asking for a place is not told of a host when there is none", () => {
  const asking = { ...TABLE, reclaims: [{ member: 6, id: 2, instead_of: null }] };
  const told = (table) => people.standing(table, people.selfAt(table, 6)).text;
  assert.match(told(asking), /The host has been asked/);
  assert.match(told({ ...asking, host: null }), /No host is here.*After an hour/);
});
