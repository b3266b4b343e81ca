/** Which of a review's moments to show, and how to say them to this reader. */

import { listed, worded } from "../kit/wording.js";

/** @import { Handicap, Highlight, ReplayPlayer, Wording } from "../protocol.js" */

/**
 * The best of each kind, and the best of those first.
 * @param {Highlight[]} highlights
 * @param {Highlight} [linked] One that the address names. It stands for its kind.
 */
export function bestMoments(highlights, linked) {
  const ranked = [...highlights].sort((a, b) => a.rank - b.rank);
  return ranked
    .filter((moment) => moment === ranked.find(({ kind }) => kind === moment.kind))
    .map((moment) => (moment.kind === linked?.kind ? linked : moment));
}

/**
 * The chairs that a stand-in was playing at a moment of the review.
 * @param {Pick<Highlight, "seats" | "entries">} moment
 * @param {ReplayPlayer[]} players
 */
export function stoodInFor({ seats, entries }, players) {
  return seats.filter((chair) =>
    players[chair].stand_ins?.some(({ start, end }) => start <= entries && (end == null || entries < end)),
  );
}

/**
 * @param {Highlight} moment
 * @param {ReplayPlayer[]} players
 * @param {number | undefined} you The chair of a screen that has just one.
 */
export function momentText(moment, players, you) {
  const { seats, wording, to_reader: toReader } = moment;
  const isYours = you !== undefined && !stoodInFor(moment, players).includes(you);
  const said = (isYours && toReader[seats.indexOf(you)]) || wording;
  return withNames(said, (index) => players[seats[index]].name);
}

/**
 * @param {Handicap} handicap
 * @param {{ name: string }[]} players
 * @param {number | undefined} you
 */
export function handicapText({ seats, wording, to_reader: toReader }, players, you) {
  return withNames((seats[0] === you && toReader[0]) || wording, (chair) => players[chair].name);
}

/**
 * @param {Wording} wording A parameter that holds `{0}`, `{1}`, ... stands for the list of those names.
 * @param {(index: number) => string} nameOf
 */
function withNames(wording, nameOf) {
  const params = Object.entries(wording.params ?? {}).map(([key, value]) => {
    const names = Array.from(`${value}`.matchAll(/\{(\d+)\}/g), ([, index]) => nameOf(Number(index)));
    return [key, names.length ? listed(names) : value];
  });
  return worded({ ...wording, params: Object.fromEntries(params) });
}
