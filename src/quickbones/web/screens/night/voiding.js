/** Taking back one of tonight's games, such as a real one that was finished with the wrong winner. */

import { api } from "../../kit/api.js";
import { confirmFirst, openDialog } from "../../kit/dialog.js";
import { button, h, put } from "../../kit/dom.js";
import { settle } from "../../kit/settle.js";
import { phrase } from "../../kit/wording.js";
import { asOneOf } from "../../state/identity.js";
import { forgetMatch } from "../../state/played.js";
import { resultText } from "../past.js";

/** @import { Club, PastMatch } from "../../protocol.js" */
/** @import { Visit } from "../../state/visit.js" */

/** @param {Visit} visit */
export function voidButton(visit) {
  return button("plain", phrase("Wrong result?"), () => chooseGame(visit), { "data-key": "void" });
}

/** @param {Visit} visit */
function chooseGame(visit) {
  const { code, night } = visit.room;
  /** @type {(past: PastMatch, index: number) => HTMLElement} */
  const choice = (past, index) => {
    const [first, second] = night.bracket.flat().find(({ match }) => match === past.match)?.sides ?? [];
    const which =
      first && second
        ? phrase("{first} against {second}", { first: first.name, second: second.name })
        : phrase("Game {number}", { number: index + 1 });
    return button("", [h("span", {}, resultText(past)), h("small", {}, which)], () => confirmVoid(visit, past));
  };
  openDialog(phrase("Which game was wrong?"), () => {
    const list = h("div", "stack voidable", h("p", "muted", phrase("Loading…")));
    api(`tables/${code}`, undefined, asOneOf(code)).then(
      (/** @type {Club} */ { nights }) => {
        put(list, (nights.find(({ number }) => number === night.number)?.matches ?? []).map(choice).reverse());
        settle(list);
      },
      (error) => put(list, h("p", "problem", error.message)),
    );
    return [list];
  });
}

/**
 * @param {Visit} visit
 * @param {PastMatch} past
 */
function confirmVoid(visit, past) {
  const isTie = visit.room.night.bracket.flat().some(({ match }) => match === past.match);
  const words = {
    question: resultText(past),
    detail: isTie
      ? phrase("It will no longer count, nor will its winner’s later games. They are played again.")
      : phrase("It will no longer count."),
    yes: phrase("Don’t count it"),
  };
  confirmFirst(words, async () => (await visit.ask({ type: "void", match: past.match })) && forgetMatch(past.match));
}
