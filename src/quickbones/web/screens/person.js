/** What the host can do with one person, and what anyone can do with their own seat. */

import { gameNamed } from "../games.js";
import { closeDialog, confirmFirst, openDialog } from "../kit/dialog.js";
import { button, h } from "../kit/dom.js";
import { listed, phrase } from "../kit/wording.js";
import { takesTurns } from "../state/night.js";
import { isTv } from "../state/people.js";
import { personNameField } from "./name.js";
import { optionField } from "./options.js";
import { emblemPicker } from "./pickers.js";

/** @import { PersonInfo, SeatInfo } from "../protocol.js" */
/** @import { Visit } from "../state/visit.js" */

/**
 * @param {Visit} visit
 * @param {number} id
 */
export function openPerson(visit, id) {
  const find = () => visit.room.people.find((each) => each.id === id);
  // All that decides which controls there are. If it changes, they would be for a table that has moved on.
  const basis = () => JSON.stringify([find()?.member, find()?.place, visit.room.game, visit.self.may("manage_people")]);
  const [person, drawnFrom] = [find(), basis()];
  if (!person) return;
  const { room, self } = visit;
  const seat = room.seats.find((each) => each.id === id);
  openDialog(person.name, (signal) => {
    const name = personNameField(visit, id, phrase("Name"));
    visit.follow(signal, () => (basis() === drawnFrom ? name.draw() : closeDialog()));
    return [
      h("label", "field", h("span", {}, phrase("Name")), name.element),
      person.member === self.me && emblemPicker(signal, visit, id),
      self.may("set_up") && !takesTurns(room) && (seat || person.place === "waiting") && seatChoice(visit, id, seat),
      h("div", "row filled", seat && seatButtons(visit, seat), hostButtons(visit, person)),
      ...(seat ? handicaps(visit, seat) : []),
      button("primary", phrase("Done"), closeDialog),
    ];
  });
}

/**
 * @param {Visit} visit
 * @param {Parameters<Visit["ask"]>[0]} request
 */
function finish(visit, request) {
  closeDialog();
  visit.ask(request);
}

/**
 * @param {Visit} visit
 * @param {number} id
 * @param {SeatInfo | undefined} own
 */
function seatChoice(visit, id, own) {
  const { seats } = visit.room;
  const options = seats.map(({ id: other, name, label }, index) => {
    const seat = label ? `${index + 1}, ${label}` : `${index + 1}`;
    const swap = own
      ? phrase("{seat}: swap with {name}", { seat, name })
      : phrase("{seat}: instead of {name}", { seat, name });
    return h("option", { value: other, selected: other === id }, other === id ? seat : swap);
  });
  /** @param {{ target: HTMLSelectElement }} event People may have moved since the list was drawn. */
  const onchange = ({ target }) => {
    const place = visit.room.seats.findIndex((seat) => seat.id === Number(target.value));
    if (place >= 0) finish(visit, { type: "edit_seat", id, place });
  };
  const none = !own && h("option", { value: -1, selected: true }, phrase("Waiting"));
  return h("label", "field", h("span", {}, phrase("Seat")), h("select", { onchange }, none, options));
}

/**
 * @param {Visit} visit
 * @param {SeatInfo} seat
 */
function handicaps(visit, { id, handicaps }) {
  const { game, values } = visit.room;
  const fields = gameNamed(game)
    .options.filter((option) => option.per_seat)
    .map((option) => {
      const { name } = option;
      const field = optionField(option, (value) => {
        const handicap = value === null || value === values[name] ? null : Number(value);
        visit.ask({ type: "edit_seat", id, handicaps: { [name]: handicap } });
      });
      field.show(handicaps[name] ?? values[name], visit.self.may("set_up"));
      return field.element;
    });
  if (!fields.length) return [];
  return [
    h("h3", {}, phrase("Handicaps")),
    h("p", "muted", phrase("For this player alone. Everyone can see them.")),
    ...fields,
  ];
}

/**
 * @param {Visit} visit
 * @param {SeatInfo} seat
 */
function seatButtons(visit, { id, member }) {
  const { room, self } = visit;
  const isMine = member === self.me;
  const remove = isMine ? phrase("Give up this seat") : member === null ? phrase("Remove") : phrase("Remove from seat");
  return [
    self.may("set_up") &&
      room.official &&
      !takesTurns(room) &&
      room.seats.at(-1)?.id !== id &&
      button("", phrase("Make {official}", { official: room.official }), () =>
        finish(visit, { type: "edit_seat", id, official: true }),
      ),
    (isMine || member === null || member !== room.owner) &&
      button("danger", remove, () => finish(visit, { type: "remove_seat", id })),
  ];
}

/**
 * @param {Visit} visit
 * @param {PersonInfo} person
 */
function hostButtons(visit, { name, member, bot, barred, connected }) {
  const { room, self } = visit;
  if (member === null || member === self.me || member === room.owner) return [];
  const names = listed(room.people.filter((each) => each.member === member).map((each) => each.name));
  const handOn = {
    question: phrase("Make {name} the host?", { name }),
    detail: phrase("They will set up and start the games. Only they can hand it back."),
    yes: phrase("Make host"),
  };
  const remove = {
    question: phrase("Remove {names} from the table?", { names }),
    detail: phrase("They stay out until you let them back, and newcomers must knock. A bot finishes their game."),
    yes: phrase("Remove"),
  };
  return [
    self.may("hand_on_host") &&
      connected &&
      !isTv(room, member) &&
      !bot &&
      !barred &&
      button("", handOn.yes, () => confirmFirst(handOn, () => visit.ask({ type: "make_host", member }))),
    self.may("manage_people") &&
      button("danger", phrase("Remove from the table"), () =>
        confirmFirst(remove, () => visit.ask({ type: "remove", member })),
      ),
  ];
}
