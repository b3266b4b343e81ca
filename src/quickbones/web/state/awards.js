/** Who is given which award. */

/** @import { Award, ReplayPlayer, Wording } from "../protocol.js" */

/** @typedef {Award & { isBest: boolean, called: Wording }} Given `called` is its title only if that is true. */

/**
 * Each kind has a title for the best, and at most one mention for someone who came near it.
 * Nobody gets a second award while someone else could have a first, and people come before bots.
 * What a stand-in did is nobody's, but it can still beat the rest.
 * @param {Award[]} awards The grandest kind first.
 * @param {Record<number, Pick<ReplayPlayer, "bot" | "stand_ins">>} players By the awards' `seat`.
 * @returns {Given[]} A screen with little room shows the first few.
 */
export function spreadAwards(awards, players) {
  /** @type {Map<string, number>} */
  const greatest = new Map();
  for (const { kind, merit } of awards) greatest.set(kind, Math.max(merit, greatest.get(kind) ?? merit));
  const hasRivals = Object.keys(players).length > 1;
  const earned = awards
    .filter(({ seat, start, end }) => !players[seat].stand_ins?.some((spell) => overlaps(spell, start, end)))
    .filter(({ kind, merit }) => isNear(merit, greatest.get(kind) ?? merit))
    .map((award) => {
      const isBest = award.merit === greatest.get(award.kind);
      return { ...award, isBest, called: isBest && hasRivals ? award.title : award.mention };
    });
  const titles = earned.filter(({ isBest }) => isBest);
  const peoples = earned.filter(({ seat }) => !players[seat].bot);

  /** @type {Given[]} */
  const given = [];
  const hasNone = (/** @type {Given} */ { seat }) => !given.some((each) => each.seat === seat);
  const isNewKind = (/** @type {Given} */ { kind }) => !given.some((each) => each.kind === kind);
  /** @type {(from: Given[], ...tests: ((award: Given) => boolean)[]) => void} */
  const give = (from, ...tests) => {
    for (const award of from) if (tests.every((test) => test(award))) given.push(award);
  };
  const mentions = neediestFirst(peoples);
  const peoplesTitles = neediestFirst(peoples.filter(({ isBest }) => isBest));

  for (const kind of greatest.keys()) give(peoplesTitles, (award) => award.kind === kind, hasNone, isNewKind);
  give(mentions, hasNone, isNewKind);
  give(mentions, hasNone, ({ kind, isBest }) => isBest || !given.some((each) => each.kind === kind && !each.isBest));
  give(titles, hasNone, isNewKind);
  give(titles, ({ kind }) => !given.some((each) => each.kind === kind && each.isBest));
  return given;
}

/**
 * A time has a negative merit. It must be close to the best to be called quick.
 * @param {number} merit
 * @param {number} best
 */
function isNear(merit, best) {
  return best >= 0 || merit >= best * 1.25;
}

/**
 * Those with least to choose from choose first, so that there is more left for the rest.
 * @param {Given[]} awards
 */
function neediestFirst(awards) {
  const choices = (/** @type {Given} */ { seat }) => awards.filter((each) => each.seat === seat).length;
  return [...awards].sort((a, b) => choices(a) - choices(b));
}

/**
 * @param {{ start: number, end: number | null }} spell
 * @param {number} start
 * @param {number} end
 */
function overlaps(spell, start, end) {
  return spell.start < end && (spell.end == null || start < spell.end);
}

/**
 * The first few, among which is one for each of this screen's own chairs.
 * @param {Given[]} given
 * @param {number} count
 * @param {number[]} own
 */
export function awardsToShow(given, count, own) {
  const ownFirsts = given.filter(
    (award) => own.includes(award.seat) && award === given.find(({ seat }) => seat === award.seat),
  );
  return [...new Set([...ownFirsts, ...given])].slice(0, count);
}
