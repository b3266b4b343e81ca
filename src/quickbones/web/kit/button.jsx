import { Icon } from "./icon.jsx";

/** @import { AnchorHTMLAttributes, ButtonHTMLAttributes } from "preact" */
/** @import { IconName } from "./icon.jsx" */

/** @typedef {{ kind?: string, icon?: IconName }} Dress */

/** @param {Dress & ButtonHTMLAttributes<HTMLButtonElement>} props */
export function Button({ kind = "", icon, children, ...rest }) {
  return (
    <button type="button" class={`button ${kind}`} {...rest}>
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

/** @param {Dress & AnchorHTMLAttributes<HTMLAnchorElement> & { href: string }} props */
export function Link({ kind = "", icon, children, ...rest }) {
  return (
    <a class={`button ${kind}`} {...rest}>
      {icon && <Icon name={icon} />}
      {children}
    </a>
  );
}

/** @param {{ icon: IconName, label: string } & ButtonHTMLAttributes<HTMLButtonElement>} props */
export function IconButton({ label, ...rest }) {
  return <Button kind="round" aria-label={label} title={label} {...rest} />;
}
