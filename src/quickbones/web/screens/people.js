/** Everyone at a table: the seated, then the rest. It is part of the lobby, and a dialog during a match. */

import { gameNamed } from "../games.js";
import { confirmFirst, openDialog } from "../kit/dialog.js";
import { arrange, button, h, redraw, setText } from "../kit/dom.js";
import { icon, iconButton } from "../kit/icons.js";
import { avatar } from "../kit/looks.js";
import { prefsNews } from "../kit/saved.js";
import { phrase } from "../kit/wording.js";
import { takesTurns } from "../state/night.js";
import { botTitle, personNotes } from "../state/people.js";
import { personNameField } from "./name.js";
import { eveningOut } from "./night/evening-out.js";
import { levelNotes } from "./night/standings.js";
import { settingsText } from "./options.js";
import { openPerson } from "./person.js";
import { levelPicker } from "./pickers.js";
import { requestsForHost, waysToSit } from "./place.js";
import { pingText } from "./tags.js";

/** @import { MemberInfo, PersonInfo, RoomInfo, SeatInfo } from "../protocol.js" */
/** @import { Self } from "../state/people.js" */
/** @import { Visit } from "../state/visit.js" */

const CROWD = 8;

/** @param {Visit} visit */
export function openPeople(visit) {
  openDialog(phrase("People"), (signal) => [requestsForHost(signal, visit), peoplePanel(signal, visit)]);
}

/**
 * @param {AbortSignal} signal
 * @param {Visit} visit
 */
export function peoplePanel(signal, visit) {
  const [heading, seats, adders] = [h("h2"), h("ol", "people seats"), h("div", "row")];
  const [othersHeading, others, remarks] = [h("h3"), h("ol", "people others"), h("p", "muted")];
  /** @type {Map<number, ReturnType<typeof personRow>>} */
  let rows = new Map();
  let showsLevels = false;

  const draw = () => {
    const { room, self } = visit;
    rows = new Map(room.people.map(({ id }) => [id, rows.get(id) ?? personRow(visit, id)]));
    const seatOf = new Map(room.seats.map((seat) => [seat.id, seat]));
    const listed = room.people.filter(({ barred }) => barred !== "table" || self.may("manage_people"));
    const drawn = listed.flatMap(
      (person) => rows.get(person.id)?.draw(person, seatOf.get(person.id), self, showsLevels) ?? [],
    );
    const [seated, rest] = [drawn.slice(0, room.seats.length), drawn.slice(room.seats.length)];
    arrange(seats, seated);
    arrange(others, rest);
    seats.classList.toggle("crowd", seated.length > CROWD);
    others.classList.toggle("crowd", rest.length > CROWD);
    others.hidden = othersHeading.hidden = !rest.length;
    const count = seated.length;
    setText(
      heading,
      room.match || takesTurns(room)
        ? phrase("Next game ({count})", { count })
        : phrase("Players ({count})", { count }),
    );
    setText(othersHeading, phrase("Not seated ({count})", { count: rest.length }));

    const [mayAddBot, mayAddPlayer] = [
      self.may("set_up") && gameNamed(room.game).bots.length > 0,
      self.people.some(({ place }) => place === "seated" || (place === "waiting" && takesTurns(room))),
    ];
    const tv = room.members.findLast((each) => self.may("manage_people") && isOthersTv(each, room, self));
    redraw(adders, [mayAddBot, mayAddPlayer, tv?.id], () => [
      mayAddBot &&
        button("", [icon("plus"), phrase("Add a bot")], () => visit.ask({ type: "add_seat", bot: "easy" }, true)),
      mayAddPlayer && button("", [icon("plus"), phrase("Add a player here")], () => visit.ask({ type: "add_seat" })),
      tv && button("plain", phrase("Remove the TV"), () => removeTv(visit, tv.id)),
    ]);
    const sentences = [
      room.members.some(({ role }) => role === "tv") && phrase("A TV is showing the table."),
      room.locked && phrase("The table is locked, so newcomers must knock."),
    ];
    setText(remarks, sentences.filter(Boolean).join(" "));
  };
  visit.follow(signal, draw);
  prefsNews.addEventListener("change", draw, { signal });
  const levels = eveningOut(signal, visit, (isOpen) => {
    showsLevels = isOpen;
    draw();
  });
  return h(
    "div",
    "people-panel",
    heading,
    levels,
    seats,
    adders,
    othersHeading,
    others,
    remarks,
    waysToSit(signal, visit),
  );
}

/**
 * @param {MemberInfo} member
 * @param {RoomInfo} room
 * @param {Self} self
 */
function isOthersTv({ id, role }, room, self) {
  return role === "tv" && id !== self.me && id !== room.owner;
}

/**
 * A TV is nobody in the list, so it has no row to be removed by.
 * @param {Visit} visit
 * @param {number} member
 */
function removeTv(visit, member) {
  const words = {
    question: phrase("Remove the TV from the table?"),
    detail: phrase("It is listed as a watcher, and stays out until you let it back."),
    yes: phrase("Remove"),
  };
  confirmFirst(words, () => visit.ask({ type: "remove", member }));
}

/**
 * Its parts redraw separately, so that news of the room never disturbs a name being typed.
 * @param {Visit} visit
 * @param {number} id
 */
function personRow(visit, id) {
  const [face, title, notes, tools] = [h("span"), h("div", "title"), h("small"), h("span", "tools")];
  const level = h("div", "level");
  const element = h("li", {}, face, h("div", "who", title, notes), tools, level);
  /** @type {ReturnType<typeof personNameField> | undefined} */
  let field;
  return {
    /**
     * @param {PersonInfo} person
     * @param {SeatInfo | undefined} seat
     * @param {Self} self
     * @param {boolean} showsLevels
     */
    draw(person, seat, self, showsLevels) {
      const { name, member, bot, barred } = person;
      const game = gameNamed(visit.room.game);
      const isMine = member === self.me;
      if (isMine) field ??= personNameField(visit, id, phrase("Your name"));
      field?.draw();
      redraw(title, isMine ? null : name, () => (isMine ? field?.element : h("strong", {}, h("bdi", {}, name))));
      redraw(face, [person.look, bot], () => avatar(person));
      const facts = [
        seat?.label,
        ...personNotes(visit.room, person, self.me),
        ...levelNotes(visit.room, id),
        pingText(visit.state.pings[member ?? -1]),
        seat && settingsText(game, seat.handicaps),
      ];
      setText(notes, facts.filter(Boolean).join(" · "));

      const [setsUp, manages] = [self.may("set_up"), self.may("manage_people")];
      const picksLevel = showsLevels && (manages || isMine) && person.place !== "watching";
      redraw(level, picksLevel && [name, person.level], () => picksLevel && levelPicker(visit, person));
      const levels = () =>
        h(
          "select",
          {
            "aria-label": phrase("Level of {name}", { name }),
            "data-key": "level",
            onchange: (event) => visit.ask({ type: "edit_seat", id, bot: event.target.value }),
          },
          game.bots.map((each) =>
            h("option", { value: each.name, selected: each.name === bot, title: each.help }, botTitle(each.name)),
          ),
          bot &&
            !game.bots.some((each) => each.name === bot) &&
            h("option", { value: bot, selected: true }, botTitle(bot)),
        );
      redraw(tools, [setsUp, manages, isMine, name, bot, barred, member, game.name], () => [
        setsUp && bot && member === null && game.bots.length > 0 && levels(),
        manages &&
          barred &&
          member !== null &&
          button("", phrase("Let back"), () => visit.ask({ type: "let_back", member }), {
            "aria-label": phrase("Let back {name}", { name }),
          }),
        (manages || isMine) &&
          barred !== "table" &&
          iconButton("more", phrase("More for {name}", { name }), () => openPerson(visit, id)),
      ]);
      return element;
    },
  };
}
