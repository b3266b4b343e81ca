/** The page of whoever runs the server. The network and the tunnel are tested in Chromium, with real sockets. */

import assert from "node:assert/strict";
import { afterAGame } from "./steps.js";
import { test } from "./world.js";

const FIND = "A table’s code, or a link";

test("a wrong owner's link leaves the good key alone, and a good one replaces a stale key", async (world) => {
  const owner = await world.open("#/owner", { stored: { ownerKey: "stale" } });
  await owner.sees("This is for whoever started Quickbones");
  await owner.go(`#/owner?key=${world.ownerKey}`);
  await owner.sees("There are no tables yet");
  await owner.go("#/owner?key=wrong");
  assert.ok(owner.shows("That owner’s link is not this server’s.", ".toast"));
  await owner.reload();
  await owner.sees("There are no tables yet");
  assert.equal(owner.window.location.hash, "#/owner");
});

test("Find offers to delete only what is there", async (world) => {
  const [ann] = await afterAGame(world, "<b>Ann</b> Bo");
  const owner = await world.open(`#/owner?key=${world.ownerKey}`);
  await owner.sees("<b>Ann</b>", ".owned");
  const find = async (typed) => {
    await owner.type(FIND, typed);
    await owner.press("Find");
  };
  await find("???");
  assert.ok(owner.shows("has 6 letters", ".toast"));
  for (const typed of ["bbbbbb", "http://x/#/replay/0123456789abcdef"]) {
    await find(typed);
    assert.deepEqual([owner.texts(".problem").length, owner.find("Delete")], [1, undefined]);
  }
  await find(`See http://x/#/replay/${ann.room.match.id}.`);
  assert.ok(owner.shows("Real Shove: <b>Ann</b> won", ".owned"));
  await owner.press("Delete", "Delete for good", "Finished games");
  await owner.sees("No game has been finished here.");
});

test("a key from another server leaves an ordinary lobby", async (world) => {
  const ann = await world.open("#/new/loop/friends?key=stale", { address: "http://localhost:8765/" });
  await ann.sees("open the owner’s link");
  assert.ok(!ann.find("Let phones join"));
});

test("without cloudflared, inviting a friend anywhere says how to get it", async (world) => {
  const ann = await world.open(`#/new/loop/friends?key=${world.ownerKey}`);
  await ann.press("Invite a friend anywhere");
  await ann.sees("This needs cloudflared", "dialog");
  assert.ok(!ann.find("Make a public link"));
});

for (const [isAllowed, cause] of [
  [true, "a proxy or this network"],
  [false, "--public-url"],
]) {
  test(`a socket that never opens is explained: ${cause}`, async (world) => {
    const prepare = (_, tab) => {
      tab.isCutOff = true;
      tab.answers.set("api/origin", async () => Response.json({ is_allowed: isAllowed }));
    };
    await (await world.open("#/t/BCDFGH", { prepare })).sees(cause, ".offline");
  });
}
