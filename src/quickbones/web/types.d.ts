// The shapes that the server sends (see docs/protocol.md), and what the shell and a game's web folder expect of each other.

export type Value = boolean | number | string;
export type Settings = Record<string, Value>;
export type Tile = [id: number, a: number, b: number];

export interface Option {
  name: string;
  label: string;
  help: string;
  low: number;
  high: number;
  choices: string[];
  kind: "rule" | "guard" | "house";
  per_seat: boolean;
  default: Value;
}

export interface GameInfo {
  name: string;
  title: string;
  seats: [number, number];
  options: Option[];
  presets: { name: string; title: string; blurb: string; settings: Settings; seats: number; house: boolean }[];
  bots: { name: string; help: string }[];
}

export interface Advice {
  text: string;
  settings: Settings;
}

export interface Race {
  type: "race";
  winner: number;
  loser: number;
  margin: number;
}

export interface Refusal {
  code: string;
  message: string;
  race?: Race | null;
}

export interface Outcome {
  reason: string;
  winners: number[];
  scores: number[];
}

export interface Player {
  name: string;
  bot?: string | null;
  member?: number | null;
  connected?: boolean;
  stand_in?: string | null;
}

export interface Seat extends Player {
  id: number;
  label: string;
  handicaps: Record<string, number>;
}

export interface BaseOptions {
  seats: number;
  top: number;
  handicaps: Record<string, number>;
}

export interface Match<Options = BaseOptions> {
  id: string;
  game: string;
  options: Options;
  players: Player[];
  opens: number;
  paused: "idle" | "away" | "restart" | "storage" | "asked" | null;
  outcome: Outcome | null;
}

export interface Room {
  type: "room";
  code: string;
  mode: "friends" | "bot" | "lesson" | "daily";
  day: string | null;
  host: number | null;
  members: { id: number; role: "play" | "watch" | "tv" }[];
  local_only: boolean;
  lan_url: string | null;
  game: string;
  preset: string | null;
  settings: Settings;
  values: Settings;
  seats: Seat[];
  official: string | null;
  problem: string | null;
  advice: Advice[];
  match: Match | null;
}

export interface Frame<View = unknown, Event = unknown> {
  type: "frame";
  seq: number;
  at: number;
  now: number;
  events: Event[];
  view: View;
  ack?: number;
}

export interface Tip {
  type: "tip";
  text: string;
  marks: number[];
  control: string;
}

export type Message =
  | Room
  | Frame
  | Tip
  | { type: "welcome"; code: string; token: string; member: number }
  | ({ type: "refused"; ref: number } & Refusal)
  | { type: "pings"; ms: Record<string, number> }
  | { type: "notice"; message: string }
  | { type: "error"; code: string; message: string; fatal: boolean; ref: number | null };

export interface Review {
  columns: string[];
  rows: string[][];
  highlights: { kind: string; text: string; at: number; entries: number; seats: number[]; marks: number[] }[];
  handicap: Advice | null;
}

export interface Replay {
  game: string;
  options: BaseOptions;
  players: Player[];
  outcome: Outcome;
  frames: Frame[];
  review: Review;
}

/** What a board knows of its match. */
export interface Table<Options = BaseOptions> {
  options: Options;
  /** The chairs that this screen plays. */
  seats: number[];
  /** The seat from which the table is seen. */
  viewpoint: number;
  /** A controller leaves the table to a TV. A replay has no clocks and no controls. */
  mode: "play" | "controller" | "replay";
  name(seat: number): string;
  /** For a list or a score: "You" for a lone player who never gave a name. */
  label(seat: number): string;
  /** A name with its ping and handicaps, which the shell keeps up to date. */
  tag(seat: number): HTMLElement;
  /** Resolves with null when the action has been played. */
  act(seat: number, action: object): Promise<Refusal | null>;
  /** The table's clock, as far as this screen has been shown it. */
  now(): number;
  /** Aborts when the board is taken away. */
  signal: AbortSignal;
}

export interface Board<View = unknown, Event = unknown> {
  element: HTMLElement;
  /** A frame with no events is drawn without sound or ceremony. */
  show(frame: Frame<View, Event>): void;
  /** Point out tiles or chains, and a control. For lessons and reviews only. */
  mark(ids: number[], control?: string): void;
}

export interface Ending {
  title?: string;
  note: string;
  unit: string;
  extra?: HTMLElement;
}

/** The default export of a game's `web/index.js`. */
export interface GameClient<Options = BaseOptions, View = unknown, Event = unknown> {
  tagline: string;
  /** One line for the count-in. */
  goal(options: Options): string;
  demo(signal: AbortSignal): HTMLElement;
  rules(): HTMLElement;
  board(table: Table<Options>): Board<View, Event>;
  ending(table: Table<Options>, view: View, outcome: Outcome, day: string | null): Ending;
  practice?(signal: AbortSignal): HTMLElement;
}

export interface Game extends GameInfo {
  client: GameClient;
}
