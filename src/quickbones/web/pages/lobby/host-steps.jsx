/** The buttons that move the night on. */

import { isStatic } from "#edition";
import { Button } from "../../kit/button.jsx";
import { confirmFirst } from "../../kit/dialog.jsx";
import { useLife } from "../../kit/hooks.js";
import { phrase } from "../../kit/wording.js";
import { closeDialogs } from "../../state/dialogs.js";
import { gameNamed } from "../../state/games.js";
import { askIfInKnockout, chooseRota } from "../setup/rotas.jsx";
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
  if (kind === "start" || kind === "crowd") {
    const dress = kind === "start" ? "primary big" : "aside";
    return (
      <>
        {kind === "crowd" && (
          <Button kind="primary big" onClick={() => chooseRota(visit, "arena")}>
            {phrase("Play an arena")}
          </Button>
        )}
        <Button kind={`${dress} start`} icon="play" onClick={start} disabled={Boolean(room.problem)}>
          {room.night.arena ? phrase("Start the arena") : phrase("Start {game}", { game: game.title })}
        </Button>
      </>
    );
  }
  if (kind === "finish") {
    return (
      <Button kind="aside" onClick={() => chooseRota(visit, "knockout")}>
        {phrase("New knockout")}
      </Button>
    );
  }
  if (absent) return <WalkOver absent={absent} />;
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

/** @param {{ absent: { id: number, name: string } }} props */
export function WalkOver({ absent: { id, name } }) {
  const visit = useVisit();
  // If they come back, the question must go too.
  useLife([id], (signal) => signal.addEventListener("abort", closeDialogs));
  const words = {
    question: phrase("Go on without {name}?", { name }),
    detail: phrase("They are away, and will be out of the knockout."),
    yes: phrase("Go on"),
  };
  return (
    <Button kind="primary big" onClick={() => confirmFirst(words, () => visit.ask({ type: "walk_over", id }))}>
      {phrase("Go on without {name}", { name })}
    </Button>
  );
}
