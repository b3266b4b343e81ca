/** A TV before the first game, read from the sofa: how to join, who has come, and the game by example. */

import { Button } from "../../kit/button.jsx";
import { Icon } from "../../kit/icon.jsx";
import { phrase } from "../../kit/wording.js";
import { openDialog } from "../../state/dialogs.js";
import { gameNamed } from "../../state/games.js";
import { isOutOfReach, shareUrl } from "../../state/links.js";
import { entrants } from "../../state/night.js";
import { presetTitle } from "../../state/options.js";
import { InviteDialog, QrCode } from "../invite/invitation.jsx";
import { Example } from "../rules/rules.jsx";
import { useVisit } from "../table/use-visit.js";
import { Arrivals, TvPage } from "./tv-page.jsx";

export function Welcome() {
  const { room } = useVisit();
  const game = gameNamed(room.game);
  return (
    <TvPage class="welcome">
      <div class="welcome-panels">
        <HowToJoin />
        <section class="coming" aria-label={phrase("Game")}>
          <h2>
            {game.title}
            <span>{presetTitle(game, room)}</span>
          </h2>
          <div class="example-holder">
            {/* People arriving change the options too, and must not keep starting it again. */}
            <Example game={game} options={room.options} of={room.settings} />
          </div>
        </section>
      </div>
      <Arrivals people={entrants(room)} />
    </TvPage>
  );
}

function HowToJoin() {
  const { room } = useVisit();
  return (
    <section class="how-to-join" aria-label={phrase("Invite")}>
      {isOutOfReach(room) ? (
        <div class="out-of-reach">
          <p>{phrase("Only this computer can join for now.")}</p>
          <Button kind="primary" onClick={() => openDialog(() => <InviteDialog />)}>
            {phrase("Let others in")}
          </Button>
        </div>
      ) : (
        <>
          <QrCode room={room} />
          <div>
            <h2>{phrase("Scan to join")}</h2>
            <p>{phrase("Or type the code at")}</p>
            <b class="url">{shareUrl(room, "").replace(/^https?:\/\/|\/$/g, "")}</b>
          </div>
        </>
      )}
      <strong class="code">{room.code}</strong>
      {room.locked && (
        <p class="note">
          <Icon name="lock" />
          {phrase("The table is locked, so newcomers must knock.")}
        </p>
      )}
    </section>
  );
}
