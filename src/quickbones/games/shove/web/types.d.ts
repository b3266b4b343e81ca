// Short names for Shove's generated types.

import type { ShoveChain, ShoveHeckle, ShoveOptions, ShoveView } from "../../../web/protocol.js";
import type { Situation, Table } from "../../../web/types.js";

export type {
  ShoveAction as Action,
  ShoveChain as Chain,
  ShoveEvent as Event,
  ShoveFall as Fall,
  ShoveHandView as Hand,
  ShoveOptions as Options,
  ShoveRound as Round,
  ShoveView as View,
  Tile,
} from "../../../web/protocol.js";

export type ShoveTable = Table<ShoveOptions>;
export type ShoveSituation = Situation<ShoveOptions, ShoveView>;
export type Creature = ShoveHeckle["kind"];

/** One end of a chain, as a player aims at it. */
export interface Target {
  chain: ShoveChain;
  end: number;
  node: HTMLElement;
}
