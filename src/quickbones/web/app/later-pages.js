/** All that nobody needs on the way to a first game. The build makes it a file of its own: see kit/later.jsx. */

import * as extras from "../../games/extras.js";
import { games } from "../state/games.js";

export { Challenge } from "../pages/challenge/challenge.jsx";
export { Club } from "../pages/club/club.jsx";
export { Owner } from "../pages/owner/owner.jsx";
export { Practice } from "../pages/practice/practice.jsx";
export { Progress } from "../pages/progress/progress.jsx";
export { Replay } from "../pages/replay/replay.jsx";
export { Explanation } from "../pages/rules/explanation.jsx";

for (const game of games) Object.assign(game, Reflect.get(extras, game.name));
