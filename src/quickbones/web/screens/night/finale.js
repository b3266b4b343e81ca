/** The end of a night, on the whole screen: the podium, and awards from all its games. */

import { api } from "../../kit/api.js";
import { button, h, redraw, setText } from "../../kit/dom.js";
import { colourOf } from "../../kit/looks.js";
import { settle } from "../../kit/settle.js";
import { leaveSoundToTv } from "../../kit/sound.js";
import { announce } from "../../kit/speak.js";
import { counted, listed, phrase } from "../../kit/wording.js";
import { awardsToShow, spreadAwards } from "../../state/awards.js";
import { asOneOf } from "../../state/identity.js";
import { hasTv, knockoutWinner, leadersAndOwn } from "../../state/night.js";
import { botLabel } from "../../state/people.js";
import { awardShelf } from "../awards.js";
import { topBar } from "../chrome.js";
import { requestsForHost } from "../place.js";
import { podium } from "../podium.js";
import { celebrate, story } from "../story.js";
import { mayCheer, openCheers, showCheers } from "./cheers.js";
import { clubLink } from "./panels.js";

/** @import { NightAwards, Standing } from "../../protocol.js" */
/** @import { Given } from "../../state/awards.js" */
/** @import { Visit } from "../../state/visit.js" */

const LISTED = { tv: 16, phone: 5 };
const FULL_SIZE_AWARDS = 10;
const NAMED_CHAMPIONS = 3;

/**
 * @param {AbortSignal} signal
 * @param {Visit} visit
 */
export function finaleScreen(signal, visit) {
  const { code, night } = visit.room;
  const isTv = visit.self.role === "tv";
  const own = visit.self.people.map(({ id }) => id);
  const state = { awards: /** @type {Given[]} */ ([]), excuse: "", rises: true };
  const rows = () => visit.room.night.standings;

  /** @param {Standing["who"]} who */
  const person = (who) => ({ ...who, note: who.bot ? botLabel(who.bot) : "", isOwn: own.includes(who.id) });

  function centrepiece() {
    const shown = leadersAndOwn(rows(), own, isTv ? LISTED.tv : LISTED.phone);
    const places = shown.map(({ who, rank, points }) => ({
      rank,
      hasWon: rank === 1,
      score: counted("{count} point", "{count} points", points),
      people: [person(who)],
    }));
    const unlisted = rows().length - shown.length;
    return [
      podium(places, state.rises),
      unlisted > 0 && h("p", "muted", counted("{count} more played.", "{count} more played.", unlisted)),
    ];
  }

  const winner = knockoutWinner(visit.room);
  const note = [
    counted("After {count} game.", "After {count} games.", night.games),
    winner && phrase("{name} won the knockout.", { name: winner.name }),
  ];
  const told = story(signal, note.filter(Boolean).join(" "), null);
  const shelf = awardShelf(signal, (count) =>
    awardsToShow(state.awards, count, own).flatMap((award) => {
      const row = rows().find(({ who }) => who.id === award.seat);
      return row ? { award, person: person(row.who) } : [];
    }),
  );
  const requests = requestsForHost(signal, visit);
  const [noAwards, buttons] = [h("p", "no-awards"), h("div", "next-steps")];
  const side = h("div", "shelf", shelf.element, noAwards);
  const layer = h(
    "div",
    {
      class: `result-layer finale ${isTv ? "from-afar" : ""} ${rows().length > FULL_SIZE_AWARDS ? "crowd" : ""}`,
      "--glow": colourOf(rows()[0].who.look),
    },
    h("section", { class: "result", "aria-label": phrase("Podium") }, told.element, side, buttons),
  );

  function draw() {
    const runs = visit.self.may("start_and_stop") && visit.room.leader === visit.self.me;
    told.draw(headline(rows(), own), rows(), centrepiece);
    shelf.draw();
    setText(noAwards, state.excuse);
    const steps = () => [requests, ...(runs || !isTv ? nextSteps(visit, runs) : [])];
    if (redraw(buttons, [runs, mayCheer(visit)], steps)) settle(buttons);
    state.rises = false;
  }

  visit.follow(signal, draw);
  api(`tables/${code}/nights/${night.number}/awards`, undefined, asOneOf(code))
    .then((/** @type {NightAwards} */ { awards }) => {
      const people = Object.fromEntries(rows().map(({ who }) => [who.id, who]));
      state.awards = spreadAwards(
        awards.filter(({ seat }) => seat in people),
        people,
      );
      // The night is for people, so a bot has one award at most.
      state.awards = state.awards.filter(
        (award, _, all) => !people[award.seat].bot || award === all.find(({ seat }) => seat === award.seat),
      );
      state.excuse = state.awards.length ? "" : phrase("No awards this time.");
    })
    .catch(() => {
      state.excuse = phrase("The awards could not be loaded.");
    })
    .then(() => signal.aborted || draw());
  leaveSoundToTv(!isTv && hasTv(visit.room));
  signal.addEventListener("abort", () => leaveSoundToTv(false));
  celebrate(signal, layer, told.element, true);
  showCheers(signal, visit);
  announce(headline(rows(), own));
  const bar = topBar(signal, { title: phrase("Night {number}", { number: night.number }), visit });
  return h("div", "screen has-result", bar, h("div", "match-row", h("div", "match-body", layer)));
}

/**
 * @param {Standing[]} rows
 * @param {number[]} own
 */
function headline(rows, own) {
  const champions = rows.filter(({ rank }) => rank === 1).map(({ who }) => who);
  const [{ id, name }] = champions;
  if (champions.length === 1) {
    return own.length === 1 && own[0] === id
      ? phrase("You are tonight’s champion!")
      : phrase("{name} is tonight’s champion!", { name });
  }
  return champions.length > NAMED_CHAMPIONS
    ? counted("{count} champion shares the night", "{count} champions share the night", champions.length)
    : phrase("{names} share the night!", { names: listed(champions.map((each) => each.name)) });
}

/**
 * @param {Visit} visit
 * @param {boolean} runs
 */
function nextSteps(visit, runs) {
  const playOn = button("", phrase("Play on"), () => visit.ask({ type: "finish_night", finished: false }));
  const afresh = button("", phrase("New night"), () => visit.ask({ type: "new_night" }));
  return [
    h("div", "main-ways", clubLink(visit, phrase("All nights"), "primary big")),
    h(
      "div",
      "other-ways",
      mayCheer(visit) && button("", phrase("Cheer"), () => openCheers(visit)),
      runs && playOn,
      runs && afresh,
    ),
  ];
}
