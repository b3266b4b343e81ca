/** The choice of who plays each game. */

import { Button } from "../../kit/button.jsx";
import { confirmFirst, Dialog } from "../../kit/dialog.jsx";
import { phrase } from "../../kit/wording.js";
import { closeDialog } from "../../state/dialogs.js";
import { isMidKnockout } from "../../state/night.js";
import { useVisit } from "../table/use-visit.js";

/** @typedef {import("../../protocol.js").NightInfo["rota"]} Rota */

/** @type {Record<Rota, () => { title: string, help: string }>} */
export const ROTAS = {
  together: () => ({ title: phrase("All together"), help: phrase("Everyone who has a seat plays every game.") }),
  winner_stays: () => ({
    title: phrase("Winner stays on"),
    help: phrase("The winner meets whoever has waited longest."),
  }),
  knockout: () => ({ title: phrase("Knockout"), help: phrase("One against one, for up to 32, until one is left.") }),
};

/**
 * @param {import("../../protocol.js").RoomInfo} room
 * @param {() => unknown} run At once, or after asking if it would cut a knockout short.
 */
export function askIfInKnockout(room, run) {
  const words = {
    question: phrase("End this knockout?"),
    detail: phrase("Its games stay in the standings, but it will have no winner."),
    yes: phrase("End it"),
  };
  if (isMidKnockout(room)) confirmFirst(words, run);
  else run();
}

/** @param {{ chosen?: () => void }} props */
export function Rotas({ chosen }) {
  const visit = useVisit();
  const { room } = visit;
  /** @param {Rota} rota */
  const choose = (rota) => {
    chosen?.();
    if (rota !== room.night.rota) askIfInKnockout(room, () => visit.ask({ type: "set_rota", rota }));
  };
  return (
    <div class="presets">
      {
        /** @type {Rota[]} */ (Object.keys(ROTAS)).map((rota) => (
          <Button key={rota} kind="preset" aria-pressed={rota === room.night.rota} onClick={() => choose(rota)}>
            <strong>{ROTAS[rota]().title}</strong>
            <span>{ROTAS[rota]().help}</span>
          </Button>
        ))
      }
    </div>
  );
}

export function RotaDialog() {
  return (
    <Dialog title={phrase("Who plays")}>
      <Rotas chosen={closeDialog} />
    </Dialog>
  );
}
