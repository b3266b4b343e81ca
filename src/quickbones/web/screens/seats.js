/** The lobby's list of players, and what the host can do to a seat. */

import { closeDialog, openDialog } from "../kit/dialog.js";
import { arrange, button, h, redraw, setText } from "../kit/dom.js";
import { icon, iconButton } from "../kit/icons.js";
import { setPrefs } from "../kit/saved.js";
import { plural } from "../kit/speak.js";
import { optionField, settingsText } from "./options.js";
import { avatar } from "./tags.js";

/** @import { Game, Seat } from "../types.js" */
/** @import { Visit } from "./room.js" */

/**
 * @param {Visit} visit
 * @param {Game} game
 */
export function seatList(visit, game) {
  const [heading, list, adders, watchers] = [h("h2"), h("ol", "seats"), h("div", "row"), h("p", "muted")];
  /** @type {Map<number, ReturnType<typeof seatRow>>} */
  const rows = new Map();
  return {
    element: h("div", {}, heading, list, adders, watchers),
    update() {
      const { room, isHost, me, send } = visit;
      setText(heading, `Players (${room.seats.length})`);
      list.classList.toggle("crowd", room.seats.length > 8);
      const shown = room.seats.map((seat, index) => {
        const row = rows.get(seat.id) ?? seatRow(visit, game, seat);
        rows.set(seat.id, row);
        row.update(seat, index);
        return row.element;
      });
      arrange(list, shown);
      const seated = room.seats.some(({ member }) => member === me);
      redraw(adders, [isHost, seated], () => [
        isHost && button("", [icon("plus"), "Add a bot"], () => send({ type: "add_seat", bot: "easy" })),
        seated && button("", [icon("plus"), "Add a player here"], () => send({ type: "add_seat" })),
      ]);
      const watching = room.members.filter(({ role }) => role === "watch").length;
      const tv = room.members.some(({ role }) => role === "tv");
      setText(
        watchers,
        [tv && "A TV is showing the table.", watching && `${plural(watching, "watcher")}.`].filter(Boolean).join(" "),
      );
    },
  };
}

/**
 * Its parts redraw separately, so that news of the room never disturbs a name being typed.
 * @param {Visit} visit
 * @param {Game} game
 * @param {Seat} first
 */
function seatRow(visit, game, { id, member }) {
  const [face, notes, tools] = [h("span"), h("small"), h("span", "tools")];
  const mine = member === visit.me;
  let typing = 0;
  const onchange = () => {
    clearTimeout(typing);
    if (visit.room.seats.find((seat) => seat.member === visit.me)?.id === id) setPrefs({ name: field.value.trim() });
    visit.send({ type: "edit_seat", id, name: field.value });
  };
  const field = h("input", {
    "aria-label": "Your name",
    autocomplete: "off",
    enterkeyhint: "done",
    maxlength: 32,
    onchange,
  });
  // The host may start the match before this player presses Enter.
  field.addEventListener("input", () => {
    clearTimeout(typing);
    if (field.value.trim()) typing = setTimeout(onchange, 300);
  });
  field.addEventListener("focus", () => field.select());
  field.addEventListener("keydown", ({ key }) => key === "Enter" && field.blur());
  const name = h("strong");
  const element = h("li", {}, face, h("div", "who", mine ? field : name, notes), tools);
  return {
    element,
    /**
     * @param {Seat} seat
     * @param {number} index
     */
    update(seat, index) {
      const { room, isHost, pings } = visit;
      if (field !== document.activeElement) field.value = seat.name;
      setText(name, seat.name);
      redraw(face, [seat.name, index], () => avatar(seat.name, index));
      const ping = pings[seat.member ?? -1];
      const facts = [
        seat.label,
        seat.bot ? `${seat.bot} bot` : mine ? "you" : !seat.connected && "away",
        seat.member === room.host && "host",
        ping !== undefined && `${ping} ms`,
        settingsText(game, seat.handicaps),
      ];
      setText(notes, facts.filter(Boolean).join(" · "));
      redraw(tools, [isHost, seat.name, seat.bot], () => [
        isHost &&
          seat.bot &&
          h(
            "select",
            {
              "aria-label": `Level of ${seat.name}`,
              "data-key": "level",
              onchange: (event) => visit.send({ type: "edit_seat", id, bot: event.target.value }),
            },
            game.bots.map((bot) => h("option", { selected: bot.name === seat.bot, title: bot.help }, bot.name)),
          ),
        (isHost || mine) && iconButton("more", `More for ${seat.name}`, () => openSeat(visit, game, id)),
      ]);
    },
  };
}

/**
 * @param {Visit} visit
 * @param {Game} game
 * @param {number} id
 */
function openSeat({ room, me, isHost, send }, game, id) {
  const seat = room.seats.find((each) => each.id === id);
  if (!seat) return;
  /** @param {object} message */
  const finish = (message) => {
    send({ id, ...message });
    closeDialog();
  };
  const handicaps = game.options
    .filter((option) => option.per_seat)
    .map((option) => {
      const { name } = option;
      const field = optionField(option, (value) =>
        send({ type: "edit_seat", id, handicaps: { [name]: value === room.values[name] ? null : value } }),
      );
      field.show(seat.handicaps[name] ?? room.values[name], isHost);
      return field.element;
    });
  const places = room.seats.map(({ name, label }, index) =>
    h(
      "option",
      { selected: room.seats[index] === seat },
      `${index + 1}${label && `, ${label}`}${room.seats[index] === seat ? "" : `: swap with ${name}`}`,
    ),
  );
  openDialog(
    seat.name,
    isHost &&
      h(
        "label",
        "field",
        h("span", {}, "Seat"),
        h("select", { onchange: (event) => finish({ type: "edit_seat", place: event.target.selectedIndex }) }, places),
      ),
    h("h3", {}, "Handicaps"),
    h("p", "muted", "For this seat alone. Everyone can see them."),
    handicaps,
    h(
      "div",
      "row",
      button("primary", "Done", closeDialog),
      isHost &&
        room.official &&
        seat.label !== room.official &&
        button("", `Make ${room.official}`, () => finish({ type: "edit_seat", official: true })),
      button("danger", seat.member === me ? "Give up this seat" : "Remove", () => finish({ type: "remove_seat" })),
    ),
  );
}
