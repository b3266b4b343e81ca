/** All that waits behind "More" between games, and behind "Menu" in one. */

import { isStatic } from "#edition";
import { Button, IconButton, Link } from "../../kit/button.jsx";
import { confirmFirst, Dialog } from "../../kit/dialog.jsx";
import { inputKind } from "../../kit/input.js";
import { phrase } from "../../kit/wording.js";
import { clubHash } from "../../state/address.js";
import { closeDialog, closeDialogs, openDialog, switchDialog } from "../../state/dialogs.js";
import { gameNamed } from "../../state/games.js";
import { entrants, isSideBySide, runningArena } from "../../state/night.js";
import { reclaimable, standing } from "../../state/people.js";
import { situationAt } from "../../state/situation.js";
import { BreakButton, HostsControls } from "../arena/controls.jsx";
import { InviteDialog } from "../invite/invitation.jsx";
import { HowToServe } from "../invite/server-hint.jsx";
import { canBeController, isController, setController } from "../match/controller.js";
import { Levels } from "../night/levels.jsx";
import { StandingsDialog } from "../night/standings.jsx";
import { Voiding } from "../night/voiding.jsx";
import { People } from "../people/people.jsx";
import { becomeTv, justWatch, leaveTable, Reclaim, takeSeat } from "../people/place.jsx";
import { Rules } from "../rules/rules.jsx";
import { Settings } from "../settings/settings.jsx";
import { SetUp } from "../setup/set-up.jsx";
import { TopBar } from "../top-bar.jsx";
import { awayLink, useVisit } from "./use-visit.js";
import "./more.css";

/** @import { ComponentChildren } from "preact" */
/** @import { IconName } from "../../kit/icon.jsx" */
/** @import { Visit } from "../../state/visit.js" */

/**
 * The top of a table's page between games. It has no way out that one tap could take.
 * @param {{ title?: string, lead?: ComponentChildren, children?: ComponentChildren }} props
 */
export function TableBar({ title, lead = null, children }) {
  const game = gameNamed(useVisit().room.game);
  const more = <IconButton icon="more" label={phrase("More")} onClick={() => openDialog(() => <More />)} />;
  return (
    <TopBar title={title ?? phrase("{game} table", { game: game.title })} lead={lead} tail={more}>
      {children}
    </TopBar>
  );
}

/** The rules of the table's next game. */
export function NextRules() {
  const { room, self } = useVisit();
  const game = gameNamed(room.game);
  return <Rules game={game} situation={situationAt(game, { ...room, match: null }, self.me, inputKind())} />;
}

/** @param {{ icon: IconName, opens: import("preact").ComponentType<any>, children: string }} props */
function Item({ icon, opens: Next, children }) {
  return (
    <Button icon={icon} onClick={() => switchDialog(() => <Next />)}>
      {children}
    </Button>
  );
}

function More() {
  const visit = useVisit();
  const { room, self } = visit;
  const { night, results } = room;
  return (
    <Dialog title={phrase("More")}>
      <div class="menu-grid">
        <Item icon="help" opens={NextRules}>
          {phrase("How to play")}
        </Item>
        <Company />
        {self.may("set_up") && (
          <Item icon="double" opens={SetUp}>
            {phrase("Ways to play")}
          </Item>
        )}
        {(night.standings.length > 0 || night.bracket.length > 0) && (
          <Item icon="podium" opens={StandingsDialog}>
            {phrase("Standings")}
          </Item>
        )}
        {self.may("start_and_stop") && results[0]?.night === night.number && (
          <Item icon="undo" opens={Voiding}>
            {phrase("Wrong result?")}
          </Item>
        )}
        {results.length > 0 && (
          <Link icon="calendar" {...awayLink(clubHash(room.code), visit)}>
            {phrase("All nights")}
          </Link>
        )}
        <Item icon="settings" opens={Settings}>
          {phrase("Settings")}
        </Item>
      </div>
      <ThisScreen />
    </Dialog>
  );
}

function Company() {
  const { room } = useVisit();
  if (room.format.is_private) return null;
  return (
    <>
      <Item icon="people" opens={People}>
        {phrase("People")}
      </Item>
      {room.format.invites && (
        <Item icon="link" opens={isStatic ? HowToServe : InviteDialog}>
          {phrase("Invite")}
        </Item>
      )}
      {entrants(room).length > 1 && (
        <Item icon="scales" opens={Levels}>
          {phrase("Levels")}
        </Item>
      )}
    </>
  );
}

/** What changes this screen's own place, in small print. */
function ThisScreen() {
  const visit = useVisit();
  const { room, self } = visit;
  const { mayAskForSeat, isWaiting } = standing(room, self);
  const [isTv, isOpen] = [self.role === "tv", !room.format.is_private];
  /** @type {(isOffered: unknown, icon: IconName, label: string, run: (visit: Visit) => unknown) => ComponentChildren} */
  const way = (isOffered, icon, label, run) =>
    Boolean(isOffered) && (
      <Button kind="plain" icon={icon} onClick={() => run(visit)}>
        {label}
      </Button>
    );
  return (
    <div class="menu-list">
      {way(mayAskForSeat, "seat", phrase("Take a seat"), takeSeat)}
      {way(isOpen && (self.isSeated || isWaiting), "eye", phrase("Just watch"), justWatch)}
      {way(
        !isStatic && !isTv && (!room.match || isSideBySide(room)),
        "tv",
        phrase("Use this screen as the TV"),
        becomeTv,
      )}
      {way(!isTv && reclaimable(room, self).length, "phone", phrase("I was here before"), () =>
        switchDialog(() => <Reclaim />),
      )}
      <Link kind="plain" icon="home" href="#/">
        {phrase("Home")}
      </Link>
      {way(true, "exit", phrase("Leave the table"), leaveTable)}
    </div>
  );
}

/** @param {Visit} visit */
function stopMatch(visit) {
  const stop = () => visit.ask({ type: "to_lobby" });
  const words = {
    question: phrase("End this game for everyone?"),
    detail: phrase("It will have no result, and everyone goes back to the lobby."),
    yes: phrase("End the game"),
  };
  const all = {
    question: phrase("End all the games in play?"),
    detail: phrase("They will have no result, and everyone goes back to the lobby."),
    yes: phrase("End them"),
  };
  if (isSideBySide(visit.room)) confirmFirst(all, stop);
  else if (!visit.self.hasCompany || visit.room.match?.outcome) stop();
  else confirmFirst(words, stop);
}

export function MenuButton() {
  return <IconButton icon="menu" label={phrase("Menu")} onClick={() => openDialog(() => <Menu />)} />;
}

function Menu() {
  const visit = useVisit();
  const { room, self } = visit;
  const [isArena, isOneOfMany] = [Boolean(runningArena(room)), isSideBySide(room)];
  const pausesByItself = self.playsAlone && self.chairs.length > 0;
  const mayPause = self.may("pause") && !pausesByItself && !room.night.is_running;
  const pause = () => {
    closeDialogs();
    visit.ask({ type: "set_pause", paused: true });
  };
  const switchMode = () => {
    closeDialogs();
    setController(!isController(visit));
  };
  return (
    <Dialog title={phrase("Menu")}>
      <Button kind="primary" onClick={closeDialog}>
        {phrase("Back to the game")}
      </Button>
      <div class="menu-grid">
        <HostsControls />
        <BreakButton />
        {mayPause && (
          // It stays in its place when it cannot be used, so that nothing moves under a finger.
          <Button
            icon="pause"
            onClick={pause}
            disabled={Boolean(room.match?.outcome) || room.match?.pause?.reason === "host"}
          >
            {phrase("Pause for everyone")}
          </Button>
        )}
        {self.may("start_and_stop") && !room.format.is_private && !isArena && (
          <Button icon="stop" onClick={() => stopMatch(visit)}>
            {phrase("Stop, and change the game")}
          </Button>
        )}
        {canBeController(visit) && (
          <Button icon="phone" onClick={switchMode}>
            {isController(visit) ? phrase("Show the whole table here") : phrase("Use this as a controller")}
          </Button>
        )}
        {isOneOfMany && (
          <Item icon="podium" opens={StandingsDialog}>
            {phrase("Standings")}
          </Item>
        )}
        <Company />
      </div>
      <ThisScreen />
    </Dialog>
  );
}
