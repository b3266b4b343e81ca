/** Modal dialogs. `state/dialogs.js` says which are open. */

import { createContext } from "preact";
import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import { closeDialog, closeDialogs, openDialog, openDialogs } from "../state/dialogs.js";
import { Button, IconButton } from "./button.jsx";
import { useLasted } from "./hooks.js";
import { phrase } from "./wording.js";
import "./dialog.css";

/** @import { ComponentChildren } from "preact" */

/** Longer than a double tap, or a second press of Enter. */
const CONFIRM_AFTER_MS = 700;

const Notices = createContext(/** @type {ComponentChildren} */ (null));

/**
 * All the open dialogs.
 * @param {{ notices: ComponentChildren }} props These go in the top one, since nothing outside it can lie over it.
 */
export function Dialogs({ notices }) {
  const open = openDialogs();
  return (
    <div class="dialogs">
      {open.map(({ id, draw }, index) => (
        <Notices.Provider key={id} value={index === open.length - 1 && notices}>
          {draw()}
        </Notices.Provider>
      ))}
      {!open.length && notices}
    </div>
  );
}

/** @param {{ title: string, kind?: string, children: ComponentChildren }} props */
export function Dialog({ title, kind, children }) {
  const element = useRef(/** @type {HTMLDialogElement | null} */ (null));
  useLayoutEffect(() => {
    const opener = document.activeElement;
    element.current?.showModal();
    // Later, when the dialog has gone and whatever lay under it can take the focus.
    return () => queueMicrotask(() => refocus(opener));
  }, []);
  /** @param {Event} event */
  const cancel = (event) => {
    // A file chooser inside it also fires this.
    if (event.target === element.current) closeDialog();
  };
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the click is on the backdrop, and Escape does the same
    <dialog ref={element} class={kind} aria-label={title} onCancel={cancel} onClose={cancel} onClick={cancel}>
      <header>
        <h2>{title}</h2>
        <IconButton icon="close" label={phrase("Close")} onClick={closeDialog} />
      </header>
      {/* A keyboard must be able to scroll it. */}
      <div class="dialog-body" tabindex={0}>
        {children}
      </div>
      {useContext(Notices)}
    </dialog>
  );
}

/** @param {Element | null} opener */
function refocus(opener) {
  if (opener instanceof HTMLElement && document.activeElement === document.body) opener.focus({ preventScroll: true });
}

/** @typedef {{ question: string, detail: string, yes: string }} Question */

/**
 * Ask before doing something that cannot be taken back.
 * @param {Question} words
 * @param {() => unknown} run
 */
export function confirmFirst(words, run) {
  openDialog(() => <Confirmation {...words} run={run} />);
}

/** @param {Question & { run: () => unknown }} props */
function Confirmation({ question, detail, yes, run }) {
  const isRead = useLasted(question, CONFIRM_AFTER_MS);
  const goAhead = () => {
    closeDialogs();
    run();
  };
  return (
    <Dialog title={question}>
      <p>{detail}</p>
      <div class="row filled">
        <Button kind="primary" onClick={closeDialog}>
          {phrase("Cancel")}
        </Button>
        <Button kind="danger" onClick={goAhead} disabled={!isRead}>
          {yes}
        </Button>
      </div>
    </Dialog>
  );
}
