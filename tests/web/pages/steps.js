/** Steps that many tests of pages share. */

export const QUICK_LOOP = { top: 3, beat_ms: 400 };

/** With real dominoes a press says who won, which is the quickest way to a result. */
export async function winRealGame(page, winner) {
  await page.world.until(() => page.find(`${winner} won it`) && !page.texts(".curtain").length);
  await page.press(`${winner} won it`, "Finish…", "Yes, finish");
  await page.sees(/./, ".result h2");
}

/** The first of them hosts. They play one real game, which the first wins, and the result is up. */
export async function afterAGame(world, names = "Ann Bo") {
  const pages = await world.gather("real_shove", names);
  await pages[0].press("Start Real Shove");
  await winRealGame(pages[0], names.split(" ")[0]);
  return pages;
}

export async function startPlay(host, game) {
  await host.press(`Start ${game}`);
  await host.world.until(() => host.texts(".board").length && !host.texts(".curtain").length);
}

export const seated = (page) => page.room.seats.map(({ name }) => name);

/** Plays Loop alone to its result. */
export async function clearTheTable(page, pace = 300) {
  const { world } = page;
  await world.until(() => page.socket?.latest.frame && !page.texts(".curtain").length);
  while (!page.room.match.outcome) {
    page.socket.move();
    await world.wait(pace);
    const { build, is_full: isFull } = page.socket.latest.frame.view;
    if (!build && !isFull) await page.socket.ask("act", { seat: 0, action: { type: "flip" }, ref: 1e6 });
  }
  await page.reach("Review");
}
