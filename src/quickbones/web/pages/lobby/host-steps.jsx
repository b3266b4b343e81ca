/** The buttons that move the night on. */

import { isStatic } from "#edition";
import { Button } from "../../kit/button.jsx";
import { confirmFirst } from "../../kit/dialog.jsx";
import { phrase } from "../../kit/wording.js";
import { gameNamed } from "../../state/games.js";
import { askIfInKnockout } from "../setup/rotas.jsx";
import { useVisit } from "../table/use-visit.js";

/** @import { Step } from "./next-step.js" */

/** @param {{ step: Step }} props */
export function HostSteps({ step }) {
  const visit = useVisit();
  const { room } = visit;
  const finish = room.night.standings.length > 0 && (
    // It asks first only in mid-knockout, since the podium has "Play on".
    <Button
      kind={step.kind === "finish" ? "primary big" : "aside"}
      icon="crown"
      onClick={() => askIfInKnockout(room, () => visit.ask({ type: "finish_night" }))}
    >
      {phrase("Finish the night")}
    </Button>
  );
  return (
    <div class="host-steps">
      <MainStep step={step} />
      {finish}
    </div>
  );
}

/** @param {{ step: Step }} props */
function MainStep({ step: { kind, absent } }) {
  const visit = useVisit();
  const { room, self } = visit;
  const game = gameNamed(room.game);
  const start = () => visit.ask({ type: "start", teach: true });
  if (kind === "start") {
    return (
      <Button kind="primary big start" icon="play" onClick={start} disabled={Boolean(room.problem)}>
        {phrase("Start {game}", { game: game.title })}
      </Button>
    );
  }
  if (kind === "finish") {
    return (
      <Button kind="aside" onClick={() => visit.ask({ type: "set_rota", rota: "knockout" })}>
        {phrase("New knockout")}
      </Button>
    );
  }
  if (absent) {
    const { id, name } = absent;
    const words = {
      question: phrase("Go on without {name}?", { name }),
      detail: phrase("They are away, and no other match can be played. They will be out of the knockout."),
      yes: phrase("Go on"),
    };
    return (
      <Button kind="primary big" onClick={() => confirmFirst(words, () => visit.ask({ type: "walk_over", id }))}>
        {phrase("Go on without {name}", { name })}
      </Button>
    );
  }
  if (self.role === "tv") return null;
  if (isStatic || !game.bots.length) {
    return (
      <Button kind="primary" icon="plus" onClick={() => visit.ask({ type: "add_seat" })}>
        {phrase("Add a player on this screen")}
      </Button>
    );
  }
  return (
    <>
      <Button onClick={() => visit.ask({ type: "add_seat", bot: "easy" })}>{phrase("Add a bot instead")}</Button>
      {!room.problem && (
        <Button kind="start" onClick={start}>
          {phrase("Play alone")}
        </Button>
      )}
    </>
  );
}
