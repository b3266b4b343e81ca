/** The page of whoever runs the server: who can reach it, and its tables. */

import { catalogue, games, realGames } from "../../games.js";
import { confirmFirst } from "../../kit/dialog.js";
import { button, h, put, setText } from "../../kit/dom.js";
import { toast } from "../../kit/speak.js";
import { counted, listed, phrase } from "../../kit/wording.js";
import { readAddress, readInvitation, replayHash } from "../../state/address.js";
import { knocking } from "../../state/people.js";
import { topBar } from "../chrome.js";
import { codeHint } from "../invite.js";
import { dateText, pastMatchLink } from "../past.js";
import { reachPanel } from "./reach.js";
import { asOwner } from "./requests.js";

/** @import { Copies, TableDetail, TableList, TableSummary } from "../../protocol.js" */

/** @param {Error} error */
const tell = (error) => toast(error.message);

/** @param {AbortSignal} signal */
export async function ownerScreen(signal) {
  const [list, count] = [h("ul", "owned"), h("p", "muted")];

  /** @param {TableList} found */
  function show({ tables, total }) {
    put(
      list,
      tables.map((table) => tableRow(table, () => setText(count, ""))),
    );
    const words = counted("{count} table is saved.", "{count} tables are saved. The latest come first.", total);
    setText(count, total ? words : phrase("There are no tables yet."));
  }

  /** @param {string} code */
  async function showOnly(code) {
    /** @type {TableDetail} */
    const { table } = await asOwner("GET", `tables/${code}`);
    put(list, tableRow(table));
    setText(count, "");
  }

  /** @param {string} id */
  function showMatch(id) {
    put(list, matchRow(id, h("a", { class: "button plain", href: replayHash(id) }, phrase("The game at that link"))));
    setText(count, "");
  }

  const refresh = () => asOwner("GET", "tables").then(show, tell);
  show(await asOwner("GET", "tables"));
  if (signal.aborted) return null;
  return h(
    "div",
    "lobby owner",
    topBar(signal, { title: phrase("Your server") }),
    h(
      "div",
      "panels",
      h("section", "panel", h("h2", {}, phrase("Who can join")), reachPanel(signal, {})),
      h(
        "section",
        "panel",
        h("div", "heading", h("h2", {}, phrase("Tables")), button("", phrase("Refresh"), refresh)),
        findForm(showOnly, showMatch),
        count,
        list,
      ),
    ),
  );
}

/**
 * @param {(code: string) => Promise<void>} showTable
 * @param {(id: string) => void} showMatch
 */
function findForm(showTable, showMatch) {
  const label = phrase("A table’s code, or a link");
  const field = h("input", { type: "text", required: true, placeholder: label, "aria-label": label });
  /** @param {SubmitEvent} event */
  const onsubmit = (event) => {
    event.preventDefault();
    const link = readAddress(/#\/\S*/.exec(field.value)?.[0] ?? "");
    const code = link.page === "club" ? link.code : readInvitation(field.value, catalogue.code_length)?.code;
    if (link.page === "replay") showMatch(link.id);
    else if (code) showTable(code).catch(tell);
    else toast(codeHint());
  };
  return h("form", { class: "find", onsubmit }, field, h("button", "button", phrase("Find")));
}

/** @param {TableSummary} table */
function stateOf({ game, screens, is_playing: isPlaying, is_closed: isClosed, used_at: usedAt }) {
  if (isClosed) return phrase("Closed");
  if (!game) return phrase("Its saved game is damaged");
  if (isPlaying) return counted("Playing, on {count} screen", "Playing, on {count} screens", screens);
  if (screens) return counted("Open on {count} screen", "Open on {count} screens", screens);
  return usedAt ? phrase("Last used {date}", { date: dateText(usedAt * 1000) }) : phrase("Nobody is here");
}

/**
 * @param {TableSummary} table
 * @param {() => void} [deleted]
 * @returns {HTMLElement}
 */
function tableRow(table, deleted) {
  const { code, names, is_closed: isClosed } = table;
  const path = `tables/${code}`;
  const title = [...games, ...realGames].find(({ name }) => name === table.game)?.title;

  /** @type {(method: "PUT" | "DELETE", part: string) => Promise<void>} */
  const change = (method, part) =>
    asOwner(method, `${path}/${part}`)
      .then(() => asOwner("GET", path))
      .then((/** @type {TableDetail} */ detail) => row.replaceWith(tableRow(detail.table, deleted)), tell);
  const closing = {
    question: phrase("Close table {code}?", { code }),
    detail: phrase("Everyone at it is put out, and nobody can join until you reopen it. Its games are kept."),
    yes: phrase("Close the table"),
  };
  const deleting = {
    question: phrase("Delete table {code} for good?", { code }),
    detail: phrase("Its people, standings and replays all go. This cannot be undone."),
    yes: phrase("Delete for good"),
  };
  /** @type {HTMLElement} */
  const row = h(
    "li",
    { "aria-label": code },
    h("div", "heading", h("h3", {}, code, " ", h("span", "muted", title)), h("span", "muted", stateOf(table))),
    h(
      "p",
      "names",
      names.map((name) => h("bdi", {}, name)),
    ),
    table.knocks.map((knock) =>
      h(
        "div",
        "advice",
        h("span", {}, knocking(knock).text),
        button("primary", phrase("Agree"), () => change("PUT", `knocks/${knock.id}`)),
      ),
    ),
    h(
      "div",
      "row",
      isClosed
        ? button("", phrase("Reopen"), () => change("DELETE", "closed"))
        : button("", phrase("Close the table"), () => confirmFirst(closing, () => change("PUT", "closed"))),
      button("danger", phrase("Delete"), () => confirmDeleting(deleting, () => remove(path, row, deleted))),
    ),
    pastGames(path),
  );
  return row;
}

/** @param {string} path */
function pastGames(path) {
  const list = h("ul", "results");
  /** @param {TableDetail} detail */
  const show = ({ matches }) => {
    const rows = matches.map((past) => matchRow(past.match, pastMatchLink(past)));
    put(list, rows.length ? rows : h("li", "muted", phrase("No game has been finished here.")));
  };
  const ontoggle = () => details.open && asOwner("GET", path).then(show, tell);
  /** @type {HTMLDetailsElement} */
  const details = h("details", { ontoggle }, h("summary", {}, phrase("Finished games")), list);
  return details;
}

/**
 * @param {string} id
 * @param {HTMLElement} link
 */
function matchRow(id, link) {
  const words = {
    question: phrase("Delete this game for good?"),
    detail: phrase("Its replay goes, and it no longer counts in the standings. This cannot be undone."),
    yes: phrase("Delete for good"),
  };
  const erase = () => confirmDeleting(words, () => remove(`matches/${encodeURIComponent(id)}`, row));
  /** @type {HTMLElement} */
  const row = h("li", "past", link, button("danger", phrase("Delete"), erase));
  return row;
}

/** @type {typeof confirmFirst} It also names the copies that a deletion does not reach. */
function confirmDeleting(words, run) {
  asOwner("GET", "copies").then((/** @type {Copies} */ { copies }) => {
    const left = copies.length
      ? phrase("Backups keep their copy, and so do these in the data folder: {files}.", { files: listed(copies) })
      : phrase("Backups keep their copy.");
    confirmFirst({ ...words, detail: `${words.detail} ${left}` }, run);
  }, tell);
}

/**
 * @param {string} path
 * @param {HTMLElement} row
 * @param {() => void} [deleted]
 */
function remove(path, row, deleted) {
  return asOwner("DELETE", path).then(() => {
    put(row, h("p", { class: "muted", role: "status" }, phrase("Deleted.")));
    deleted?.();
  }, tell);
}
