/** The choice of who plays each game. */

import { isStatic } from "#edition";
import { Button } from "../../kit/button.jsx";
import { confirmFirst, Dialog } from "../../kit/dialog.jsx";
import { phrase } from "../../kit/wording.js";
import { closeDialog } from "../../state/dialogs.js";
import { gameNamed } from "../../state/games.js";
import { entrants, isMidKnockout } from "../../state/night.js";
import { ArenaOptions } from "../arena/controls.jsx";
import { useVisit } from "../table/use-visit.js";

/** @typedef {import("../../protocol.js").NightInfo["rota"]} Rota */

/** @type {Record<Rota, () => { title: string, help: string }>} */
export const ROTAS = {
  together: () => ({ title: phrase("All together"), help: phrase("Everyone who has a seat plays every game.") }),
  arena: () => ({
    title: phrase("Arena"),
    help: phrase("Everyone plays at once, at small tables, against the clock."),
  }),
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

/**
 * A knockout's ties are played at once, unless there is only one screen or one real table to play them at.
 * @param {import("../../state/visit.js").Visit} visit
 * @param {Rota} rota
 */
export function chooseRota(visit, rota) {
  const { room, self } = visit;
  const isOneScreen = !self.hasCompany && entrants(room).some(({ member }) => member === self.me);
  return visit.ask({ type: "set_rota", rota, side_by_side: !isOneScreen && !gameNamed(room.game).real_form_of });
}

/** @param {{ chosen?: () => void }} props */
export function Rotas({ chosen }) {
  const visit = useVisit();
  const { room } = visit;
  /** @param {Rota} rota */
  const choose = (rota) => {
    if (rota !== "arena") chosen?.();
    if (rota !== room.night.rota) askIfInKnockout(room, () => chooseRota(visit, rota));
  };
  const rotas = /** @type {Rota[]} */ (Object.keys(ROTAS)).filter((rota) => !(isStatic && rota === "arena"));
  return (
    <>
      <div class="presets">
        {rotas.map((rota) => (
          <Button key={rota} kind="preset" aria-pressed={rota === room.night.rota} onClick={() => choose(rota)}>
            <strong>{ROTAS[rota]().title}</strong>
            <span>{ROTAS[rota]().help}</span>
          </Button>
        ))}
      </div>
      {room.night.arena && <ArenaOptions arena={room.night.arena} />}
    </>
  );
}

export function RotaDialog() {
  return (
    <Dialog title={phrase("Who plays")} kind="tall">
      <Rotas chosen={closeDialog} />
    </Dialog>
  );
}
