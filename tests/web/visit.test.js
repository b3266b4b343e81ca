import assert from "node:assert/strict";
import { afterEach, beforeEach, mock, test } from "node:test";
import { tokenFor } from "../../src/quickbones/web/state/identity.js";
import { Visit } from "../../src/quickbones/web/state/visit.js";
import { match, newBrowser, newTab, person, room, Socket } from "./fakes.js";

const PEOPLE = [person(1, "Ann"), person(2, "Bo")];
let sockets;
let told;

beforeEach(() => {
  newBrowser();
  mock.timers.enable({ apis: ["setTimeout"] });
  [sockets, told] = [[], []];
});
afterEach(() => mock.timers.reset());

const socket = () => sockets.at(-1);
const lastSent = () => socket().sent.at(-1);
const settled = () => new Promise(setImmediate);
const fail = (code, more) => socket().say({ type: "error", code, wording: { id: code }, ref: null, ...more });

function wait(ms) {
  for (let passed = 0; passed < ms; passed += 50) mock.timers.tick(50);
}

function arrive(role = "play") {
  const visit = new Visit({ code: "BCDFGH", role }, () => sockets[sockets.push(new Socket()) - 1]);
  visit.listen(new AbortController().signal, { notice: (text) => told.push(text) });
  return visit;
}

function welcome() {
  const { token } = socket().open();
  socket().say({ type: "welcome", code: "BCDFGH", token, member: 1, build: "b" });
  socket().say(room(PEOPLE));
  return token;
}

function joined(role) {
  const visit = arrive(role);
  welcome();
  return visit;
}

function cut() {
  socket().onclose();
  wait(3000);
}

test("a join that is cut short is sent again with the same token, also after a reload", () => {
  arrive();
  const first = socket().open();
  assert.equal(first.if_unknown, "use_token");
  cut();
  assert.deepEqual(socket().open(), first);
  arrive();
  assert.deepEqual(socket().open(), first);
});

test("after leaving, nobody is seated until they ask", async () => {
  const visit = joined();
  const { token } = socket().sent[0];
  visit.leave();
  await settled();
  assert.equal(visit.state.hasLeft, false);
  socket().say({ type: "done", ref: lastSent().ref });
  await settled();
  assert.equal(visit.state.hasLeft, true);

  const again = arrive();
  assert.equal(socket().open().if_unknown, "refuse");
  fail("unknown_token", { fatal: true });
  const opened = sockets.length;
  wait(20_000);
  assert.equal(sockets.length, opened);
  again.rejoin("afresh");
  socket().open();
  fail("unknown_token", { fatal: true });
  assert.notEqual(welcome(), token);
});

test("leaving with the link down is refused with a word", async () => {
  const visit = joined();
  cut();
  await visit.leave();
  welcome();
  assert.deepEqual([visit.state.hasLeft, told.length, socket().sent.length], [false, 1, 1]);
});

test("a leave whose answer was lost is settled by the next join", async () => {
  for (const gotThrough of [true, false]) {
    const visit = joined();
    visit.leave();
    cut();
    await settled();
    if (gotThrough) {
      socket().open();
      fail("unknown_token", { fatal: true });
    } else welcome();
    assert.deepEqual([visit.state.hasLeft, told.length], [gotThrough, gotThrough ? 0 : 1]);
  }
});

test("a name waits for the link, and an action does not", async () => {
  const visit = joined();
  cut();
  await visit.rename(1, "Annie");
  assert.equal((await visit.send({ type: "act", seat: 0, action: {} })).code, "offline");
  welcome();
  assert.deepEqual(
    socket().sent.map(({ type, name }) => (type === "edit_seat" ? name : type)),
    ["join", "Annie"],
  );
  socket().say({ type: "done", ref: lastSent().ref });
  await settled();
  assert.equal(visit.state.unsavedNames.size, 0);
});

test("silence after a press is told within 2 s, even while other news arrives", () => {
  const visit = joined();
  visit.ask({ type: "start" });
  wait(600);
  socket().say({ type: "pings", ms: {} });
  wait(1200);
  assert.deepEqual([lastSent().type, visit.state.link], ["probe", "slow"]);
  socket().say({ type: "done", ref: null });
  assert.equal(visit.state.link, "up");
});

test("an action that waits for the judge is no trouble while the probe is answered", () => {
  const visit = joined();
  visit.send({ type: "act", seat: 0, action: {} });
  wait(800);
  socket().say({ type: "done", ref: null });
  wait(5000);
  assert.equal(visit.state.link, "up");
});

test("a repeat before the answer is dropped, and a start that came second is no error", async () => {
  const visit = joined();
  const answers = [visit.ask({ type: "start" }), visit.ask({ type: "start" })];
  assert.equal(socket().sent.length, 2);
  fail("in_play", { ref: lastSent().ref });
  assert.deepEqual([await Promise.all(answers), told], [[false, false], []]);
});

test("a TV that takes a seat is found by the players' link", () => {
  joined("tv");
  newTab();
  assert.equal(tokenFor("BCDFGH", "play"), socket().sent[0].token);
});

test("the match's clock stands from a pause until the frame that ends it", () => {
  const visit = joined();
  const frame = { type: "frame", seq: 1, now: 5000, events: [] };
  socket().say(room(PEOPLE, { match: match(PEOPLE, { pause: { reason: "host" } }) }));
  socket().say(frame);
  socket().say(room(PEOPLE, { match: match(PEOPLE, { opens: 5000 }) }));
  assert.deepEqual([visit.now(), visit.state.awaitsFrame], [5000, true]);
  socket().say({ ...frame, now: 2000 });
  assert.ok(visit.now() < 3000 && !visit.state.awaitsFrame);
});

test("a knock is made again after a break in the link, unless it was refused", () => {
  const door = { type: "door", locked: false, people: [], knock: null, refused: false, has_host: true };
  const visit = arrive();
  socket().open();
  socket().say(door);
  visit.knock(2);
  for (const expected of ["knock", "join"]) {
    cut();
    socket().open();
    socket().say(door);
    assert.equal(lastSent().type, expected);
    socket().say({ ...door, refused: true });
  }
  socket().say({ type: "welcome", code: "BCDFGH", token: "t", member: 1, build: "b" });
  assert.equal(visit.state.door, null);
});

test("changes are made to the last room, one after another", () => {
  const visit = joined();
  const named = (id, name) => ({
    ...person(id, name),
    name_wording: { id: "Player {number}", params: { number: id } },
  });
  socket().say({ type: "changes", changes: [{ path: ["people"], value: [named(3, "?")], span: [1, 2] }] });
  socket().say({ type: "changes", changes: [{ path: ["locked"], value: true }] });
  assert.deepEqual([visit.room.people.map(({ name }) => name), visit.room.locked], [["Ann", "Player 3"], true]);
});
