/** The end of a night, on the whole screen: the podium, and awards from all its games. */

import { api } from "../../kit/api.js";
import { Button, Link } from "../../kit/button.jsx";
import { confirmFirst } from "../../kit/dialog.jsx";
import { useAnnouncement, useAnswer } from "../../kit/hooks.js";
import { colourOf } from "../../kit/looks.js";
import { counted, listed, phrase } from "../../kit/wording.js";
import { clubHash } from "../../state/address.js";
import { spreadAwards } from "../../state/awards.js";
import { asOneOf } from "../../state/identity.js";
import { hasTv, knockoutWinner, leadersAndOwn } from "../../state/night.js";
import { botLabel } from "../../state/people.js";
import { saveResults } from "../club/club.jsx";
import { FullScreen } from "../full-screen.jsx";
import { useSoundLeftToTv } from "../match/controller.js";
import { Requests } from "../people/place.jsx";
import { AwardShelf } from "../result/awards.jsx";
import { Podium } from "../result/podium.jsx";
import { ResultLayer, Story } from "../result/story.jsx";
import { TableBar } from "../table/more.jsx";
import { awayLink, useVisit } from "../table/use-visit.js";
import { CheerButton } from "./cheers.jsx";
import "./finale.css";

/** @import { NightAwards, Standing } from "../../protocol.js" */

const LISTED = { tv: 16, phone: 5 };
const FULL_SIZE_AWARDS = 10;
const NAMED_CHAMPIONS = 3;

export function Finale() {
  const { room, self } = useVisit();
  const { code, night } = room;
  const [rows, isTv, own] = [night.standings, self.role === "tv", self.ids];
  const people = Object.fromEntries(
    rows.map(({ who }) => [who.id, { ...who, note: who.bot ? botLabel(who.bot) : "", isOwn: own.includes(who.id) }]),
  );
  const { value, error } = useAnswer(
    `${night.number} ${night.games}`,
    () =>
      /** @type {Promise<NightAwards>} */ (
        api(`tables/${code}/nights/${night.number}/awards`, undefined, asOneOf(code))
      ),
  );
  const earned = value?.awards.filter(({ seat }) => seat in people);
  // The night is for people, so a bot has one award at most.
  const awards =
    earned &&
    spreadAwards(earned, people).filter(
      (award, _, all) => !people[award.seat].bot || award === all.find(({ seat }) => seat === award.seat),
    );
  const places = leadersAndOwn(rows, own, isTv ? LISTED.tv : LISTED.phone).map(({ who, rank, points }) => ({
    rank,
    hasWon: rank === 1,
    count: points,
    score: counted("{count} point", "{count} points", points),
    people: [people[who.id]],
  }));
  const winner = knockoutWinner(room);
  const note = [
    counted("After {count} game.", "After {count} games.", night.games),
    winner && phrase("{name} won the knockout.", { name: winner.name }),
  ];
  const title = headline(rows, own);
  useAnnouncement(title);
  useSoundLeftToTv(!isTv && hasTv(room));
  return (
    <FullScreen class="has-result">
      <TableBar title={phrase("Night {number}", { number: night.number })} />
      <div class="match-body">
        <ResultLayer
          class={`finale ${isTv ? "from-afar" : ""} ${rows.length > FULL_SIZE_AWARDS ? "crowd" : ""}`}
          glow={colourOf(rows[0].who.look)}
          mood="happy"
        >
          <section class="result" aria-label={phrase("Podium")}>
            <Story title={title} note={note.filter(Boolean).join(" ")}>
              <Podium places={places} unlisted={rows.length - places.length} rises />
            </Story>
            <AwardShelf awards={awards} hasFailed={Boolean(error)} own={own} person={(id) => people[id]} />
            <NextSteps />
          </section>
        </ResultLayer>
      </div>
    </FullScreen>
  );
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

function NextSteps() {
  const visit = useVisit();
  const { room, self } = visit;
  const runs = self.may("start_and_stop") && room.leader === self.me;
  const afresh = {
    question: phrase("Start a new night?"),
    detail: phrase("Everyone starts again from no points. Tonight’s results are kept."),
    yes: phrase("New night"),
  };
  return (
    <div class="next-steps">
      <Requests />
      {(runs || self.role !== "tv") && (
        <div class="main-ways">
          {runs && room.night.arena ? (
            <Button icon="download" onClick={() => saveResults(room.code)}>
              {phrase("Save results")}
            </Button>
          ) : (
            <Link icon="calendar" {...awayLink(clubHash(room.code), visit)}>
              {phrase("All nights")}
            </Link>
          )}
          <CheerButton />
        </div>
      )}
      {runs && (
        <div class="other-ways">
          <Button onClick={() => visit.ask({ type: "finish_night", finished: false })}>{phrase("Play on")}</Button>
          <Button onClick={() => confirmFirst(afresh, () => visit.ask({ type: "new_night" }))}>{afresh.yes}</Button>
        </div>
      )}
    </div>
  );
}
