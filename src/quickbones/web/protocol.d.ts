// Made by `python -m scripts.protocol`. Do not edit.

export type Protocol =
  | Create
  | Join
  | Knock
  | AnswerKnock
  | Watch
  | Act
  | Sync
  | Probe
  | Echo
  | Configure
  | AddSeat
  | EditSeat
  | RemoveSeat
  | SetRole
  | Start
  | ToLobby
  | SetPause
  | StandIn
  | Leave
  | Remove
  | LetBack
  | SetLock
  | SetNames
  | MakeHost
  | Reclaim
  | AnswerReclaim
  | Ready
  | SetRota
  | AddTime
  | EndArena
  | SetBreak
  | WalkOver
  | Void
  | SetCatchUp
  | FinishNight
  | NewNight
  | SendCheer
  | Welcome
  | Door
  | Face
  | Wording
  | Look
  | RoomInfo
  | FormatInfo
  | MemberInfo
  | PersonInfo
  | ReclaimInfo
  | KnockInfo
  | SeatInfo
  | Advice
  | MatchInfo
  | PlayerInfo
  | PauseInfo
  | Outcome
  | MatchListing
  | PastMatch
  | NightInfo
  | Standing
  | ArenaInfo
  | TieInfo
  | Changes
  | Change
  | Frame
  | RefusedInfo
  | Race
  | TipInfo
  | Pings
  | EchoAsked
  | Cheered
  | Done
  | Notice
  | Error
  | Tile
  | Catalogue
  | GameInfo
  | Option
  | Preset
  | BotInfo
  | Build
  | Failure
  | ReplaySummary
  | ReplayPlayer
  | StandInSpell
  | Review
  | Figure
  | Highlight
  | Handicap
  | Award
  | Reaction
  | Missed
  | Timing
  | ReplayPage
  | Played
  | Visited
  | StillThere
  | Club
  | Regular
  | PastNight
  | NightAwards
  | ReachInfo
  | LanAddress
  | TableList
  | TableSummary
  | TableDetail
  | Copies
  | Request
  | Message
  | LoopCall
  | LoopLink
  | LoopUndo
  | LoopGiveUp
  | LoopFlip
  | LoopSetBeat
  | LoopRule
  | LoopFlipped
  | LoopBeat
  | LoopCalled
  | LoopLinked
  | LoopUnlinked
  | LoopBounced
  | LoopTook
  | LoopPile
  | LoopFailed
  | LoopDisputed
  | LoopShout
  | LoopTempo
  | LoopEnded
  | LoopEnding
  | LoopView
  | LoopBuild
  | LoopRing
  | LoopDispute
  | LoopOptions
  | LoopPuzzle
  | LoopAction
  | LoopEvent
  | ShoveDraw
  | ShoveStart
  | ShovePlay
  | ShovePass
  | ShoveHeckle
  | ShoveDealt
  | ShoveDrew
  | ShovePassed
  | ShoveStarted
  | ShoveExtended
  | ShoveBlocked
  | ShoveShoved
  | ShoveFall
  | ShoveFumbled
  | ShoveHeckled
  | ShoveDecided
  | ShoveRound
  | ShoveView
  | ShoveHandView
  | ShoveFit
  | ShoveChain
  | ShoveEnd
  | ShoveOptions
  | ShoveRun
  | ShovePosition
  | ShoveAction
  | ShoveEvent
  | RealLoopCall
  | RealLoopNameCaller
  | RealLoopTake
  | RealLoopFail
  | RealLoopCheck
  | RealLoopUndo
  | RealLoopRun
  | RealLoopSetBeat
  | RealLoopFinish
  | RealLoopBeat
  | RealLoopCalled
  | RealLoopTook
  | RealLoopPile
  | RealLoopFailed
  | RealLoopPenalty
  | RealLoopUndone
  | RealLoopView
  | RealLoopRuling
  | RealLoopOptions
  | RealLoopAction
  | RealLoopEvent
  | RealShoveWin
  | RealShoveUndo
  | RealShoveFinish
  | RealShoveWon
  | RealShoveUndone
  | RealShoveView
  | RealShoveOptions
  | RealShoveAction
  | RealShoveEvent;
export type LoopAction = LoopCall | LoopLink | LoopUndo | LoopGiveUp | LoopFlip | LoopSetBeat | LoopRule;
export type ShoveAction = ShoveDraw | ShoveStart | ShovePlay | ShovePass | ShoveHeckle;
export type RealLoopAction =
  | RealLoopCall
  | RealLoopNameCaller
  | RealLoopTake
  | RealLoopFail
  | RealLoopCheck
  | RealLoopUndo
  | RealLoopRun
  | RealLoopSetBeat
  | RealLoopFinish;
export type RealShoveAction = RealShoveWin | RealShoveUndo | RealShoveFinish;
export type LoopEvent =
  | LoopFlipped
  | LoopBeat
  | LoopCalled
  | LoopLinked
  | LoopUnlinked
  | LoopBounced
  | LoopTook
  | LoopFailed
  | LoopDisputed
  | LoopTempo
  | LoopEnded
  | Race;
/**
 * A tile in play. Its id tells twins apart, and says nothing about its numbers.
 *
 * @minItems 3
 * @maxItems 3
 */
export type Tile = [number, number, number];
export type ShoveEvent =
  | ShoveDealt
  | ShoveDrew
  | ShovePassed
  | ShoveStarted
  | ShoveExtended
  | ShoveBlocked
  | ShoveShoved
  | ShoveFumbled
  | ShoveHeckled
  | ShoveDecided
  | Race;
export type RealLoopEvent = RealLoopBeat | RealLoopCalled | RealLoopTook | RealLoopFailed | RealLoopUndone | Race;
export type RealShoveEvent = RealShoveWon | RealShoveUndone | Race;
/**
 * A held tile, and an end that it can be played on.
 *
 * @minItems 3
 * @maxItems 3
 */
export type ShoveFit = [number, number, number];
export type Request =
  | Create
  | Join
  | Knock
  | AnswerKnock
  | Watch
  | Act
  | Sync
  | Probe
  | Echo
  | Configure
  | AddSeat
  | EditSeat
  | RemoveSeat
  | SetRole
  | Start
  | ToLobby
  | SetPause
  | StandIn
  | Leave
  | Remove
  | LetBack
  | SetLock
  | SetNames
  | MakeHost
  | Reclaim
  | AnswerReclaim
  | Ready
  | SetRota
  | AddTime
  | EndArena
  | SetBreak
  | WalkOver
  | Void
  | SetCatchUp
  | FinishNight
  | NewNight
  | SendCheer;
export type Message =
  | Welcome
  | Door
  | RoomInfo
  | Changes
  | Frame
  | RefusedInfo
  | TipInfo
  | Pings
  | EchoAsked
  | Cheered
  | Done
  | Notice
  | Error;

/**
 * Open a table. Every mode but `friends` starts at once, with bots in the preset's other seats.
 */
export interface Create {
  type: "create";
  game: string;
  name?: string;
  mode?: "bot" | "challenge" | "daily" | "friends" | "lesson";
  preset?: string | null;
  bot?: string;
  role?: "play" | "tv";
  day?: string | null;
  deal?: string | null;
  settings?: {
    [k: string]: boolean | number | string;
  };
  emblem?: number | null;
  echoes?: boolean;
  takes_changes?: boolean;
  ref?: number | null;
}
/**
 * A known token returns to its people, and `name`, `role` and `bot` are then ignored.
 */
export interface Join {
  type: "join";
  code: string;
  name?: string;
  token?: string | null;
  role?: "play" | "tv" | "watch";
  if_unknown?: "new_token" | "refuse" | "use_token";
  bot?: string | null;
  emblem?: number | null;
  echoes?: boolean;
  takes_changes?: boolean;
  waits?: boolean;
  ref?: number | null;
}
/**
 * At the door: as the person with this `id`, as the one with this `name`, or else as someone new.
 */
export interface Knock {
  type: "knock";
  id?: number | null;
  name?: string;
  ref?: number | null;
}
export interface AnswerKnock {
  type: "answer_knock";
  id: number;
  agree: boolean;
  ref?: number | null;
}
/**
 * Attach the sender to one of the room's matches, whenever it is not playing in another.
 */
export interface Watch {
  type: "watch";
  match: string;
  ref?: number | null;
}
export interface Act {
  type: "act";
  seat: number;
  action: LoopAction | ShoveAction | RealLoopAction | RealShoveAction;
  seen?: number | null;
  after?: number | null;
  ref?: number | null;
}
export interface LoopCall {
  type: "call";
  taken: number;
}
export interface LoopLink {
  type: "link";
  tile: number;
}
export interface LoopUndo {
  type: "undo";
}
export interface LoopGiveUp {
  type: "give_up";
}
export interface LoopFlip {
  type: "flip";
}
export interface LoopSetBeat {
  type: "set_beat";
  ms: number;
}
export interface LoopRule {
  type: "rule";
  seat: number;
}
/**
 * Reach for a tile. `tile` picks one from an open box. A placer draws from the slot.
 */
export interface ShoveDraw {
  type: "draw";
  tile?: number | null;
}
export interface ShoveStart {
  type: "start";
  tile: number;
  live: number;
}
/**
 * Extend your own chain, or shove a rival's.
 */
export interface ShovePlay {
  type: "play";
  tile: number;
  chain: number;
  version: number;
  end?: number;
}
export interface ShovePass {
  type: "pass";
}
export interface ShoveHeckle {
  type: "heckle";
  kind: "bee" | "duck" | "frog" | "horn";
}
export interface RealLoopCall {
  type: "call";
  step: number;
}
/**
 * The call was really someone else's.
 */
export interface RealLoopNameCaller {
  type: "name_caller";
  step: number;
  seat: number;
}
export interface RealLoopTake {
  type: "take";
  step: number;
  size: number;
}
export interface RealLoopFail {
  type: "fail";
  step: number;
}
export interface RealLoopCheck {
  type: "check";
  step: number;
  tiles: [number, number][];
}
export interface RealLoopUndo {
  type: "undo";
  step: number;
}
/**
 * Start the beat, or stop it.
 */
export interface RealLoopRun {
  type: "run";
  on: boolean;
}
export interface RealLoopSetBeat {
  type: "set_beat";
  ms: number;
}
export interface RealLoopFinish {
  type: "finish";
  step: number;
}
export interface RealShoveWin {
  type: "win";
  step: number;
  side: number;
}
export interface RealShoveUndo {
  type: "undo";
  step: number;
}
export interface RealShoveFinish {
  type: "finish";
  step: number;
}
/**
 * Ask for the room and a frame again.
 */
export interface Sync {
  type: "sync";
  ref?: number | null;
}
/**
 * Ask whether the link is alive. The answer is `done`, even while nothing can be saved.
 */
export interface Probe {
  type: "probe";
  ref?: number | null;
}
/**
 * The answer to the server's `echo`. It gets no answer itself.
 */
export interface Echo {
  type: "echo";
  nonce: string;
  ref?: number | null;
}
/**
 * A new game or preset replaces all settings; then `settings` changes some, and null resets one.
 */
export interface Configure {
  type: "configure";
  game?: string | null;
  preset?: string | null;
  settings?: {
    [k: string]: boolean | number | string | null;
  };
  match?: string | null;
  ref?: number | null;
}
/**
 * A bot, or one more person on the sender's screen.
 */
export interface AddSeat {
  type: "add_seat";
  bot?: string | null;
  name?: string;
  ref?: number | null;
}
/**
 * Change a person, seated or not.
 */
export interface EditSeat {
  type: "edit_seat";
  id: number;
  name?: string | null;
  bot?: string | null;
  handicaps?: {
    [k: string]: number | null;
  };
  place?: number | null;
  official?: boolean;
  emblem?: number | null;
  level?: ("easygoing" | "keen" | "learner" | "sharp") | null;
  ref?: number | null;
}
/**
 * Someone whose last seat the host removes stays on to watch, and may not sit until they are let back.
 */
export interface RemoveSeat {
  type: "remove_seat";
  id: number;
  ref?: number | null;
}
/**
 * `watch` and `tv` give up the sender's seats in the next game, and `play` takes one.
 */
export interface SetRole {
  type: "set_role";
  role: "play" | "tv" | "watch";
  name?: string;
  wait?: boolean;
  ref?: number | null;
}
/**
 * Begin a match or a rematch.
 */
export interface Start {
  type: "start";
  teach?: boolean;
  ref?: number | null;
}
/**
 * Put every match away, finished or not.
 */
export interface ToLobby {
  type: "to_lobby";
  ref?: number | null;
}
/**
 * While matches start by themselves, the host pauses them all, and an arena's clock.
 */
export interface SetPause {
  type: "set_pause";
  paused: boolean;
  ref?: number | null;
}
/**
 * Hand the chair of someone who is away to a bot until they return.
 */
export interface StandIn {
  type: "stand_in";
  seat: number;
  bot?: string;
  ref?: number | null;
}
/**
 * Give up the sender's seats and token. Whoever joins under the name of one of its people gets their results.
 */
export interface Leave {
  type: "leave";
  ref?: number | null;
}
/**
 * Put a screen's people out until they are let back, and lock the table.
 */
export interface Remove {
  type: "remove";
  member: number;
  ref?: number | null;
}
export interface LetBack {
  type: "let_back";
  member: number;
  ref?: number | null;
}
/**
 * At a locked table, anyone with a token that it does not know must knock.
 */
export interface SetLock {
  type: "set_lock";
  locked: boolean;
  ref?: number | null;
}
/**
 * With `made_up`, everyone is called after their emblem, and nobody can type a name.
 */
export interface SetNames {
  type: "set_names";
  made_up: boolean;
  ref?: number | null;
}
export interface MakeHost {
  type: "make_host";
  member: number;
  ref?: number | null;
}
/**
 * Ask the host for the place of a person on another screen. With no `id`, stop asking.
 */
export interface Reclaim {
  type: "reclaim";
  id?: number | null;
  instead_of?: number | null;
  ref?: number | null;
}
export interface AnswerReclaim {
  type: "answer_reclaim";
  member: number;
  id: number;
  agree: boolean;
  ref?: number | null;
}
/**
 * The sender's people have seen how the game is played. The last to say so starts it.
 */
export interface Ready {
  type: "ready";
  ref?: number | null;
}
/**
 * Choose who plays each match. Choosing `knockout` again begins a new one.
 */
export interface SetRota {
  type: "set_rota";
  rota: "arena" | "knockout" | "together" | "winner_stays";
  side_by_side?: boolean;
  minutes?: number;
  both_games?: boolean;
  ref?: number | null;
}
export interface AddTime {
  type: "add_time";
  minutes: number;
  ref?: number | null;
}
/**
 * Run its clock out. The games in play finish, unless it is `at_once`.
 */
export interface EndArena {
  type: "end_arena";
  at_once?: boolean;
  ref?: number | null;
}
/**
 * In an arena, the sender's people are passed over from their next game on, or seated again.
 */
export interface SetBreak {
  type: "set_break";
  on: boolean;
  ref?: number | null;
}
/**
 * Put out of the knockout someone who is due to play and is away.
 */
export interface WalkOver {
  type: "walk_over";
  id: number;
  ref?: number | null;
}
/**
 * Take one of tonight's games out of the results. Its replay is kept, and its tie in a knockout is played again.
 */
export interface Void {
  type: "void";
  match: string;
  ref?: number | null;
}
export interface SetCatchUp {
  type: "set_catch_up";
  on: boolean;
  ref?: number | null;
}
/**
 * Show the podium or, with `finished` false, play on.
 */
export interface FinishNight {
  type: "finish_night";
  finished?: boolean;
  ref?: number | null;
}
/**
 * Start the standings afresh. Tonight's stay among the table's past nights.
 */
export interface NewNight {
  type: "new_night";
  ref?: number | null;
}
/**
 * Between games. One that comes too soon after another is dropped.
 */
export interface SendCheer {
  type: "cheer";
  cheer: "again" | "so_close" | "well_played" | "wow";
  ref?: number | null;
}
export interface Welcome {
  type: "welcome";
  code: string;
  token: string;
  member: number;
  build: string;
}
/**
 * In place of a welcome, for a newcomer who `waits`: the table wants to know who they are. `knock` answers it.
 */
export interface Door {
  type: "door";
  locked: boolean;
  people: Face[];
  knock: number | null;
  refused: boolean;
  has_host: boolean;
}
/**
 * Enough to draw a person, who may have left.
 */
export interface Face {
  name: string;
  named: boolean;
  name_wording: Wording | null;
  look: Look;
  bot: string | null;
  id: number;
}
/**
 * A sentence that each screen can put into its own language. Its id is the English.
 */
export interface Wording {
  id: string;
  params?: {
    [k: string]: string | number;
  };
  plural?: string | null;
  context?: string | null;
  parts?: {
    [k: string]: Wording[];
  };
  decimals?: string[];
}
export interface Look {
  colour: number;
  emblem: number;
}
/**
 * The same for all who are attached to one match. It comes before the first frame, and again after the last.
 */
export interface RoomInfo {
  type: "room";
  code: string;
  mode: "bot" | "challenge" | "daily" | "friends" | "lesson";
  format: FormatInfo;
  day: string | null;
  deal: string | null;
  host: number | null;
  owner: number | null;
  leader: number | null;
  locked: boolean;
  made_up_names: boolean;
  members: MemberInfo[];
  people: PersonInfo[];
  reclaims: ReclaimInfo[];
  knocks: KnockInfo[];
  local_only: boolean;
  lan_url: string | null;
  public_url: string | null;
  game: string;
  preset: string | null;
  settings: {
    [k: string]: boolean | number | string;
  };
  values: {
    [k: string]: boolean | number | string;
  };
  options: LoopOptions | ShoveOptions | RealLoopOptions | RealShoveOptions;
  seats: SeatInfo[];
  passed_over: number[];
  official: string | null;
  problem: string | null;
  problem_wording: Wording | null;
  advice: Advice[];
  match: MatchInfo | null;
  matches: MatchListing[];
  results: PastMatch[];
  night: NightInfo;
}
/**
 * What the table's mode means, so that no client has to know the modes.
 */
export interface FormatInfo {
  is_private: boolean;
  invites: boolean;
  is_coached: boolean;
}
export interface MemberInfo {
  id: number;
  role: "play" | "tv" | "watch";
  rights?: (
    | "act"
    | "cheer"
    | "end_hosts_pause"
    | "hand_on_host"
    | "look_after_self"
    | "manage_people"
    | "pause"
    | "resume"
    | "seat_stand_in"
    | "set_up"
    | "sit"
    | "start_and_stop"
  )[];
}
export interface PersonInfo {
  name: string;
  named: boolean;
  name_wording: Wording | null;
  look: Look;
  bot: string | null;
  id: number;
  member: number | null;
  connected: boolean;
  place: "seated" | "waiting" | "watching";
  barred: ("seat" | "table") | null;
  games: number;
  wins: number;
  level: "easygoing" | "keen" | "learner" | "sharp";
}
export interface ReclaimInfo {
  member: number;
  id: number;
  instead_of: number | null;
}
export interface KnockInfo {
  id: number;
  name: string;
  person: number | null;
}
export interface LoopOptions {
  seats: number;
  handicaps: {
    [k: string]: number;
  };
  top: number;
  sets: number;
  beat_ms: number;
  last_loop_cap: boolean;
  flipper: string;
  flip_limit: boolean;
  build_ms: number;
  lockout_beats: number;
  quiet_ms: number;
  call_delay_ms: number;
  learner: boolean;
}
export interface ShoveOptions {
  seats: number;
  handicaps: {
    [k: string]: number;
  };
  top: number;
  sets: number;
  goal: number;
  wins: number;
  turns: boolean;
  teams: boolean;
  relay: boolean;
  roles: string;
  across: boolean;
  open_draw: boolean;
  hand: number;
  dry: string;
  warnings: boolean;
  learner: boolean;
  reach_ms: number;
  fumble_ms: number;
  refumble_ms: number;
  start_ms: number;
  hold_ms: number;
  turn_ms: number;
  idle_ms: number;
  dry_limit: number;
  sides: number[];
  reaches: number[];
  goals: number[];
}
export interface RealLoopOptions {
  seats: number;
  handicaps: {
    [k: string]: number;
  };
  top: number;
  sets: number;
  beat_ms: number;
  last_loop_cap: boolean;
  call_delay_ms: number;
}
export interface RealShoveOptions {
  seats: number;
  handicaps: {
    [k: string]: number;
  };
  wins: number;
  teams: boolean;
  sides: number[];
}
export interface SeatInfo {
  name: string;
  named: boolean;
  name_wording: Wording | null;
  look: Look;
  bot: string | null;
  id: number;
  member: number | null;
  connected: boolean;
  label: string;
  label_wording: Wording | null;
  handicaps: {
    [k: string]: number;
  };
  slowed_ms: number;
}
/**
 * A remark on a table's set-up, with the settings that would follow it, if any.
 */
export interface Advice {
  text: string;
  wording: Wording;
  settings: {
    [k: string]: boolean | number | string;
  };
}
export interface MatchInfo {
  id: string;
  game: string;
  options: LoopOptions | ShoveOptions | RealLoopOptions | RealShoveOptions;
  players: PlayerInfo[];
  opens: number;
  pause: PauseInfo | null;
  outcome: Outcome | null;
}
export interface PlayerInfo {
  name: string;
  named: boolean;
  name_wording: Wording | null;
  look: Look;
  bot: string | null;
  person: number | null;
  member: number | null;
  connected: boolean;
  stand_in: string | null;
  bot_share: number;
  absent: boolean;
}
export interface PauseInfo {
  reason: "asked" | "away" | "closed" | "host" | "idle" | "restart" | "sleep" | "storage";
  awaited: number[];
  ends_in: number | null;
}
/**
 * How a match ended. `scores` and `shares` (of the win, from 0 to 1) go by seat.
 */
export interface Outcome {
  reason: string;
  winners: number[];
  scores: number[];
  shares: number[];
}
export interface MatchListing {
  id: string;
  people: (number | null)[];
  is_over: boolean;
}
export interface PastMatch {
  match: string;
  game: string;
  finished_at: number | null;
  night: number;
  winners: string[];
  winner_wordings: Wording[];
}
export interface NightInfo {
  number: number;
  games: number;
  is_finished: boolean;
  standings: Standing[];
  catch_up: boolean;
  rota: "arena" | "knockout" | "together" | "winner_stays";
  line_ups: number[][];
  side_by_side: boolean;
  is_running: boolean;
  is_paused: boolean;
  arena: ArenaInfo | null;
  suggested: ("arena" | "knockout" | "together" | "winner_stays") | null;
  bracket: TieInfo[][];
  learning: number[] | null;
}
export interface Standing {
  who: Face;
  rank: number;
  points: number;
  latest: number;
  games: number;
  wins: number;
}
export interface ArenaInfo {
  minutes: number;
  both_games: boolean;
  left_ms: number;
  is_ticking: boolean;
  resting: number[];
}
export interface TieInfo {
  /**
   * @minItems 2
   * @maxItems 2
   */
  sides: [Face | null, Face | null];
  winner: number | null;
  match: string | null;
}
/**
 * In a crowd, for a client that `takes_changes`: the next `room`, as changes to the last, to be made in order.
 */
export interface Changes {
  type: "changes";
  changes: Change[];
}
export interface Change {
  path: string[];
  value: unknown;
  span?: [number, number] | null;
}
/**
 * The one shape for playing, joining, watching and replaying.
 */
export interface Frame {
  type: "frame";
  seq: number;
  at: number;
  now: number;
  events: (LoopEvent | ShoveEvent | RealLoopEvent | RealShoveEvent)[];
  view: LoopView | ShoveView | RealLoopView | RealShoveView;
  ack?: number | null;
}
export interface LoopFlipped {
  type: "flipped";
  tile: Tile;
}
/**
 * A beat on which no tile can be flipped.
 */
export interface LoopBeat {
  type: "beat";
}
export interface LoopCalled {
  type: "called";
  seat: number;
}
export interface LoopLinked {
  type: "linked";
  seat: number;
  tile: Tile;
}
export interface LoopUnlinked {
  type: "unlinked";
  seat: number;
  tile: number;
}
export interface LoopBounced {
  type: "bounced";
  seat: number;
  tile: Tile;
  why: string;
  wording: Wording;
}
export interface LoopTook {
  type: "took";
  pile: LoopPile;
}
export interface LoopPile {
  seat: number;
  tiles: Tile[];
  score: number;
}
export interface LoopFailed {
  type: "failed";
  seat: number;
  reason: "gave_up" | "time";
  returned: number;
  barred: number;
}
export interface LoopDisputed {
  type: "disputed";
  shouts: LoopShout[];
}
export interface LoopShout {
  seat: number;
  at: number;
}
export interface LoopTempo {
  type: "tempo";
  ms: number;
  handed_over: boolean;
}
export interface LoopEnded {
  type: "ended";
  ending: LoopEnding;
}
export interface LoopEnding {
  reason: "cleared" | "no_loops" | "quiet";
  at: number;
  loops_left: Tile[][];
}
/**
 * Two players went for the same thing.
 */
export interface Race {
  type: "race";
  winner: number;
  loser: number;
  margin: number;
}
export interface ShoveDealt {
  type: "dealt";
  round: number;
}
export interface ShoveDrew {
  type: "drew";
  seat: number;
}
export interface ShovePassed {
  type: "passed";
  seat: number;
}
export interface ShoveStarted {
  type: "started";
  seat: number;
  chain: number;
  tile: Tile;
  forced: boolean;
}
export interface ShoveExtended {
  type: "extended";
  seat: number;
  chain: number;
  tile: Tile;
}
export interface ShoveBlocked {
  type: "blocked";
  seat: number;
  chain: number;
  tile: Tile;
}
export interface ShoveShoved {
  type: "shoved";
  seat: number;
  fall: ShoveFall;
}
/**
 * A chain on the floor, with the tiles that put it there.
 */
export interface ShoveFall {
  chain: number;
  side: number;
  length: number;
  tiles: Tile[];
  by: number;
  at: number;
}
export interface ShoveFumbled {
  type: "fumbled";
  seat: number;
  chain: number;
  number: number;
}
export interface ShoveHeckled {
  type: "heckled";
  seat: number;
  kind: "bee" | "duck" | "frog" | "horn";
}
export interface ShoveDecided {
  type: "decided";
  result: ShoveRound;
}
/**
 * A finished round.
 */
export interface ShoveRound {
  how: "dry" | "goal" | "longest";
  side: number | null;
  chain: number | null;
  by: number;
  began_at: number;
  at: number;
  drawn: number;
  shoves: number;
}
export interface RealLoopBeat {
  type: "beat";
}
export interface RealLoopCalled {
  type: "called";
  seat: number;
}
export interface RealLoopTook {
  type: "took";
  pile: RealLoopPile;
}
export interface RealLoopPile {
  seat: number;
  size: number;
  score: number;
}
export interface RealLoopFailed {
  type: "failed";
  penalty: RealLoopPenalty;
}
export interface RealLoopPenalty {
  seat: number;
  returned: number;
}
export interface RealLoopUndone {
  type: "undone";
  seat: number;
}
export interface RealShoveWon {
  type: "won";
  side: number;
}
export interface RealShoveUndone {
  type: "undone";
  seat: number;
}
export interface LoopView {
  spots: (Tile | null)[];
  stock: number;
  piles: LoopPile[];
  scores: number[];
  barred_until: number[];
  beats: number;
  flips: number;
  taken: number;
  flipper: number | null;
  tempo: number | null;
  next_beat: number | null;
  quiet_deadline: number | null;
  build: LoopBuild | null;
  dispute: LoopDispute | null;
  ending: LoopEnding | null;
  is_full?: boolean;
  joining?: number[] | null;
}
export interface LoopBuild {
  seat: number;
  deadline: number;
  ring: LoopRing;
  longest: number;
}
/**
 * A loop in the making: `tiles` in a line, each `b` touching the next `a`.
 */
export interface LoopRing {
  tiles: Tile[];
  order: number[];
}
/**
 * Calls before a human judge. Until it is `closed`, more may join.
 */
export interface LoopDispute {
  shouts: LoopShout[];
  deadline: number;
  closed: boolean;
}
export interface ShoveView {
  round: number;
  wins: number[];
  box: number;
  hands: ShoveHandView[];
  chains: ShoveChain[];
  floor: ShoveFall[];
  open_box?: Tile[] | null;
  turn?: number | null;
  result?: ShoveRound | null;
  next_round?: number | null;
}
export interface ShoveHandView {
  move: "draw" | "heckle" | "pass" | "play" | "wait";
  count: number;
  tiles: Tile[];
  ready_at: number;
  busy_until: number;
  deadline?: number | null;
  role?: "grabber" | "heckler" | "placer" | "player";
  slot_full?: boolean;
  slot?: Tile | null;
  fumbles?: number;
  slowed?: boolean;
  fits?: ShoveFit[];
}
export interface ShoveChain {
  id: number;
  side: number;
  lane: number;
  tiles: Tile[];
  ends: ShoveEnd[];
  version: number;
  changed_by: number;
  changed_at: number;
}
export interface ShoveEnd {
  number: number;
  laid_by: number;
  block?: Tile | null;
}
export interface RealLoopView {
  step: number;
  tempo: number;
  next_beat: number | null;
  beats: number;
  piles: RealLoopPile[];
  scores: number[];
  tiles_left: number;
  caller: number | null;
  sizes: number[];
  ruling: RealLoopRuling | null;
  penalty: RealLoopPenalty | null;
  can_undo: boolean;
  is_over: boolean;
}
/**
 * On the tiles that somebody has tapped in.
 */
export interface RealLoopRuling {
  tiles: [number, number][];
  is_loop: boolean;
  why: Wording;
}
export interface RealShoveView {
  step: number;
  rounds: number[];
  wins: number[];
  is_over: boolean;
}
/**
 * The rules' answer to an `act` that changed nothing.
 */
export interface RefusedInfo {
  type: "refused";
  ref: number | null;
  seat: number;
  code: string;
  message: string;
  race: Race | null;
  wording: Wording;
}
/**
 * Follows each frame of a lesson, and comes by itself when the pupil is stuck.
 */
export interface TipInfo {
  type: "tip";
  text: string;
  wording: Wording;
  marks: number[];
  control: string;
  is_learnt: boolean;
}
export interface Pings {
  type: "pings";
  ms: {
    [k: string]: number;
  };
}
/**
 * Only for a client that `echoes`, which sends it straight back.
 */
export interface EchoAsked {
  type: "echo";
  nonce: string;
}
export interface Cheered {
  type: "cheered";
  person: number;
  cheer: "again" | "so_close" | "well_played" | "wow";
}
/**
 * A request with a `ref`, other than an action, has been carried out and saved.
 */
export interface Done {
  type: "done";
  ref: number | null;
}
/**
 * News in words, such as a bot's failure or a full disk.
 */
export interface Notice {
  type: "notice";
  message: string;
  wording: Wording;
}
/**
 * After a `fatal` one the socket closes, and the client should not reconnect by itself.
 */
export interface Error {
  type: "error";
  code:
    | "busy"
    | "closed"
    | "in_play"
    | "internal"
    | "invalid"
    | "limit"
    | "locked"
    | "malformed"
    | "moved"
    | "no_match"
    | "no_table"
    | "not_allowed"
    | "removed"
    | "replaced"
    | "slow_down"
    | "storage"
    | "too_big"
    | "too_fast"
    | "unknown_token";
  message: string;
  wording: Wording;
  fatal: boolean;
  ref: number | null;
}
export interface Catalogue {
  games: GameInfo[];
  real_games: GameInfo[];
  levels: string[];
  name_length: number;
  code_length: number;
  build: string;
}
export interface GameInfo {
  name: string;
  title: string;
  /**
   * @minItems 2
   * @maxItems 2
   */
  seats: [number, number];
  options: Option[];
  presets: Preset[];
  preset_options: (LoopOptions | ShoveOptions | RealLoopOptions | RealShoveOptions)[];
  bots: BotInfo[];
  ladder: string[];
  practice: boolean;
  timed_preset: string | null;
  facts: {
    [k: string]: number;
  };
  handicap: string;
  real_form_of: string | null;
}
/**
 * What `Annotated[type, Option(...)]` says of a field. `declared` fills in the name and default.
 */
export interface Option {
  label: string;
  help: string;
  low: number;
  high: number;
  choices: string[];
  kind: "guard" | "house" | "rule";
  per_seat: boolean;
  formerly: boolean | number | string | null;
  name: string;
  default: boolean | number | string;
}
export interface Preset {
  name: string;
  title: string;
  blurb: string;
  settings: {
    [k: string]: boolean | number | string;
  };
  seats: number;
  house: boolean;
}
export interface BotInfo {
  name: string;
  help: string;
}
export interface Build {
  build: string;
}
/**
 * The body of every answer that is an error.
 */
export interface Failure {
  message: string;
  wording: Wording;
}
/**
 * A replay without its frames, which come in pages.
 */
export interface ReplaySummary {
  game: string;
  options: LoopOptions | ShoveOptions | RealLoopOptions | RealShoveOptions;
  players: ReplayPlayer[];
  outcome: Outcome;
  review: Review;
  timing: Timing | null;
  finished_at: number | null;
  is_void: boolean;
  entries: number;
  duration: number;
  page_entries: number;
  page_times: number[];
}
export interface ReplayPlayer {
  name: string;
  bot: string | null;
  look: Look;
  stand_ins?: StandInSpell[];
  name_wording?: Wording | null;
  bot_share?: number;
}
/**
 * A stretch of a match in which a bot played a person's chair. Its ends are counts of entries played.
 */
export interface StandInSpell {
  bot: string;
  start: number;
  end: number | null;
}
export interface Review {
  figures: Figure[];
  highlights: Highlight[];
  handicap: Handicap | null;
  awards: Award[];
  reactions: Reaction[];
  missed: Missed[];
}
/**
 * One of a review's columns.
 */
export interface Figure {
  title: Wording;
  cells: Wording[];
  best: number[];
}
/**
 * A moment worth seeing again.
 */
export interface Highlight {
  kind: string;
  text: string;
  at: number;
  entries: number;
  seats: number[];
  marks: number[];
  wording: Wording;
  to_reader: Wording[];
  title: Wording;
  picture: "bolt" | "double" | "eye" | "fall" | "flag" | "flame" | "ring" | "shield" | "star" | "stopwatch" | "target";
  rank: number;
}
/**
 * Advice after a lopsided match. `{0}`, `{1}`, ... in its text stand for the names of those seats.
 *
 * A parameter of its wording that holds them stands for the list of those names.
 */
export interface Handicap {
  text: string;
  wording: Wording;
  settings: {
    [k: string]: boolean | number | string;
  };
  seats: number[];
  to_reader: Wording[];
}
/**
 * One seat's best figure of one kind.
 */
export interface Award {
  kind: string;
  seat: number;
  title: Wording;
  mention: Wording;
  figure: Wording;
  picture: "bolt" | "double" | "eye" | "fall" | "flag" | "flame" | "ring" | "shield" | "star" | "stopwatch" | "target";
  merit: number;
  start: number;
  end: number;
}
/**
 * One seat's median time to call the loops of one length that it took.
 */
export interface Reaction {
  seat: number;
  tiles: number;
  ms: number;
}
/**
 * A loop that lay whole on the table, and that nobody took.
 */
export interface Missed {
  start: number;
  end: number;
  tiles: number[];
}
export interface Timing {
  deal: string;
  pace: number[];
  par: number | null;
}
export interface ReplayPage {
  frames: Frame[];
}
/**
 * What a browser remembers, and wants checked.
 */
export interface Played {
  matches: string[];
  tables: Visited[];
}
export interface Visited {
  code: string;
  token: string;
}
/**
 * The answer to `Played`: all of it that has not been deleted, voided, or undone by a restore.
 */
export interface StillThere {
  matches: PastMatch[];
  tables: string[];
}
export interface Club {
  code: string;
  regulars: Regular[];
  nights: PastNight[];
  before: number | null;
}
export interface Regular {
  who: Face;
  rank: number;
  titles: number;
  nights: number;
  games: number;
  wins: number;
}
export interface PastNight {
  number: number;
  is_over: boolean;
  standings: Standing[];
  matches: PastMatch[];
}
export interface NightAwards {
  awards: Award[];
}
/**
 * Who can reach the server.
 */
export interface ReachInfo {
  addresses: LanAddress[];
  lan_address: string | null;
  lan_is_fixed: boolean;
  public_url: string | null;
  sharing: "fixed" | "off" | "on" | "starting";
  problem: Wording | null;
  install: string | null;
}
export interface LanAddress {
  address: string;
  adapter: string;
  is_virtual: boolean;
}
export interface TableList {
  tables: TableSummary[];
  total: number;
}
export interface TableSummary {
  code: string;
  game: string | null;
  names: string[];
  screens: number;
  is_playing: boolean;
  is_closed: boolean;
  knocks: KnockInfo[];
  used_at: number | null;
}
export interface TableDetail {
  table: TableSummary;
  matches: PastMatch[];
}
export interface Copies {
  copies: string[];
}
export interface LoopPuzzle {
  top: number;
  levels: number;
  tiles: Tile[];
  ring: LoopRing;
  solved: boolean;
  refusal: string;
  hint: string;
  marks: number[];
  refusal_wording: Wording | null;
  hint_wording: Wording | null;
}
export interface ShoveRun {
  options: ShoveOptions;
  ms: number;
  slip_ms: number;
  positions: ShovePosition[];
}
export interface ShovePosition {
  view: ShoveView;
  right: number[];
  wins: boolean;
}
