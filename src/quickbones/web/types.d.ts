// What the shell and a game's web folder expect of each other. The server's shapes are generated, in protocol.d.ts.

import type * as protocol from "./protocol.js";

export type Value = protocol.Option["default"];
export type Options = protocol.MatchInfo["options"];
export type Action = protocol.Act["action"];

/** A frame whose game is known. */
export type Frame<View = unknown, Event = unknown> = Omit<protocol.Frame, "view" | "events"> & {
  view: View;
  events: Event[];
};

/** Why an action or a request changed nothing. */
export interface Refusal {
  code: string;
  message: string;
  race?: protocol.Race | null;
}

/** What a board knows of its match. */
export interface Table<GameOptions = Options> {
  options: GameOptions;
  /** Fixed figures of the rules. */
  facts: protocol.GameInfo["facts"];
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
  act(seat: number, action: Action): Promise<Refusal | null>;
  /** The table's clock, as far as this screen has been shown it. */
  now(): number;
  /** Whether a pause or a count-in lies over the board. */
  isCovered(): boolean;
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
  /** A score with its unit, such as "3 tiles". */
  score(count: number): string;
  extra?: HTMLElement;
}

/** The default export of a game's `web/index.js`. */
export interface GameClient<GameOptions = Options, View = unknown, Event = unknown> {
  tagline: string;
  /** One line for the count-in. */
  goal(options: GameOptions): string;
  demo(signal: AbortSignal): HTMLElement;
  rules(): HTMLElement;
  board(table: Table<GameOptions>): Board<View, Event>;
  ending(table: Table<GameOptions>, view: View, outcome: protocol.Outcome, day: string | null): Ending;
  practice?(signal: AbortSignal): Promise<HTMLElement>;
}

export interface Game extends protocol.GameInfo {
  client: GameClient;
}
