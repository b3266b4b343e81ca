/** Why Loop works, from its rules and its result, and a review as dots and lines. */

import assert from "node:assert/strict";
import { clearTheTable, QUICK_LOOP, startPlay } from "./steps.js";
import { test } from "./world.js";

async function type(page, digits) {
  for (const key of digits) {
    page.window.dispatchEvent(new page.window.KeyboardEvent("keydown", { key }));
    await page.world.settle();
  }
}

const says = (page, words) => page.sees(words, ".explanation [role=status]");

test("it is one press from the rules, and works by keyboard", async (world) => {
  const page = await world.open("#/");
  await page.press("Rules", "Why it works");
  await says(page, "Each tile is a line");
  await type(page, "432");
  await says(page, "A dead end");
  await type(page, "34514");
  await says(page, "is a loop");

  await page.press("Next");
  await type(page, "01231");
  assert.deepEqual(page.texts(".dot b"), ["6", "4", "4", "4", "6"]);
  while (page.find("Take a loop")) await page.press("Take a loop");
  await says(page, "All gone!");

  await page.press("Next", "Double-5");
  await says(page, /^Not that one.*starts at 7/);
  while (page.find("Take a loop")) await page.press("Take a loop");
  await says(page, /No loop is left, but [345] tiles/);
  assert.equal(page.texts(".dot .odd").length, 6);

  await page.press("Next");
  await type(page, "0101");
  await says(page, "there already");
  await type(page, "1223344556");
  await says(page, "Six tiles, and one island");
  await type(page, "25");
  await says(page, "A loop!");
  assert.ok(page.top.querySelector('.tile-row[aria-label="2-5, 5-4, 4-3, 3-2"]'));
  await page.press("Start again");
  await type(page, "11");
  await says(page, "A double is a loop");
  await page.back();
  assert.equal(page.dialog, "How to play Loop");
});

test("it is one press from a result, whose review shows what was missed", async (world) => {
  const [ann] = await world.gather("loop", "Ann Bo");
  await ann.socket.ask("configure", { settings: { ...QUICK_LOOP, quiet_ms: 2000 } });
  await startPlay(ann, "Loop");
  await ann.press("Why it works");
  await says(ann, "Each tile is a line");
  await ann.press("Close", "Review", "Dots and lines");
  await ann.press(/Missed loop 1 of/);
  assert.ok(ann.find(/Missed loop 2 of/));
  assert.ok(ann.top.querySelector(".diagram .lit").getAttribute("d"));
});

test("the dots and lines show the ring that a highlight is about", async (world) => {
  const page = await world.open("#/new/loop/bot/solo");
  await clearTheTable(page);
  await page.press("Review", /Longest ring/, "Dots and lines");
  await page.sees("This moment’s loop");
  assert.ok(page.top.querySelector(".diagram .lit").getAttribute("d"));
});
