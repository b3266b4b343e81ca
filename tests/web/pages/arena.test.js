/** An arena, and a knockout side by side, as their pages show them. */

import assert from "node:assert/strict";
import { test } from "./world.js";

const own = ({ room, latest }) =>
  !room.match?.outcome && room.match?.players.some(({ member }) => member === latest.welcome.member);

/** These pages or clients play whatever games they are given. */
async function playUntil(world, players, isDone) {
  for (let turns = 0; !isDone(); turns++) {
    assert.ok(turns < 600, `Gave up waiting for ${isDone}`);
    for (const socket of players.map((each) => each.socket ?? each).filter(own)) socket.move();
    await world.wait(500);
  }
}

/** A teacher with no seat, one pupil with a page, and the others as clients. */
async function aClass(world, count) {
  const [teacher, bo] = await world.gather("shove", "Teacher Bo");
  const others = [];
  for (let number = 1; number < count; number++) others.push(await world.join(teacher.code, `Pupil ${number}`));
  await teacher.socket.ask("configure", { preset: "quick" });
  return [teacher, bo, others];
}

async function inAnArena(world, count = 4) {
  const [teacher, bo, others] = await aClass(world, count);
  await teacher.press("Who plays", /^Arena/, "I am playing too", "Close", "Start the arena");
  return [teacher, bo, others];
}

test("a crowd is offered an arena, which one press starts and which ends on the podium", async (world) => {
  const [teacher, bo, others] = await aClass(world, 9);
  const tv = await world.open(`#/tv/${teacher.code}`);
  await teacher.press("Play an arena", "Who plays: Arena · 10 minutes");
  await teacher.choose("Length", "3 minutes");
  await teacher.press("Close", "Start the arena");
  await bo.sees("3:00", "[role=timer]");
  assert.deepEqual([bo.texts(".board.controller").length, bo.texts(".board").length], [0, 1]);
  assert.equal(tv.texts(".runners li").length, 10);
  await playUntil(world, [teacher, bo, ...others], () => bo.texts(".brief").length);
  assert.match(bo.texts(".brief")[0], /(You win!\+10|wins!\+1)Place \d/);
  const first = bo.room.match.id;
  await playUntil(world, [teacher, bo, ...others], () => own(bo.socket) && bo.room.match.id !== first);
  assert.ok(tv.texts(".board").length && tv.shows(teacher.code) && tv.shows("10", ".runners .points"));
  await teacher.socket.ask("end_arena");
  await playUntil(world, [teacher, bo, ...others], () => tv.texts(".finale").length);
  await teacher.reach("Save results");
});

test("the teacher pauses, adds time and ends it, and is asked first", async (world) => {
  const [teacher, bo] = await inAnArena(world);
  await teacher.press("Pause all");
  await bo.sees("The host has paused the game.", ".curtain");
  const [clock] = teacher.texts("[role=timer]");
  await world.wait(5000);
  assert.deepEqual(bo.texts("[role=timer]"), [clock]);
  await teacher.press("2 minutes", "Play on");
  assert.match(bo.texts("[role=timer]")[0], /^1[12]:/);
  await teacher.press("End early");
  assert.ok(teacher.dialog === "End the arena early?" && bo.room.night.arena.left_ms > 0);
  await teacher.press("End early", "Podium now", "Podium now");
  await teacher.reach("Start the arena");
});

test("a host who plays a bot does not pause everyone by opening the menu", async (world) => {
  const [ann] = await world.gather("loop", "Ann");
  await ann.socket.ask("set_rota", { rota: "arena" });
  await ann.press("Start the arena", "Menu");
  assert.equal(ann.room.night.is_paused, false);
  assert.ok(ann.find("Pause all") && !ann.find("Stop, and change the game"));
});

test("a pupil rests, watches, and plays again", async (world) => {
  const [teacher, bo, others] = await inAnArena(world);
  await bo.press("Menu", "Rest after this game");
  await playUntil(world, [bo, ...others], () => bo.shows("You are taking a break."));
  assert.ok(teacher.shows("Boon a break", ".standings"));
  await playUntil(world, others, () => bo.room.matches.some(({ is_over: isOver }) => !isOver));
  await bo.press("Watch a game", /against/);
  assert.ok(bo.texts(".board").length);
  await bo.press("Stop watching", "Keep playing");
  await playUntil(world, others, () => bo.texts(".board").length && own(bo.socket));
});

test("a TV says why there is no game when everyone is on a break", async (world) => {
  const [teacher, bo, others] = await inAnArena(world, 2);
  const tv = await world.open(`#/tv/${teacher.code}`);
  for (const socket of [bo.socket, ...others]) await socket.ask("set_break", { on: true });
  await playUntil(world, [bo, ...others], () => tv.texts(".waiting").length);
  assert.match(tv.texts(".waiting")[0], /Keep playing/);
});

test("a rival who goes gives a walkover, which has a replay", async (world) => {
  const [, bo, [rival]] = await inAnArena(world, 2);
  await playUntil(world, [bo], () => bo.socket.latest.frame.view.chains.length);
  const { id } = bo.room.match;
  rival.close();
  await bo.sees("You win!Pupil 1 stopped playing.+10", ".brief");
  assert.ok(!bo.find(/Let a bot play/));
  await bo.go("#/");
  await bo.sees("Shove: you won");
  await bo.go(`#/replay/${id}`);
  await bo.sees("Bo wins!");
});

test("with made-up names only, a name cannot be typed", async (world) => {
  const [teacher, bo] = await world.gather("loop", "Teacher Rude");
  await teacher.press("People", "Made-up names only");
  assert.ok(bo.find("Your name").readOnly && !teacher.shows("Rude") && bo.find("Your name").value !== "Rude");
});

test("a knockout's ties start by themselves, and those who are out can watch", async (world) => {
  const [teacher, bo, others] = await aClass(world, 3);
  await teacher.press("Who plays", /^Knockout/, "Ways to play", "With real dominoes");
  assert.equal(bo.room.night.side_by_side, false);
  await teacher.press("With real dominoes", "Close", "Start Shove");
  assert.equal(bo.room.matches.length, 2);
  const rival = others.find((each) => each.room.match.id === bo.room.match.id);
  const away = others.find((each) => each !== rival);
  await playUntil(world, [rival], () => bo.shows("You are out of the knockout"));
  await bo.press("Watch a game", /^Teacher against/);
  assert.ok(bo.shows("Teacher", ".board"));
  await teacher.press("Menu", "Pause all");
  await bo.sees("The host has paused the game.", ".curtain");
  await teacher.press("Play on");
  await playUntil(world, [teacher], () => teacher.room.match?.outcome);
  rival.close();
  await bo.sees(/Waiting for Pupil \d, who is away…/);
  await teacher.press(/^Go on without/, "Go on");
  await teacher.sees("Teacher wins the knockout!");
  assert.ok(away.room.night.bracket.at(-1)[0].winner);
});
