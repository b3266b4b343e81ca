import { useState } from "preact/hooks";

/** @import { ComponentChildren } from "preact" */

/**
 * What is inside it exists only while it is open.
 * @param {{ title: ComponentChildren, class?: string, startsOpen?: boolean, children: ComponentChildren }} props
 */
export function Disclosure({ title, class: kind, startsOpen = false, children }) {
  const [isOpen, setOpen] = useState(startsOpen);
  return (
    <details class={kind} open={isOpen} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{title}</summary>
      {isOpen && children}
    </details>
  );
}
