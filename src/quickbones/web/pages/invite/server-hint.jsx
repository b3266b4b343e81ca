/** What the static site says where a feature needs a server. */

import { Button, Link } from "../../kit/button.jsx";
import { Dialog } from "../../kit/dialog.jsx";
import { phrase } from "../../kit/wording.js";
import { openDialog } from "../../state/dialogs.js";

export function ServerHint() {
  return (
    <Button kind="plain" onClick={() => openDialog(() => <HowToServe />)}>
      {phrase("Play on several phones, or a TV")}
    </Button>
  );
}

export function HowToServe() {
  // The site's build writes this tag when it is told where the source is.
  const source = document.querySelector("meta[name=source]")?.getAttribute("content");
  return (
    <Dialog title={phrase("Play on several phones, or a TV")}>
      <p>{phrase("This page plays on one device. For others to join, one computer must run Quickbones.")}</p>
      <p>{phrase("It is free, and needs Python. Download it, and type this in its folder:")}</p>
      <p class="stack">
        <code>pipx install .</code>
        <code>quickbones serve --lan</code>
      </p>
      {source ? (
        <Link kind="primary" href={source} target="_blank">
          {phrase("Get Quickbones")}
        </Link>
      ) : (
        <p class="muted">{phrase("Whoever put up this page can give you the folder.")}</p>
      )}
    </Dialog>
  );
}
