/** Beside a TV, a phone can be a controller, and leave the table and its sound to the TV. */

import { useLife } from "../../kit/hooks.js";
import { load, save } from "../../kit/saved.js";
import { leaveSoundToTv } from "../../kit/sound.js";
import { gameNamed } from "../../state/games.js";
import { hasTv } from "../../state/night.js";

/** @import { Visit } from "../../state/visit.js" */

export const isPhone = () => Math.min(innerWidth, innerHeight) < 600;

/** @param {Visit} visit With games side by side, the TV is mostly showing another. */
const playsBesideTv = ({ room, self }) => self.chairs.length > 0 && hasTv(room) && !room.night.side_by_side;

/** @param {Visit} visit Not with real dominoes (no bots), where a controller looks like the whole table. */
export const canBeController = (visit) =>
  playsBesideTv(visit) && gameNamed(visit.room.match?.game ?? visit.room.game).bots.length > 0;

/** @param {Visit} visit */
export const isController = (visit) => playsBesideTv(visit) && load("controller", isPhone(), "sessionStorage");

/** @param {boolean} isWanted */
export const setController = (isWanted) => save("controller", isWanted, "sessionStorage");

/** @param {boolean} isSilent */
export function useSoundLeftToTv(isSilent) {
  useLife([isSilent], (signal) => {
    leaveSoundToTv(isSilent);
    signal.addEventListener("abort", () => leaveSoundToTv(false));
  });
}
