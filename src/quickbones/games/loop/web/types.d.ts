// Short names for Loop's generated types.

import type { LoopOptions } from "../../../web/protocol.js";
import type { Table } from "../../../web/types.js";

export type {
  LoopAction as Action,
  LoopEvent as Event,
  LoopOptions as Options,
  LoopPuzzle as Puzzle,
  LoopView as View,
  Tile,
} from "../../../web/protocol.js";

export type LoopTable = Table<LoopOptions>;
