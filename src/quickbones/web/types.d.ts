// What the pages and a game's web folder expect of each other. The server's shapes are generated, in protocol.d.ts.

import type { ComponentType } from "preact";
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

/** What instructions are made from. */
export interface Situation<GameOptions = Options, View = unknown> {
  options: GameOptions;
  /** Fixed figures of the rules. */
  facts: protocol.GameInfo["facts"];
  /** The chairs that this screen plays. A watcher or a TV has none. */
  seats: number[];
  /** A controller leaves the table to a TV. A replay has no clocks and no controls. */
  mode: "play" | "controller" | "replay";
  input: "touch" | "keys";
  /** Empty where nobody sits there yet. */
  name(seat: number): string;
  /** The latest, during a match: a seat's role can change from round to round. */
  view?: View;
}

/** How one screen sits at a match. */
export interface Seating<GameOptions = Options> extends Omit<Situation<GameOptions>, "view"> {
  /** The seat from which the table is seen. */
  viewpoint: number;
  isLesson: boolean;
  /** In a challenge. */
  rival?: Rival;
}

/** A friend who has played the same deal. */
export interface Rival {
  /** It may be empty. */
  name: string;
  pace: number[];
}

/** What a board knows of its match. */
export interface Table<GameOptions = Options> extends Seating<GameOptions> {
  /** For a list or a score: "You" for a lone player who never gave a name. */
  label(seat: number): string;
  /** The person's own. It is light, and carries `--ink` as text. */
  colour(seat: number): string;
  /** A new disc with their emblem. */
  avatar(seat: number): HTMLElement;
  /** Their emblem and name, with handicaps and any trouble, which the page keeps up to date. */
  tag(seat: number): HTMLElement;
  /** Resolves with null when the action has been played. */
  act(seat: number, action: Action): Promise<Refusal | null>;
  /** The table's clock, as far as this screen has been shown it. It stands still while the board is covered. */
  now(): number;
  /** Whether a pause or a count-in lies over the board. */
  isCovered(): boolean;
  /** Calls back whenever that changes. */
  onCover(changed: () => void): void;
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

/** What a result knows beyond the match itself. */
export interface Occasion {
  /** Whether the player could have known the tiles, so that a time is no personal best. */
  isKnownDeal: boolean;
  /** The coach's verdict on a lesson. */
  isLearnt: boolean;
}

export interface Ending {
  /** In place of who won. A lesson's says how the learner did. */
  title?: string;
  /** The chairs that share a score, if they play in teams. */
  teams?: number[][];
  /** A lesson that is worth doing again: the learner did not do what it teaches. */
  isUnlearnt?: boolean;
  note: string;
  /** A score with its unit, such as "3 tiles". */
  score(count: number): string;
  extra?: HTMLElement;
}

// A game's `web/parts.js` exports these parts, and imports their style sheets.

/** `card.js`: the game on the home page. */
export interface GameCard {
  tagline(): string;
  /** A moment of play, over and over. With no signal it stands still. */
  demo(signal: AbortSignal | null): HTMLElement;
}

/** `play.js`: all that a match or a replay needs. */
export interface GamePlay<GameOptions = Options, View = unknown, Event = unknown> {
  /** For the count-in: up to three short sentences, the most important first. */
  briefing(situation: Situation<GameOptions, View>): string[];
  board(table: Table<GameOptions>): Board<View, Event>;
  ending(table: Seating<GameOptions>, view: View, outcome: protocol.Outcome, occasion: Occasion): Ending;
}

/** `help.js`: the rules of one table. */
export interface GameHelp<GameOptions = Options, View = unknown> {
  rules(situation: Situation<GameOptions, View>, signal: AbortSignal): HTMLElement;
  /** Whether the game has an `Explanation`. */
  isExplained?: boolean;
  /** A few seconds of play under these options, over and over. It fills a size container of about 2 by 1. */
  example(options: GameOptions, signal: AbortSignal): HTMLElement;
}

/** `alone.js`: what a challenge needs. A pace is a few rising whole numbers that say how a game went. */
export interface GameAlone {
  /** Its result, such as "52.3 s". */
  describe(pace: number[]): string;
  /** More is better. */
  worth(pace: number[]): number;
  /** Where to play the deal of a challenge, or without one a new deal. */
  hash(link?: string): string;
}

export interface Game extends protocol.GameInfo {
  /** A game with real dominoes has none. */
  card?: GameCard;
  play: GamePlay;
  help: GameHelp;
  /** From `web/parts.js` if the result of a match needs it, and otherwise from `web/extras.js`. */
  alone?: GameAlone;

  // The rest come from its `web/extras.js`, and only the pages in `app/later-pages.js` can count on them.

  /** Its ways into practice, for the page that lists them all. */
  PracticeMenu?: ComponentType<{ game: Game }>;
  /** Its pages of practice. The path is what follows the game's name in the address. */
  Practice?: ComponentType<{ game: Game; path: string[] }>;
  /** Why the game works, as something to play with. */
  Explanation?: ComponentType;
  /** Another picture of one moment of a review. */
  Diagram?: ComponentType<{ summary: protocol.ReplaySummary; frame: Frame; marks: number[] }>;
}

/** What the served edition and the static site do differently. `#edition` names one or the other. */
export interface Edition {
  /** Called once, when the first page has all that it needs. */
  begin(): void;
  /** Settles when rooms can be opened. It gives no promise if they can be now. */
  ready(): Promise<void> | undefined;
  /** How far that has got: as a whole page for someone who is waiting, or else as a line along the top. */
  Loading?: ComponentType<{ isAwaited: boolean }>;
  openSocket(): WebSocket;
  /** Paths are those under `api/`. */
  request(path: string, details?: RequestInit): Promise<Response>;
  /** A server replays only its own matches. */
  OpenRecord?: ComponentType;
}
