/**
 * This screen's stay at one table: all that the server has said, and the way to ask it for things.
 *
 * Pages are drawn from `state`. A visit outlives them, so a review can be read without leaving.
 */

import { changed } from "../kit/changes.js";
import { prefs } from "../kit/saved.js";
import { translateMessage } from "../kit/server-words.js";
import { phrase } from "../kit/wording.js";
import { TableClock } from "./clock.js";
import { Connection, isAnswer } from "./connection.js";
import { diagnose } from "./diagnosis.js";
import { confirmToken, forgetToken, isPending, keepToken, noteTable, tokenFor } from "./identity.js";
import { selfAt } from "./people.js";
import { forgetTable, notePlayed } from "./played.js";

/** @import { Act, Door, Frame, Knock, Message, Request, RoomInfo, TipInfo } from "../protocol.js" */
/** @import { Refusal } from "../types.js" */
/** @import { NewTable, Role, TableAddress } from "./address.js" */

/**
 * @typedef {object} VisitState
 * @property {string} code Empty until a new table has been made.
 * @property {Role} role What the address asked for. The room says what this screen is now.
 * @property {"opening" | "up" | "slow" | "down"} link
 * @property {string} linkHint The likely cause, if no socket has ever opened though the server answers.
 * @property {Refusal | null} shutOut Why the table has closed this screen's connection.
 * @property {Door | null} door What the table asks of a newcomer, until it lets them in.
 * @property {boolean} hasLeft
 * @property {boolean} isWatching Where games run side by side, whether it shows others' while it has none of its own.
 * @property {string} build
 * @property {number} me
 * @property {RoomInfo | null} room
 * @property {number} roomAt When `room` came, on the page's clock.
 * @property {Frame | null} frame
 * @property {boolean} awaitsFrame The match has paused or resumed since `frame`, whose time is no longer a guide.
 * @property {TipInfo | null} tip
 * @property {Record<string, number>} pings
 * @property {Map<number, string>} unsavedNames By person.
 */

/**
 * @typedef {object} Listener
 * @property {() => void} [change] Anything but the frame.
 * @property {(frame: Frame, isFresh: boolean) => void} [frame]
 * @property {(text: string) => void} [notice]
 * @property {(cheered: import("../protocol.js").Cheered) => void} [cheer]
 */

const offline = () => ({ code: "offline", message: phrase("Not connected. Trying again…") });

export class Visit {
  /** @type {Set<Listener>} */
  #listeners = new Set();
  /** @type {Map<number, (refusal: Refusal | null) => void>} By `ref`. */
  #unanswered = new Map();
  /** @type {{ ref: number, text: string } | undefined} */
  #lastAsked;
  #ref = 0;
  #clock = new TableClock();
  #token = "";
  /** The player has chosen to join again, so a token that the table has dropped can be replaced without asking. */
  #mayStartAfresh = false;
  #isLeaving = false;
  #suspicion = "";
  /** @type {Knock | null} The table forgets it when the link breaks. */
  #knock = null;
  /** @type {{ of: RoomInfo | null, self: import("./people.js").Self } | undefined} Each row of a list asks for it. */
  #self;
  #create;
  #openSocket;
  #connection;

  /**
   * @param {TableAddress | NewTable} where
   * @param {() => WebSocket} openSocket
   */
  constructor(where, openSocket) {
    const { code, role } = "code" in where ? where : { code: "", role: where.role ?? "play" };
    /** @type {VisitState} */
    this.state = {
      code,
      role,
      link: "opening",
      linkHint: "",
      shutOut: null,
      door: null,
      hasLeft: false,
      isWatching: role === "watch",
      build: "",
      me: -1,
      room: null,
      roomAt: 0,
      frame: null,
      awaitsFrame: false,
      tip: null,
      pings: {},
      unsavedNames: new Map(),
    };
    this.#create = "game" in where ? where : null;
    this.#openSocket = openSocket;
    if (code) this.#token = tokenFor(code, role);
    this.#connection = this.#connect();
  }

  /** The room, for the pages that exist only while there is one. */
  get room() {
    return /** @type {RoomInfo} */ (this.state.room);
  }

  get self() {
    const { room, me } = this.state;
    if (this.#self?.of !== room || this.#self.self.me !== me) this.#self = { of: room, self: selfAt(this.room, me) };
    return this.#self.self;
  }

  /** The match's clock. */
  now() {
    const { frame, room, awaitsFrame } = this.state;
    return frame && (room?.match?.pause || awaitsFrame) ? frame.now : this.#clock.now();
  }

  /**
   * @param {AbortSignal} signal
   * @param {Listener} listener
   */
  listen(signal, listener) {
    if (signal.aborted) return;
    this.#listeners.add(listener);
    signal.addEventListener("abort", () => this.#listeners.delete(listener));
  }

  /**
   * @param {Request} request
   * @returns {Promise<Refusal | null>} Null once it is done.
   */
  send(request) {
    const ref = ++this.#ref;
    const isJoined = this.state.link === "up" || this.state.link === "slow";
    if (!isJoined || !this.#connection.send({ ...request, ref })) return Promise.resolve(offline());
    return new Promise((resolve) => this.#unanswered.set(ref, resolve));
  }

  /**
   * Send what a control asks for, and tell the player if it fails. A repeat that comes before the answer is dropped.
   * @param {Exclude<Request, Act>} request
   * @returns {Promise<boolean>} Whether this call got it done.
   */
  async ask(request, mayRepeat = false) {
    const text = JSON.stringify(request);
    if (!mayRepeat && this.#lastAsked?.text === text && this.#unanswered.has(this.#lastAsked.ref)) return false;
    const answer = this.send(request);
    this.#lastAsked = { ref: this.#ref, text };
    const refusal = await answer;
    const isAlreadySo = request.type === "start" && refusal?.code === "in_play";
    if (refusal && !isAlreadySo) this.#tell(refusal.message);
    return !refusal;
  }

  /**
   * Unlike other requests, a name is still wanted after a break in the link, so it is kept until it is answered.
   * @param {number} id
   * @param {string} name
   */
  async rename(id, name) {
    const { unsavedNames } = this.state;
    unsavedNames.set(id, name);
    changed();
    const refusal = await this.send({ type: "edit_seat", id, name });
    if (refusal?.code === "offline" || unsavedNames.get(id) !== name) return;
    unsavedNames.delete(id);
    if (refusal) this.#tell(refusal.message);
    this.#update({});
  }

  /** The dead token is kept, so that coming back to this address asks before it takes a seat. */
  async leave() {
    if (this.#isLeaving && this.state.link === "up") return;
    if (this.state.link === "down") return this.#tell(phrase("You are not connected, so you have not left yet."));
    this.#isLeaving = true;
    const refusal = await this.send({ type: "leave" });
    // If the link broke first, the next join shows whether the request got through.
    if (refusal?.code === "offline") return;
    this.#isLeaving = false;
    if (refusal) this.#tell(refusal.message);
    else this.#finishLeaving();
  }

  /** @param {number | null} id Whom this screen says it is, unless it is someone new. */
  knock(id) {
    this.#knock = { type: "knock", id, name: id ? "" : prefs.name };
    return this.ask(this.#knock);
  }

  /** @param {"same" | "afresh" | "someone_else"} who */
  rejoin(who) {
    const { code, role, shutOut } = this.state;
    if (!shutOut) return;
    this.#mayStartAfresh = who === "afresh";
    if (who === "someone_else") this.#token = tokenFor(code, role, true);
    this.#connection = this.#connect();
    this.#update({ shutOut: null, link: "opening" });
  }

  /** @param {string | null} match */
  async watch(match) {
    this.#update({ isWatching: match !== null && (await this.ask({ type: "watch", match })) });
  }

  wake() {
    this.#connection.wake();
  }

  close() {
    this.#connection.stop();
  }

  #connect() {
    const lost = () => {
      this.#dropUnanswered();
      this.#update({ link: "down" });
      if (this.state.me < 0) this.#explain();
    };
    const slow = () => this.#update({ link: "slow" });
    const heard = (/** @type {Message} */ message) => this.#hear(translateMessage(message));
    return new Connection({ hello: () => this.#hello(), heard, slow, lost }, this.#openSocket);
  }

  /** One failure proves nothing: the server may have been starting. */
  async #explain() {
    const [before, hint] = [this.#suspicion, await diagnose()];
    this.#suspicion = hint;
    if (this.state.me < 0) this.#update({ linkHint: hint === before ? hint : "" });
  }

  /** @returns {Request} */
  #hello() {
    const { code, role } = this.state;
    const [self, token] = [{ name: prefs.name, emblem: prefs.emblem, echoes: true, takes_changes: true }, this.#token];
    if (!code && this.#create) return { type: "create", ...this.#create, ...self };
    const unknown = isPending(token) ? "use_token" : "refuse";
    return { type: "join", code, role, ...self, token, if_unknown: unknown, waits: true };
  }

  /** @param {Message} message */
  #hear(message) {
    if (this.state.link === "slow" && isAnswer(message)) this.#update({ link: "up" });
    switch (message.type) {
      case "frame":
        return this.#takeFrame(message);
      case "room":
        return this.#takeRoom(message);
      case "welcome":
        return this.#takeWelcome(message);
      case "door":
        return this.#takeDoor(message);
      case "done":
        return this.#answer(message.ref, null);
      case "refused":
        return this.#answer(message.ref, message);
      case "tip": {
        const { text, wording } = message.text ? message : (this.state.tip ?? message);
        return this.#update({ tip: { ...message, text, wording } });
      }
      case "pings":
        return this.#update({ pings: message.ms });
      case "cheered":
        for (const listener of this.#listeners) listener.cheer?.(message);
        return;
      case "notice":
        return this.#tell(message.message);
      case "error":
        if (message.fatal || this.state.link === "opening") this.#shutOut(message);
        else if (!this.#answer(message.ref, message)) this.#tell(message.message);
    }
  }

  /** @param {Door} door */
  #takeDoor(door) {
    if (this.#isLeaving) return this.#finishLeaving();
    const isNewLink = this.state.link !== "up";
    if (door.refused) this.#knock = null;
    this.#update({ door, link: "up", linkHint: "", room: null, frame: null });
    if (isNewLink && this.#knock) this.ask(this.#knock);
  }

  /** @param {import("../protocol.js").Welcome} welcome */
  #takeWelcome({ code, token, member, build }) {
    if (this.#isLeaving) this.#tell(phrase("The connection broke, so you have not left yet."));
    this.#token = token;
    this.#mayStartAfresh = this.#isLeaving = false;
    this.#knock = null;
    confirmToken(token);
    keepToken(code, this.state.role, token);
    this.#update({ code, me: member, build, door: null, link: "up", linkHint: "" });
    for (const [id, name] of this.state.unsavedNames) this.rename(id, name);
  }

  /** @param {RoomInfo} room */
  #takeRoom(room) {
    const { state } = this;
    const [before, match] = [state.room?.match, room.match];
    if (before?.id !== match?.id) {
      this.#clock = new TableClock();
      Object.assign(state, { frame: null, tip: null, awaitsFrame: false });
    } else if (Boolean(before?.pause) !== Boolean(match?.pause)) state.awaitsFrame = true;
    const self = selfAt(room, state.me);
    if (self.role !== "tv") {
      // A TV that has taken a seat is a player, whom the players' link must find.
      if (state.role === "tv") keepToken(room.code, "play", this.#token);
      noteTable(room.code, room.format.invites || !(room.format.is_coached || match?.outcome));
    }
    notePlayed(room, self);
    this.#update({ room, roomAt: performance.now(), isWatching: state.isWatching && !self.chairs.length });
  }

  /** @param {Frame} frame */
  #takeFrame(frame) {
    const isFresh = this.#clock.follow(frame);
    this.state.frame = frame;
    this.state.awaitsFrame = false;
    for (const listener of this.#listeners) listener.frame?.(frame, isFresh);
    this.#answer(frame.ack ?? null, null);
  }

  /** @param {Refusal} why */
  #shutOut(why) {
    const { code, role, unsavedNames } = this.state;
    this.#connection.stop();
    this.#dropUnanswered();
    if (why.code === "unknown_token" && this.#isLeaving) return this.#finishLeaving();
    if (why.code === "unknown_token" && this.#mayStartAfresh) {
      // Another tab may have joined again already, in which case this finds its token.
      forgetToken(code, this.#token);
      this.#token = tokenFor(code, role);
      this.#connection = this.#connect();
      return;
    }
    if (["no_table", "unknown_token", "moved"].includes(why.code)) this.#forget();
    unsavedNames.clear();
    this.#isLeaving = false;
    this.#update({ shutOut: why, door: null, link: "opening", room: null, frame: null });
  }

  #finishLeaving() {
    this.#connection.stop();
    this.#forget();
    this.#update({ hasLeft: true });
  }

  #forget() {
    noteTable(this.state.code, false);
    forgetTable(this.state.code);
  }

  /**
   * @param {number | null} ref
   * @param {Refusal | null} refusal
   * @returns {boolean} Whether a request was waiting for it.
   */
  #answer(ref, refusal) {
    if (ref === null) return false;
    this.#unanswered.get(ref)?.(refusal);
    return this.#unanswered.delete(ref);
  }

  #dropUnanswered() {
    for (const ref of this.#unanswered.keys()) this.#answer(ref, offline());
  }

  /** @param {Partial<VisitState>} changes */
  #update(changes) {
    Object.assign(this.state, changes);
    for (const listener of this.#listeners) listener.change?.();
    changed();
  }

  /** @param {string} text */
  #tell(text) {
    for (const listener of this.#listeners) listener.notice?.(text);
  }
}
