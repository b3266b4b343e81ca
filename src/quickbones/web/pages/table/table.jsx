/** A table, from the door to the podium. */

import { useLasted, useLife } from "../../kit/hooks.js";
import { Steady } from "../../kit/steady.jsx";
import { phrase } from "../../kit/wording.js";
import { closeDialogs } from "../../state/dialogs.js";
import { Meanwhile } from "../arena/meanwhile.jsx";
import { Race } from "../arena/race.jsx";
import { Door } from "../door/door.jsx";
import { ServerHint } from "../invite/server-hint.jsx";
import { GuestLobby } from "../lobby/guest.jsx";
import { HostLobby } from "../lobby/host.jsx";
import { Match } from "../match/match.jsx";
import { Cheers } from "../night/cheers.jsx";
import { Finale } from "../night/finale.jsx";
import { Teaching } from "../night/teaching.jsx";
import { Trouble } from "../trouble.jsx";
import { Scoreboard } from "../tv/scoreboard.jsx";
import { Welcome } from "../tv/welcome.jsx";
import { ShutOut } from "./cut-off.jsx";
import { useAnyVisit, useVisit } from "./use-visit.js";
import { whichPage } from "./which-page.js";

const TV_RESULT_MS = 15_000;

const PAGES = {
  match: Match,
  race: Race,
  meanwhile: Meanwhile,
  teaching: Teaching,
  finale: Finale,
  scoreboard: Scoreboard,
  welcome: Welcome,
  host: HostLobby,
  guest: GuestLobby,
};

export function Table() {
  const visit = useAnyVisit();
  // The static site makes no visit for a TV.
  if (!visit) {
    return (
      <Trouble title={phrase("A TV needs a server.")}>
        <ServerHint />
      </Trouble>
    );
  }
  const { shutOut, door, room } = visit.state;
  if (!(shutOut || door || room)) return <Trouble title={phrase("Finding the table…")} />;
  return (
    <Steady class={room && visit.self.role === "tv" ? "room on-tv" : "room"}>
      {shutOut ? <ShutOut why={shutOut} /> : door ? <Door door={door} /> : <Inside />}
    </Steady>
  );
}

function Inside() {
  const { room, self, state } = useVisit();
  const isResultRead = useLasted(room.match?.outcome ? room.match.id : false, TV_RESULT_MS);
  const page = whichPage(room, self, { isResultRead, isWatching: state.isWatching });
  const key = page === "match" ? `${room.match?.id} ${self.role === "tv"}` : page;
  // What was open was about the page that has gone.
  useLife([key], (signal) => signal.addEventListener("abort", closeDialogs));
  const Page = PAGES[page];
  return (
    <>
      <Page key={key} />
      {!(room.match && !room.match.outcome) && <Cheers />}
    </>
  );
}
