// Loop's view and events, as view.py and model.py send them.

import type { BaseOptions, Race, Table, Tile } from "../../../web/types.js";

export type { Tile };
export type LoopTable = Table<Options>;

export interface Options extends BaseOptions {
  sets: number;
  beat_ms: number;
  build_ms: number;
  quiet_ms: number;
  flipper: "auto" | "judge" | "player";
}

export interface Ring {
  tiles: Tile[];
  order: number[];
}

export interface Pile {
  seat: number;
  tiles: Tile[];
  score: number;
}

export interface View {
  spots: (Tile | null)[];
  stock: number;
  piles: Pile[];
  scores: number[];
  barred_until: number[];
  beats: number;
  taken: number;
  flipper: number | null;
  tempo: number | null;
  next_beat: number | null;
  quiet_deadline: number | null;
  build: { seat: number; deadline: number; ring: Ring } | null;
  dispute: { shouts: { seat: number; at: number }[]; deadline: number; closed: boolean } | null;
  ending: { reason: "cleared" | "no_loops" | "quiet"; at: number; loops_left: Tile[][] } | null;
}

export type Event =
  | Race
  | { type: "flipped"; tile: Tile }
  | { type: "beat" | "disputed" | "ended" }
  | { type: "called" | "unlinked"; seat: number }
  | { type: "linked"; seat: number; tile: Tile }
  | { type: "bounced"; seat: number; tile: Tile; why: string }
  | { type: "took"; pile: Pile }
  | { type: "failed"; seat: number; reason: "gave_up" | "time"; returned: number; barred: number }
  | { type: "tempo"; ms: number; handed_over: boolean };

export interface Puzzle {
  top: number;
  levels: number;
  tiles: Tile[];
  ring: Ring;
  solved: boolean;
  refusal: string;
  hint: string;
  marks: number[];
}
