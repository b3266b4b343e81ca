/** People at a table: the host's controls, and coming and going. */

import assert from "node:assert/strict";
import { seated, startPlay } from "./steps.js";
import { test } from "./world.js";

const has = (page, name) => Boolean(page.find(name));

test("the host pauses for everyone, and the tiles stay covered through the count-in", async (world) => {
  const [ann, bo] = await world.gather("loop", "Ann Bo");
  await startPlay(ann, "Loop");
  await world.until(() => bo.texts(".spot").length > 1);
  await bo.press("Menu");
  assert.ok(!has(bo, "Pause") && !has(bo, "Stop"));
  await bo.press("Back to the game");
  await ann.press("Menu");
  assert.equal(ann.room.match.pause, null);
  await ann.press("Pause for everyone");
  assert.ok(bo.shows("The host has paused", ".curtain.opaque") && !has(bo, "Play on"));
  await ann.press("Play on");
  await bo.sees("1", ".curtain.opaque .count");
});

test("someone removed is told, and stays out until let back", async (world) => {
  const [ann, bo] = await world.gather("loop", "Ann Bo");
  await ann.press("People", "More for Bo", "Remove from seat");
  assert.deepEqual(seated(ann), ["Ann", "Bo"]);
  await ann.press("Remove from seat");
  assert.ok(bo.shows("The host has taken your seat") && !has(bo, "Take a seat"));
  await ann.press("People", "Let back Bo");
  await bo.press("Take a seat");
  assert.deepEqual(seated(ann), ["Ann", "Bo"]);

  await ann.press("More for Bo", "Remove from the table", "Remove");
  await bo.reload();
  await bo.sees("removed", ".trouble");
  await ann.press("People", "Let back Bo");
  await bo.press("Try again");
  assert.equal(bo.find("Your name").value, "Bo");
});

test("a stranger's TV can be removed too", async (world) => {
  const [ann] = await world.gather("loop", "Ann");
  const tv = await world.open(`#/tv/${ann.code}`);
  await ann.press("People", "Remove the TV", "Remove");
  await tv.sees("removed", ".trouble");
});

test("the host locks, renames and hands on, and a newcomer knocks until let in", async (world) => {
  const [ann, bo] = await world.gather("loop", "Ann Bo");
  await ann.press("More", "Invite", "Lock the table", "Close", "People", "More for Bo");
  await ann.type("Name", "Bob");
  await ann.press("Make host", "Make host");
  assert.deepEqual([bo.find("Your name").value, ann.shows("Waiting for Bob to start")], ["Bob", true]);
  const cy = await world.open(`#/t/${ann.code}`);
  await cy.sees("This table is locked.");
  await cy.type("Your name", "Cy");
  for (const answer of ["Refuse", "Agree"]) {
    await cy.press("Knock");
    await bo.sees("Let Cy in?");
    await bo.press(answer);
  }
  await bo.press("More", "Invite", "Unlock the table");
  assert.deepEqual([seated(bo), bo.room.locked], [["Ann", "Bob", "Cy"], false]);
});

test("a new phone is asked who it is, and takes over in mid-match", async (world) => {
  const [ann, bo] = await world.gather("loop", "Ann Bo");
  await startPlay(ann, "Loop");
  await bo.leave();
  await ann.reach("Let a bot play for Bo");
  const phone = await world.open(`#/t/${ann.code}`);
  await phone.press("Bo");
  await phone.sees("Asking the host…");
  await ann.press("Is this Bo?", "Agree");
  await phone.reach("Loop!");
});

test("the server's owner lets themselves in where no host is", async (world) => {
  const [ann] = await world.gather("loop", "Ann");
  await ann.socket.ask("set_lock", { locked: true });
  await ann.leave();
  const owner = await world.open(`#/t/${ann.code}`, { name: "Zoë", stored: { ownerKey: world.ownerKey } });
  await owner.press("Knock", "Let me in");
  assert.ok(seated(owner).includes("Zoë"));
});

test("someone who said that they were new can still take up their old chair", async (world) => {
  const [ann, old] = await world.gather("shove", "Ann Bo");
  await startPlay(ann, "Shove");
  await old.leave();
  const phone = await world.open(`#/t/${ann.code}`);
  await phone.press("I’m new");
  for (const answer of ["Refuse", "Agree"]) {
    await phone.press("Menu", "I was here before", "I am Bo");
    await ann.press("Is this Bo?", answer, "Close");
    assert.equal(phone.texts(".toast").length, 1);
  }
  await phone.reach("Draw");
  assert.equal(ann.room.people.length, 2);
});

test("a watcher only watches when the players are away", async (world) => {
  const [ann, bo] = await world.gather("shove", "Ann Bo");
  const watcher = await world.open(`#/watch/${ann.code}`);
  await startPlay(ann, "Shove");
  await ann.leave();
  await bo.leave();
  await watcher.sees("Nobody who is in this game is here", ".curtain");
  assert.ok(!has(watcher, "Play on") && !has(watcher, "Let a bot play"));
  await watcher.press("Menu");
  assert.ok(!has(watcher, "Stop") && !has(watcher, "Pause"));
  await watcher.press("People");
  assert.equal(watcher.controls().filter(({ name }) => name.startsWith("More for")).length, 1);
});

for (const way of ["watch", "tv"]) {
  test(`whoever takes a seat after #/${way} finds it again by the players' link`, async (world) => {
    const [ann] = await world.gather("shove", "Ann");
    const bo = await world.open(`#/${way}/${ann.code}`);
    await bo.press("More", "Take a seat");
    await ann.socket.ask("start");
    await bo.leave();
    await (await bo.browser.newTab(`#/t/${ann.code}`)).reach("Draw");
    assert.equal(seated(ann).length, 2);
  });
}

test("watching and becoming the TV each ask first, and say what is lost", async (world) => {
  const [ann, bo, cy] = await world.gather("shove", "Ann Bo Cy");
  await cy.press("More", "Use this screen as the TV", "Be the TV");
  await cy.sees("Scan to join");
  await ann.socket.ask("set_rota", { rota: "knockout" });
  await bo.press("More", "Just watch");
  assert.ok(bo.shows("The place in the knockout is lost.", "dialog") && bo.find("Just watch").disabled);
  await bo.press("Just watch");
  await bo.sees("You are watching.");
});

test("Back after leaving asks before it seats", async (world) => {
  const [ann, bo] = await world.gather("shove", "Ann Bo");
  await bo.press("More", "Leave the table", "Leave for good");
  await bo.reach("Play Loop");
  for (const comeBack of ["back", "reload"]) {
    await bo[comeBack]();
    await bo.reach("Join again");
    assert.deepEqual(seated(ann), ["Ann"]);
  }
  await bo.press("Join again");
  assert.deepEqual(seated(ann), ["Ann", "Bo"]);
});

test("with the link down a name waits, and leaving is refused", async (world) => {
  const [ann, bo] = await world.gather("shove", "Ann Bo");
  await bo.cut();
  await bo.type("Your name", "Bobby");
  await bo.press("More", "Leave the table", "Leave for good");
  assert.ok(bo.shows("you have not left", ".toast") && bo.find("Your name").value === "Bobby");
  bo.isCutOff = false;
  await world.until(() => `${seated(ann)}` === "Ann,Bobby");
});

test("a reload in mid-join takes no second seat", async (world) => {
  const [ann] = await world.gather("shove", "Ann");
  const bo = await world.open("#/");
  const open = bo.openSocket;
  bo.openSocket = () => {
    const socket = open.call(bo);
    return Object.defineProperty(socket, "onmessage", { set() {} });
  };
  await bo.go(`#/t/${ann.code}`);
  assert.ok(seated(ann).length === 2 && bo.shows("Finding the table"));
  bo.openSocket = open;
  await bo.reload();
  assert.ok(seated(ann).length === 2 && bo.shows("Waiting for Ann"));
});

test("going home keeps the seat and the host's role", async (world) => {
  const [ann, bo] = await world.gather("loop", "Ann Bo");
  await ann.press("More", "Home");
  assert.equal(bo.room.people.length, 2);
  await ann.press("Back to your table");
  await ann.reach("Start Loop");
});

test("a field shows the name that the table made of it, and a name stays text", async (world) => {
  const [ann, bo] = await world.gather("loop", "Ann Bo");
  for (const [typed, shown] of [
    ["Ann", "Ann 2"],
    ["\u200b", "Cat"],
    ["<b>Bo</b>", "<b>Bo</b>"],
  ]) {
    await bo.type("Your name", typed);
    assert.deepEqual([bo.find("Your name").value, ann.texts(".faces bdi")], [shown, [shown]]);
  }
});

test("a name that is still being typed when the game starts is kept", async (world) => {
  const [ann, bo] = await world.gather("loop", "Ann Bo");
  const field = bo.find("Your name");
  field.value = "Bobby";
  field.dispatchEvent(new bo.window.Event("input"));
  await ann.socket.ask("start");
  assert.ok(ann.shows("Bobby", ".tag"));
});

test("one too many is named to the host, waits in line, and is seated in turn", async (world) => {
  const [ann, bo] = await world.gather("shove", "Ann Bo Cy Di");
  await ann.socket.ask("configure", { preset: "teams" });
  const ed = await world.open(`#/t/${ann.code}`);
  await ann.sees("This game has no seat for Moon.", ".lobby-foot");
  await ann.socket.ask("start");
  await ed.sees("You are next in line");
  await ed.press("Set your name");
  await ed.type("Your name", "Ed");
  assert.equal(ann.room.people.at(-1).name, "Ed");
  await bo.socket.ask("leave");
  await ed.sees("You play in the next game");
});

test("the host is told who will miss the next game", async (world) => {
  const [ann, , cy] = await world.gather("loop", "Ann Bo Cy");
  await cy.leave();
  await ann.sees("Away, and missing this game: Cy.");
});

test("a seat can be had in mid-match, and a program is labelled", async (world) => {
  const [ann] = await world.gather("shove", "Ann");
  await world.join(ann.code, "Robo", { bot: "clever" });
  await startPlay(ann, "Shove");
  const bo = await world.open(`#/watch/${ann.code}`, { name: "Bo" });
  await bo.press("Take a seat");
  assert.deepEqual([bo.shows("clever bot", ".tag"), seated(ann)], [true, ["Ann", "Robo", "Bo"]]);
});
