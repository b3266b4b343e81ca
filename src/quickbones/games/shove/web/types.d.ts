// Shove's view and events, as view.py and model.py send them.

import type { BaseOptions, Race, Table, Tile } from "../../../web/types.js";

export type { Tile };
export type ShoveTable = Table<Options>;

export interface Options extends BaseOptions {
  goal: number;
  wins: number;
  turns: boolean;
  relay: boolean;
  roles: "none" | "grabber" | "heckler";
  across: boolean;
  open_draw: boolean;
  hand: number;
  hold_ms: number;
  turn_ms: number;
  sides: number[];
  reaches: number[];
  goals: number[];
}

export interface Chain {
  id: number;
  side: number;
  lane: number;
  tiles: Tile[];
  ends: { number: number; laid_by: number; block?: Tile }[];
  version: number;
}

export interface Fall {
  chain: number;
  side: number;
  length: number;
  tiles: Tile[];
  by: number;
}

export interface Hand {
  move: "draw" | "play" | "pass" | "heckle" | "wait";
  count: number;
  tiles: Tile[];
  ready_at: number;
  busy_until: number;
  deadline?: number;
  role?: "grabber" | "placer" | "heckler";
  slot_full?: boolean;
  slot?: Tile;
}

export interface Round {
  how: "goal" | "longest" | "dry";
  side: number | null;
  chain: number | null;
}

export interface View {
  round: number;
  wins: number[];
  box: number;
  hands: Hand[];
  chains: Chain[];
  floor: Fall[];
  open_box?: Tile[];
  turn?: number;
  result?: Round;
  next_round?: number;
}

export type Creature = "duck" | "frog" | "bee" | "horn";

export type Event =
  | Race
  | { type: "dealt"; round: number }
  | { type: "drew" | "passed"; seat: number }
  | { type: "started" | "extended" | "blocked"; seat: number; chain: number; tile: Tile; forced?: boolean }
  | { type: "shoved"; seat: number; fall: Fall }
  | { type: "fumbled"; seat: number; chain: number; number: number }
  | { type: "heckled"; seat: number; kind: Creature }
  | { type: "decided"; result: Round };

/** One end of a chain, as a player aims at it. */
export interface Target {
  chain: Chain;
  end: number;
  node: HTMLElement;
}
