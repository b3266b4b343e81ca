import { Link } from "../../kit/button.jsx";

/** @param {{ href: string, title: string, about: string, record: string, children: import("preact").ComponentChild }} props */
export function WayIn({ href, title, about, record, children }) {
  return (
    <Link kind="way-in" href={href}>
      <span class="emblem felt" aria-hidden="true">
        {children}
      </span>
      <span class="words">
        <strong>{title}</strong>
        <span>{about}</span>
        {record && <small>{record}</small>}
      </span>
    </Link>
  );
}
