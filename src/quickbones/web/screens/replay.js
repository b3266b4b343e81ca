/** A finished match on the same board, with its review beside it. */

import { gameNamed } from "../games.js";
import { api } from "../kit/api.js";
import { button, h, put, redraw, setText } from "../kit/dom.js";
import { icon, iconButton } from "../kit/icons.js";
import { inputKind } from "../kit/input.js";
import { settle } from "../kit/settle.js";
import { note, tone } from "../kit/sound.js";
import { stopwatch, toast } from "../kit/speak.js";
import { listed, phrase } from "../kit/wording.js";
import { replayHash } from "../state/address.js";
import { standInNote, stoodInFor, verdict, withNames } from "../state/outcome.js";
import { botLabel, reclaimsToAnswer } from "../state/people.js";
import { Playback } from "../state/playback.js";
import { topBar, trouble } from "./chrome.js";
import { copyButton, shareUrl } from "./invite.js";
import { nameTags } from "./tags.js";

/** @import { Highlight, ReplaySummary } from "../protocol.js" */
/** @import { Visit } from "../state/visit.js" */

/** @typedef {ReturnType<typeof nameTags>} Tags */

const SPEEDS = [0.5, 1, 2, 4, 8];
/** Safari allows a page only so many changes of address. */
const ADDRESS_EVERY_MS = 400;

/**
 * @param {AbortSignal} signal
 * @param {{ id: string, entries: number | null }} address
 * @param {Visit} [visit] The table from which it was opened.
 */
export function replayScreen(signal, { id, entries }, visit) {
  const element = h("div", "screen replay", h("h1", "waiting", phrase("Loading the replay…")));
  const path = `matches/${encodeURIComponent(id)}`;
  const state = {
    /** @type {Highlight | undefined} The one on show. */
    moment: undefined,
    addressed: `${entries ?? 0} -1`,
    addressTimer: 0,
    isGoingBack: false,
  };
  const back = () => {
    if (!state.isGoingBack) history.back();
    state.isGoingBack = true;
  };
  const fetchAll = async () => {
    /** @type {ReplaySummary} */
    const summary = await api(`${path}/summary`);
    show(summary, await gameNamed(summary.game).play.load());
  };
  fetchAll().catch((error) =>
    put(element, trouble(error, ...(visit ? [button("primary", phrase("Back to the table"), back)] : []))),
  );

  /**
   * @param {ReplaySummary} summary
   * @param {import("../types.js").GamePlay} play
   */
  function show(summary, play) {
    if (signal.aborted) return;
    const { options, outcome, review } = summary;
    const game = gameNamed(summary.game);
    const live = visit?.state.room?.match;
    const chairs = visit && live?.id === id ? visit.self.chairs : [];
    const you = chairs.length === 1 ? chairs[0] : undefined;
    const players = summary.players.map((player, chair) => ({
      ...player,
      named: live?.id === id ? live.players[chair].named : true,
    }));
    const tags = nameTags(game, options, () => ({ players, pings: {}, you }));
    const board = play.board({
      ...tags,
      options,
      facts: game.facts,
      seats: [],
      viewpoint: you !== undefined && you < options.seats ? you : 0,
      mode: "replay",
      isLesson: false,
      act: async () => ({ code: "replay", message: phrase("This is a replay.") }),
      now: () => 0,
      isCovered: () => false,
      onCover() {},
      input: inputKind(),
      signal,
    });
    const holder = h("div", "holder", board.element);
    const playback = new Playback(summary, (page) => api(`${path}/pages/${page}`), {
      show(frame) {
        if (signal.aborted) return;
        board.show(frame);
        if (!frame.events.length) board.mark(state.moment?.marks ?? []);
      },
      change: draw,
      fail: (error) => toast(error.message),
    });
    const controls = playbackControls(signal, playback, () => {
      if (state.moment) board.mark([]);
      state.moment = undefined;
    });

    /** @param {Highlight} moment */
    function open(moment) {
      state.moment = moment;
      playback.seek({ entries: moment.entries });
      playback.setPlaying(false);
    }

    const moments = review.highlights.map((moment) =>
      button(`moment ${moment.kind}`, momentWords(moment, summary, tags), () => {
        open(moment);
        holder.scrollIntoView({ block: "nearest" });
      }),
    );
    const shownHash = () => replayHash(id, state.moment?.entries ?? playback.state.entries);

    function writeAddress() {
      const shown = state.moment?.entries ?? playback.state.entries;
      // Two moments can share an address, so the history entry also keeps which one it is.
      const moment = state.moment ? review.highlights.indexOf(state.moment) : -1;
      const place = `${shown} ${moment}`;
      state.addressTimer = 0;
      if (signal.aborted || state.isGoingBack || playback.state.isLoading || place === state.addressed) return;
      // Back may have been pressed a moment ago, and the address be another screen's already.
      if (!location.hash.startsWith(replayHash(id))) return;
      state.addressed = place;
      history.replaceState({ ...history.state, moment }, "", shownHash());
      state.addressTimer = setTimeout(writeAddress, ADDRESS_EVERY_MS);
    }

    function draw() {
      controls.draw();
      moments.forEach((each, index) => {
        each.setAttribute("aria-pressed", String(review.highlights[index] === state.moment));
      });
      if (!state.addressTimer) writeAddress();
    }

    const title = h("h2", { tabindex: -1 }, verdict(players, outcome, you));
    const lead = visit && iconButton("back", phrase("Back to the table"), back);
    put(
      element,
      topBar(signal, { title: phrase("{game} review", { game: game.title }), game, visit, lead }),
      visit && tableNews(signal, visit, back),
      h(
        "div",
        "replay-body",
        h("div", "replay-view", holder, controls.element),
        h(
          "section",
          { class: "review", "aria-label": phrase("Review") },
          title,
          moments.length > 0 && h("div", "moments", moments),
          figures(summary, tags),
          h(
            "div",
            "row",
            copyButton(phrase("Copy link"), () => shareUrl(visit?.state.room, shownHash())),
            h("a", { class: "button", href: `api/${path}/record`, download: true }, icon("download"), phrase("Record")),
          ),
        ),
      ),
    );
    const first =
      review.highlights[history.state?.moment] ??
      review.highlights.find((moment) => (entries === null ? visit : moment.entries === entries));
    if (first) open(first);
    else playback.seek({ entries: entries ?? 0 });
    if (visit) title.focus({ preventScroll: true });
  }
  return element;
}

/**
 * The reader is never thrown out, so they are told when the table wants them. Nobody is at a TV to be told.
 * @param {AbortSignal} signal
 * @param {Visit} visit
 * @param {() => void} back
 */
function tableNews(signal, visit, back) {
  const element = h("div", { class: "table-news", role: "alert" });
  const news = () => {
    const { room, shutOut } = visit.state;
    if (!room) return shutOut?.message ?? "";
    if (!room.match || room.match.outcome) {
      return reclaimsToAnswer(room, visit.self).length ? phrase("Someone is asking for their place back.") : "";
    }
    return visit.self.chairs.length
      ? phrase("A new game has started, and you are in it.")
      : phrase("A new game has started.");
  };
  const draw = () => {
    const { room } = visit.state;
    if (room?.match && !room.match.outcome && visit.self.role === "tv") back();
    const text = news();
    const changed = redraw(element, text, () => {
      if (!text) return [];
      tone(note(10), { length: 0.4, volume: 0.2 });
      return [h("p", {}, text), button("primary", phrase("Go to the table"), back)];
    });
    if (changed) settle(element);
  };
  visit.listen(signal, { change: draw });
  draw();
  return element;
}

/**
 * @param {Highlight} moment
 * @param {ReplaySummary} summary
 * @param {Tags} tags
 */
function momentWords(moment, { players }, tags) {
  const covered = stoodInFor(moment, players);
  const words = withNames(moment.text, (index) => {
    const chair = moment.seats[index];
    return tags.goesByYou(chair) && !covered.includes(chair) ? null : tags.name(chair);
  });
  const aside =
    covered.length > 0 && phrase("A bot was playing for {names}.", { names: listed(covered.map(tags.name)) });
  return [h("time", {}, stopwatch(moment.at)), h("span", {}, words, aside && h("small", {}, aside))];
}

/**
 * @param {ReplaySummary} summary
 * @param {Tags} tags
 */
function figures({ review, players }, tags) {
  const heads = [phrase("Player"), ...review.columns].map((column) => h("th", { scope: "col" }, column));
  const rows = review.rows.flatMap((row, chair) => {
    const { bot } = players[chair];
    const aside = standInNote(players[chair]);
    const cells = row.map((cell) => h("td", {}, cell));
    const name = h("th", { scope: "row" }, tags.label(chair), bot && h("small", {}, botLabel(bot)));
    const figures = h("tr", aside ? "stood-in" : "", name, cells);
    return aside ? [figures, h("tr", "aside", h("td", { colspan: heads.length }, aside))] : figures;
  });
  const props = { class: "figures", tabindex: 0, role: "group", "aria-label": phrase("Figures") };
  return h("div", props, h("table", {}, h("tr", {}, heads), rows));
}

/**
 * @param {AbortSignal} signal
 * @param {Playback} playback
 * @param {() => void} leaveMoment
 */
function playbackControls(signal, playback, leaveMoment) {
  const { state } = playback;
  let request = 0;
  const clock = h("time");
  const toggle = iconButton("play", phrase("Play"), () => {
    leaveMoment();
    playback.setPlaying(!state.isPlaying);
    cancelAnimationFrame(request);
    tick(performance.now());
  });
  const slider = h("input", {
    type: "range",
    min: 0,
    max: playback.summary.duration,
    step: "any",
    "aria-label": phrase("Position"),
    oninput: ({ target }) => {
      leaveMoment();
      playback.seek({ time: target.valueAsNumber });
    },
  });
  /** @param {{ target: HTMLSelectElement }} event */
  const onchange = ({ target }) => {
    state.speed = SPEEDS[target.selectedIndex];
  };
  const speeds = SPEEDS.map((each) => h("option", { selected: each === 1 }, `${each}×`));

  /** @param {number} last */
  function tick(last) {
    const now = performance.now();
    if (signal.aborted || !state.isPlaying) return;
    // A tab that was hidden carries on where it was.
    playback.advance(Math.min(250, now - last));
    request = requestAnimationFrame(() => tick(now));
  }

  return {
    element: h(
      "div",
      "playback",
      toggle,
      slider,
      clock,
      h("select", { "aria-label": phrase("Speed"), onchange }, speeds),
    ),
    draw() {
      slider.valueAsNumber = state.time;
      slider.setAttribute("aria-valuetext", stopwatch(state.time));
      setText(clock, stopwatch(state.time));
      if (!redraw(toggle, state.isPlaying, () => icon(state.isPlaying ? "pause" : "play"))) return;
      toggle.title = state.isPlaying ? phrase("Pause") : phrase("Play");
      toggle.setAttribute("aria-label", state.isPlaying ? phrase("Pause") : phrase("Play"));
    },
  };
}
