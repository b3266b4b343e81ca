/** A TV while games run side by side: the clock, standings that move, and the closest table. */

import { useLayoutEffect, useRef } from "preact/hooks";
import { useFit, useLasted } from "../../kit/hooks.js";
import { animate } from "../../kit/motion.js";
import { phrase } from "../../kit/wording.js";
import { runners, runningArena } from "../../state/night.js";
import { FullScreen } from "../full-screen.jsx";
import { QrCode } from "../invite/invitation.jsx";
import { MatchBody, RESULT_DELAY_MS } from "../match/match-body.jsx";
import { CurrentRound } from "../night/bracket.jsx";
import { Standings } from "../night/standings.jsx";
import { Requests } from "../people/place.jsx";
import { MenuButton } from "../table/more.jsx";
import { useVisit } from "../table/use-visit.js";
import { SoundPrompt, TopBar } from "../top-bar.jsx";
import { BriefResult } from "./brief-result.jsx";
import { ArenaClock } from "./clock.jsx";
import "./race.css";

/** @import { Standing } from "../../protocol.js" */

const ONE_COLUMN = 12;
const SLIDE_MS = 700;

export function Race() {
  const { room, self } = useVisit();
  const { match, night } = room;
  const hasEnded = useLasted(match?.outcome ? match.id : false, RESULT_DELAY_MS);
  const rows = runners(room);
  const columns = (night.arena ? rows.length : night.bracket[0]?.length * 2) > ONE_COLUMN ? 2 : 1;
  return (
    <FullScreen class={`match tv race columns-${columns}`} isPlay>
      <TopBar title={night.arena ? phrase("Arena") : phrase("Knockout")} lead={<MenuButton />}>
        {runningArena(room)?.left_ms === 0 && <p class="last-games">{phrase("Time! The last games are finishing.")}</p>}
        <SoundPrompt isTv />
      </TopBar>
      <div class="match-row">
        <div class="runners">
          <div class="row">
            <ArenaClock />
            <p class="join-code">
              {phrase("Join with")}
              <strong class="code">{room.code}</strong>
            </p>
            <QrCode room={room} />
          </div>
          <div ref={useFit(0.5, 1.3)} class="fitted" style={{ "--rows": Math.ceil(rows.length / columns) }}>
            {night.bracket.length > 0 ? <CurrentRound night={night} /> : <Sliding rows={rows} />}
          </div>
          {room.leader === self.me && <Requests />}
        </div>
        {match ? (
          <MatchBody key={match.id} result={hasEnded && <BriefResult />} />
        ) : (
          <p class="waiting">{whyNoGame(night)}</p>
        )}
      </div>
    </FullScreen>
  );
}

/** @param {import("../../protocol.js").NightInfo} night */
function whyNoGame({ is_paused, arena }) {
  if (is_paused) return phrase("Paused");
  return arena?.resting.length ? phrase("On a break? Press “Keep playing”.") : phrase("The next games are coming…");
}

/** @param {{ rows: Standing[] }} props A row that changes its place slides there. */
function Sliding({ rows }) {
  const box = useRef(/** @type {HTMLDivElement | null} */ (null));
  const places = useRef(/** @type {WeakMap<Element, number[]>} */ (new WeakMap())).current;
  const order = rows.map(({ who }) => who.id).join();
  useLayoutEffect(() => {
    for (const row of box.current?.querySelectorAll("li") ?? []) {
      const [left, top] = places.get(row) ?? [row.offsetLeft, row.offsetTop];
      const [across, down] = [left - row.offsetLeft, top - row.offsetTop];
      if (across || down) animate(row, { translate: [`${across}px ${down}px`, "0 0"] }, SLIDE_MS);
      places.set(row, [row.offsetLeft, row.offsetTop]);
    }
  }, [order]);
  return (
    <div ref={box}>
      <Standings rows={rows} showsWins={false} />
    </div>
  );
}
