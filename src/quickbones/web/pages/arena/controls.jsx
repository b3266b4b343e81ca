/** What can be asked of an arena: its length beforehand, and while it runs a pause, more time, an end or a break. */

import { Button } from "../../kit/button.jsx";
import { confirmFirst } from "../../kit/dialog.jsx";
import { Choice, Switch } from "../../kit/fields.jsx";
import { toast } from "../../kit/speak.js";
import { counted, phrase } from "../../kit/wording.js";
import { closeDialogs } from "../../state/dialogs.js";
import { isResting, runningArena } from "../../state/night.js";
import { MadeUpNames } from "../people/name.jsx";
import { useVisit } from "../table/use-visit.js";

/** @import { ArenaInfo } from "../../protocol.js" */

const LENGTHS = [3, 5, 10, 15, 20, 30];
const ADDED_MINUTES = 2;

/** @param {number} minutes */
export const minutesText = (minutes) => counted("{count} minute", "{count} minutes", minutes);

/** @param {{ arena: ArenaInfo }} props */
export function ArenaOptions({ arena: { minutes, both_games: bothGames } }) {
  const visit = useVisit();
  const { self } = visit;
  /** @param {{ minutes?: number, both_games?: boolean }} change */
  const set = (change) => visit.ask({ type: "set_rota", rota: "arena", minutes, both_games: bothGames, ...change });
  const lengths = [...new Set([...LENGTHS, minutes])].sort((a, b) => a - b);
  return (
    <>
      <Choice
        label={phrase("Length")}
        choices={lengths.map((value) => ({ value, text: minutesText(value) }))}
        value={minutes}
        set={(value) => set({ minutes: value })}
      />
      <Switch label={phrase("Both games, in turn")} isOn={bothGames} set={(isOn) => set({ both_games: isOn })} />
      {self.role !== "tv" && (
        <Switch
          label={phrase("I am playing too")}
          isOn={self.people.some(({ place }) => place !== "watching")}
          set={(isOn) => visit.ask({ type: "set_role", role: isOn ? "play" : "watch", wait: true })}
        />
      )}
      <MadeUpNames />
    </>
  );
}

export function HostsControls() {
  const visit = useVisit();
  const { is_running: isRunning, is_paused: isPaused, arena } = visit.room.night;
  if (!isRunning || !visit.self.may("start_and_stop")) return null;
  const left = arena?.left_ms;
  const ending = left
    ? {
        question: phrase("End the arena early?"),
        detail: phrase("The games in play finish, and then comes the podium."),
        yes: phrase("End early"),
      }
    : {
        question: phrase("Go to the podium now?"),
        detail: phrase("The games in play will not count."),
        yes: phrase("Podium now"),
      };
  const pause = () => {
    closeDialogs();
    visit.ask({ type: "set_pause", paused: !isPaused });
  };
  return (
    <>
      <Button kind={isPaused ? "primary" : ""} icon={isPaused ? "play" : "pause"} onClick={pause}>
        {isPaused ? phrase("Play on") : phrase("Pause all")}
      </Button>
      {arena && (
        <Button icon="plus" onClick={() => visit.ask({ type: "add_time", minutes: ADDED_MINUTES })}>
          {minutesText(ADDED_MINUTES)}
        </Button>
      )}
      {arena && (
        <Button
          icon="flag"
          onClick={() => confirmFirst(ending, () => visit.ask({ type: "end_arena", at_once: !left }))}
        >
          {ending.yes}
        </Button>
      )}
    </>
  );
}

export function BreakButton() {
  const visit = useVisit();
  const { room, self } = visit;
  if (!runningArena(room)?.left_ms || self.people.every(({ place }) => place === "watching")) return null;
  const rests = isResting(room, self.people);
  const press = async () => {
    closeDialogs();
    const isDone = await visit.ask({ type: "set_break", on: !rests });
    if (isDone && !rests && self.chairs.length) toast(phrase("Your break begins after this game."));
  };
  return (
    <Button kind={rests ? "primary big" : ""} icon={rests ? "play" : "seat"} onClick={press}>
      {rests ? phrase("Keep playing") : self.chairs.length ? phrase("Rest after this game") : phrase("Take a break")}
    </Button>
  );
}
