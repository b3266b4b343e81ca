/** The link, code and QR code that bring others to a table. */

import { Button, Link } from "../../kit/button.jsx";
import { copy } from "../../kit/clipboard.js";
import { Dialog } from "../../kit/dialog.jsx";
import { bubble } from "../../kit/speak.js";
import { phrase } from "../../kit/wording.js";
import { tableHash } from "../../state/address.js";
import { isLoopback, isOutOfReach, joinUrl, shareUrl } from "../../state/links.js";
import { QuickReach, Reach, useReach } from "../owner/reach.jsx";
import { useVisit } from "../table/use-visit.js";
import "./invite.css";

/** @import { RoomInfo } from "../../protocol.js" */

/**
 * Where no other device could use it, it says so instead.
 * @param {{ room: RoomInfo }} props
 */
export function QrCode({ room }) {
  if (isOutOfReach(room)) return <p class="no-qr">{phrase("Only this computer can join for now.")}</p>;
  const src = `api/qr?url=${encodeURIComponent(joinUrl(room))}`;
  return <img class="qr" src={src} alt={phrase("QR code that joins this table")} />;
}

/** @param {{ url: string, kind?: string, children: string }} props */
export function CopyLink({ url, kind, children }) {
  /** @param {HTMLElement} button */
  const copyUrl = async (button) => {
    const done = isLoopback(url) ? phrase("Copied. It works only on this computer.") : phrase("Copied");
    bubble(button, (await copy(url, button)) ? done : url);
  };
  return (
    <Button kind={kind} icon="link" onClick={(event) => copyUrl(event.currentTarget)}>
      {children}
    </Button>
  );
}

/** @param {{ room: RoomInfo }} props */
function WaysIn({ room }) {
  return (
    <div class="invite">
      <QrCode room={room} />
      <div class="details">
        <strong class="code">{room.code}</strong>
        <span class="url">{joinUrl(room)}</span>
        <CopyLink url={joinUrl(room)}>{phrase("Copy link")}</CopyLink>
      </div>
    </div>
  );
}

/** @param {{ room: RoomInfo }} props */
function AskTheOwner({ room }) {
  return (
    isOutOfReach(room) && <p class="note">{phrase("To let others in, open the owner’s link from the terminal.")}</p>
  );
}

/** For the host's first page. */
export function Invitation() {
  const { room } = useVisit();
  const reach = useReach(room);
  return (
    <section class="panel" aria-label={phrase("Invite")}>
      <WaysIn room={room} />
      {reach.isOwner ? <QuickReach {...reach} /> : room.people.length < 2 && <AskTheOwner room={room} />}
    </section>
  );
}

export function InviteDialog() {
  const visit = useVisit();
  const { room, self } = visit;
  const reach = useReach(room);
  return (
    <Dialog title={phrase("Invite")}>
      <WaysIn room={room} />
      {reach.isOwner ? <Reach {...reach} /> : <AskTheOwner room={room} />}
      {room.locked && <p class="note">{phrase("The table is locked, so newcomers must knock.")}</p>}
      <div class="row">
        <CopyLink kind="plain" url={shareUrl(room, tableHash({ code: room.code, role: "watch" }))}>
          {phrase("Link for watchers")}
        </CopyLink>
        {self.may("manage_people") && (
          <Button kind="plain" icon="lock" onClick={() => visit.ask({ type: "set_lock", locked: !room.locked })}>
            {room.locked ? phrase("Unlock the table") : phrase("Lock the table")}
          </Button>
        )}
        {reach.isOwner && (
          <Link kind="plain" icon="settings" href="#/owner" target="_blank">
            {phrase("Manage your server")}
          </Link>
        )}
      </div>
    </Dialog>
  );
}
