/** The link, code and QR code that bring others to a table. */

import { button, h } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { bubble } from "../kit/speak.js";
import { copy } from "./chrome.js";

/** @import { Room } from "../types.js" */

function onLoopback() {
  return /^(localhost|127\.\d+\.\d+\.\d+|\[::1\]|0\.0\.0\.0)$/.test(location.hostname);
}

/**
 * The page's own address keeps any path prefix, but a loopback address is no use to a friend.
 * @param {Room | null} room
 * @param {string} route
 */
export function shareUrl(room, route) {
  return new URL(`#/${route}`, (onLoopback() && room?.lan_url) || location.href).href;
}

/** @param {Room} room */
export function qrCode(room) {
  const src = `api/qr?url=${encodeURIComponent(shareUrl(room, `t/${room.code}`))}`;
  return h("img", { class: "qr", src, alt: "QR code that joins this table" });
}

/**
 * @param {string} label
 * @param {string} url
 * @param {string} kind
 */
export function copyButton(label, url, kind = "") {
  const element = button(kind, [icon("link"), label], async () => bubble(element, (await copy(url)) ? "Copied" : url));
  return element;
}

/** @param {Room} room */
export function invitation(room) {
  const url = shareUrl(room, `t/${room.code}`);
  return h(
    "div",
    "invite",
    qrCode(room),
    h(
      "div",
      "details",
      h("span", "muted", "Table code"),
      h("strong", "code", room.code),
      h("span", "url", url),
      copyButton("Copy link", url),
    ),
    room.local_only &&
      onLoopback() &&
      h(
        "p",
        "note",
        "Only this computer can join. To let phones in, stop Quickbones and start it with ",
        h("code", {}, "make play LAN=1"),
        " or ",
        h("code", {}, "quickbones serve --lan"),
        ".",
      ),
  );
}

export function joinForm(typed = "") {
  const code = h("input", {
    id: "code",
    value: typed,
    required: true,
    maxlength: 12,
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: "false",
    placeholder: "CODE",
  });
  /** @param {SubmitEvent} event */
  const onsubmit = (event) => {
    event.preventDefault();
    location.hash = `#/t/${code.value.replace(/[^a-z0-9]/gi, "")}`;
  };
  return h(
    "form",
    { class: "join", onsubmit },
    h("label", { for: "code" }, "Got a code?"),
    code,
    h("button", "button", "Join"),
  );
}
