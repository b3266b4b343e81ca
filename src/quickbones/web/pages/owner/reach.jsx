/** The owner's buttons that open the server to phones on its network, and to the internet. */

import { Refused } from "../../kit/api.js";
import { Button, Link } from "../../kit/button.jsx";
import { confirmFirst, Dialog } from "../../kit/dialog.jsx";
import { Disclosure } from "../../kit/disclosure.jsx";
import { Choice } from "../../kit/fields.jsx";
import { useAnswer, useLife } from "../../kit/hooks.js";
import { tellOf } from "../../kit/speak.js";
import { Steady } from "../../kit/steady.jsx";
import { phrase, worded } from "../../kit/wording.js";
import { closeDialog, openDialog } from "../../state/dialogs.js";
import { asOwner, ownerKey } from "../../state/owner-key.js";
import "./reach.css";

/** @import { ReachInfo, RoomInfo } from "../../protocol.js" */

/** @typedef {ReturnType<typeof useReach>} Reaching */

const STARTING_POLL_MS = 500;
/** A laptop can change its network, and nobody tells the page. */
const POLL_MS = 5000;

/** @param {RoomInfo} [room] Its addresses change when the answer does. */
export function useReach(room) {
  const key = ownerKey();
  const { value, error, refresh } = useAnswer(
    key || false,
    () => /** @type {Promise<ReachInfo>} */ (asOwner("GET", "reach")),
  );
  // A key can be from another server that once had this address.
  const isOwner = Boolean(key) && !(error instanceof Refused && error.status === 403);
  useLife([room?.lan_url, room?.public_url], () => value && refresh());
  useLife([value, error], (signal) => {
    const timer = isOwner ? setTimeout(refresh, value?.sharing === "starting" ? STARTING_POLL_MS : POLL_MS) : 0;
    signal.addEventListener("abort", () => clearTimeout(timer));
  });
  /** @type {(method: "PUT" | "DELETE", path: string) => Promise<void>} */
  const change = (method, path) => asOwner(method, path).catch(tellOf).then(refresh);
  return { isOwner, reach: value, change };
}

/**
 * Only what is still closed, in a row.
 * @param {Reaching} props
 */
export function QuickReach({ reach, change }) {
  if (!reach || reach.sharing === "fixed" || reach.sharing === "on") return null;
  return (
    <div class="reach">
      {!reach.lan_address && <LetPhonesJoin isMain change={change} />}
      <Internet reach={reach} change={change} />
    </div>
  );
}

/** @param {Reaching} props */
export function Reach({ reach, change }) {
  if (!reach) return null;
  return (
    <Steady class="reach">
      {reach.sharing !== "fixed" && <Network reach={reach} change={change} />}
      <Internet reach={reach} change={change} />
    </Steady>
  );
}

/** @param {{ isMain: boolean, change: Reaching["change"] }} props */
function LetPhonesJoin({ isMain, change }) {
  return (
    <Button kind={isMain ? "primary" : ""} onClick={() => change("PUT", "lan")}>
      {phrase("Let phones join")}
    </Button>
  );
}

/** @param {{ reach: ReachInfo, change: Reaching["change"] }} props */
function Network({ reach: { addresses, lan_address: chosen, lan_is_fixed: isFixed, sharing }, change }) {
  if (!chosen) return <LetPhonesJoin isMain={sharing !== "on"} change={change} />;
  const isGone = !addresses.some(({ address }) => address === chosen);
  const choices = addresses.map(({ address, adapter, is_virtual: isVirtual }) => ({
    value: address,
    text: isVirtual
      ? phrase("{address}: {adapter} (virtual)", { address, adapter })
      : phrase("{address}: {adapter}", { address, adapter }),
  }));
  const words = isGone
    ? phrase("This computer’s network has changed, so phones cannot join at {address}.", { address: chosen })
    : phrase("Phones on this network can join.");
  return (
    <>
      <State words={words}>
        {!isFixed && <Button onClick={() => change("DELETE", "lan")}>{phrase("Keep phones out")}</Button>}
      </State>
      {addresses.length > (isGone ? 0 : 1) && (
        <div class="address">
          <Choice
            label={phrase("This computer’s address")}
            choices={isGone ? [{ value: chosen, text: phrase("Choose an address") }, ...choices] : choices}
            value={chosen}
            set={(address) => change("PUT", `lan?address=${encodeURIComponent(address)}`)}
          />
        </div>
      )}
      <Disclosure title={phrase("A phone cannot connect?")}>
        <p class="muted">{phrase("Put it on the same Wi-Fi as this computer, and not on a guest network.")}</p>
        <p class="muted">{phrase("If this computer’s firewall asks about Python or Quickbones, allow it.")}</p>
      </Disclosure>
    </>
  );
}

/** @param {{ reach: ReachInfo, change: Reaching["change"] }} props */
function Internet({ reach: { sharing, problem, public_url: url }, change }) {
  const stop = () => change("DELETE", "share");
  if (sharing === "fixed") return <State words={phrase("Invitations use {address}", { address: url ?? "" })} />;
  if (sharing === "starting") {
    return (
      <State words={phrase("Getting a public link…")}>
        <Button onClick={stop}>{phrase("Cancel")}</Button>
      </State>
    );
  }
  if (sharing === "on") {
    const ending = {
      question: phrase("Stop sharing?"),
      detail: phrase("Everyone who came by the public link is cut off, and that link will never work again."),
      yes: phrase("Stop sharing"),
    };
    return (
      <>
        <State words={phrase("Friends anywhere can join. A new link can take a minute to work.")}>
          <Button onClick={() => confirmFirst(ending, stop)}>{ending.yes}</Button>
        </State>
        <p class="url">{url}</p>
      </>
    );
  }
  return (
    <>
      <Button onClick={() => openDialog(() => <Sharing share={() => change("PUT", "share")} />)}>
        {phrase("Invite a friend anywhere")}
      </Button>
      {problem && (
        <p class="problem" role="alert">
          {worded(problem)}
        </p>
      )}
    </>
  );
}

/** @param {{ share: () => unknown }} props */
function Sharing({ share }) {
  const { reach } = useReach();
  const goAhead = () => {
    closeDialog();
    share();
  };
  return (
    <Dialog title={phrase("Invite a friend anywhere")}>
      {reach?.install && <HowToInstall how={reach.install} />}
      {reach && !reach.install && (
        <>
          <p>
            {phrase(
              "This makes your tables reachable from the internet through Cloudflare, a company that can see all that passes.",
            )}
          </p>
          <p>{phrase("Anyone with the link can play here until you stop sharing, or stop Quickbones.")}</p>
          <div class="row filled">
            <Button onClick={closeDialog}>{phrase("Cancel")}</Button>
            <Button kind="primary" onClick={goAhead}>
              {phrase("Make a public link")}
            </Button>
          </div>
        </>
      )}
    </Dialog>
  );
}

/** @param {{ how: string }} props A command, or a page of downloads. */
function HowToInstall({ how }) {
  return (
    <div class="reach">
      <p>{phrase("This needs cloudflared, a free program from Cloudflare. It needs no account.")}</p>
      {how.startsWith("https:") ? (
        <Link href={how} target="_blank">
          {phrase("Get cloudflared")}
        </Link>
      ) : (
        <>
          <p>{phrase("To install it, type this in a terminal:")}</p>
          <code>{how}</code>
        </>
      )}
      <p>{phrase("If this message stays afterwards, start Quickbones again in a new terminal.")}</p>
    </div>
  );
}

/** @param {{ words: string, children?: import("preact").ComponentChildren }} props */
function State({ words, children }) {
  return (
    <div class="state">
      <p role="status">{words}</p>
      {children}
    </div>
  );
}
