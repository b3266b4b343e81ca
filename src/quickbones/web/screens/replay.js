/** A finished match on the same board, with its review beside it. */

import { gameNamed } from "../games.js";
import { api } from "../kit/api.js";
import { button, h, put, setText } from "../kit/dom.js";
import { icon, iconButton } from "../kit/icons.js";
import { stopwatch } from "../kit/speak.js";
import { topBar, trouble } from "./chrome.js";
import { copyButton, shareUrl } from "./invite.js";
import { verdict, withNames } from "./result.js";
import { nameTags } from "./tags.js";

/** @import { Board, Frame, Replay, Room } from "../types.js" */

const SPEEDS = [0.5, 1, 2, 4, 8];

/**
 * @param {AbortSignal} signal
 * @param {string} id
 * @param {{ back?: () => void, room?: Room, startAt?: number, you?: number }} how
 */
export function replayScreen(signal, id, { back, room, startAt = 0, you }) {
  const element = h("div", "screen replay", h("h1", "waiting", "Loading the replay…"));
  api(`matches/${encodeURIComponent(id)}/replay`).then(show, (error) =>
    put(element, trouble(error, ...(back ? [button("primary", "Back", back)] : []))),
  );

  /** @param {Replay} replay */
  function show({ game: name, options, players, outcome, frames, review }) {
    if (signal.aborted) return;
    const game = gameNamed(name);
    const tags = nameTags(game, options, () => ({ players, pings: {}, you }));
    const refuse = async () => ({ code: "replay", message: "This is a replay." });
    const board = game.client.board({
      ...tags,
      options,
      seats: [],
      viewpoint: you !== undefined && you < options.seats ? you : 0,
      mode: "replay",
      act: refuse,
      now: () => 0,
      signal,
    });
    const player = playback(signal, board, frames);
    const holder = h("div", "holder", board.element);

    const moments = review.highlights.map(({ kind, text, at, entries, seats, marks }) => {
      const open = () => {
        player.jumpTo(entries);
        board.mark(marks);
        for (const each of moments) each.setAttribute("aria-pressed", String(each === moment));
        holder.scrollIntoView({ block: "nearest" });
      };
      const words = withNames(text, (index) => tags.label(seats[index]));
      const moment = button(`moment ${kind}`, [h("time", {}, stopwatch(at)), h("span", {}, words)], open);
      return moment;
    });
    const figures = h(
      "table",
      {},
      h(
        "tr",
        {},
        ["Player", ...review.columns].map((column) => h("th", { scope: "col" }, column)),
      ),
      review.rows.map((row, seat) =>
        h(
          "tr",
          {},
          h("th", { scope: "row" }, tags.label(seat)),
          row.map((cell) => h("td", {}, cell)),
        ),
      ),
    );
    const title = h(
      "h2",
      { tabindex: -1 },
      verdict({ name: tags.name, seats: you === undefined ? [] : [you] }, outcome),
    );
    put(
      element,
      topBar({ title: `${game.title} review`, game, lead: back && iconButton("back", "Back to the table", back) }),
      h(
        "div",
        "replay-body",
        h("div", "replay-view", holder, player.element),
        h(
          "section",
          { class: "review", "aria-label": "Review" },
          title,
          moments.length > 0 && h("div", "moments", moments),
          h("div", { class: "figures", tabindex: 0, role: "group", "aria-label": "Figures" }, figures),
          h(
            "div",
            "row",
            copyButton("Copy link", shareUrl(room ?? null, `replay/${id}`)),
            h("a", { class: "button", href: `api/matches/${id}/record`, download: true }, icon("download"), "Record"),
          ),
        ),
      ),
    );
    player.jumpTo(startAt);
    if (back) {
      moments[0]?.click();
      title.focus({ preventScroll: true });
    }
  }
  return element;
}

/**
 * @param {AbortSignal} signal
 * @param {Board} board
 * @param {Frame[]} frames
 */
function playback(signal, board, frames) {
  const end = frames[frames.length - 1].at;
  let [index, time, speed, request] = [0, 0, 1, 0];
  const clock = h("time");
  const toggle = iconButton("play", "Play", () => setPlaying(!request));
  const slider = h("input", { type: "range", min: 0, max: end, step: "any", "aria-label": "Position" });
  slider.addEventListener("input", () => {
    const to = slider.valueAsNumber;
    jump(
      frames.findLastIndex(({ at }) => at <= to),
      to,
    );
  });
  const speeds = h(
    "select",
    { "aria-label": "Speed" },
    SPEEDS.map((each) => h("option", { selected: each === 1 }, `${each}×`)),
  );
  speeds.addEventListener("change", () => {
    speed = SPEEDS[speeds.selectedIndex];
  });
  signal.addEventListener("abort", () => cancelAnimationFrame(request));

  function showTime() {
    slider.valueAsNumber = time;
    slider.setAttribute("aria-valuetext", stopwatch(time));
    setText(clock, stopwatch(time));
  }

  /** @param {number} to */
  function jump(to, at = frames[to].at) {
    [index, time] = [to, at];
    board.show({ ...frames[index], events: [] });
    board.mark([]);
    showTime();
  }

  /** @param {boolean} playing */
  function setPlaying(playing) {
    cancelAnimationFrame(request);
    request = 0;
    put(toggle, icon(playing ? "pause" : "play"));
    toggle.ariaLabel = toggle.title = playing ? "Pause" : "Play";
    if (!playing) return;
    if (index === frames.length - 1) jump(0);
    board.mark([]);
    let last = performance.now();
    const tick = () => {
      // A tab that was hidden carries on where it was.
      time = Math.min(end, time + Math.min(250, performance.now() - last) * speed);
      last = performance.now();
      while (frames[index + 1]?.at <= time) board.show(frames[++index]);
      showTime();
      if (index === frames.length - 1) setPlaying(false);
      else request = requestAnimationFrame(tick);
    };
    request = requestAnimationFrame(tick);
  }

  return {
    element: h("div", "playback", toggle, slider, clock, speeds),
    /** @param {number} entries */
    jumpTo(entries) {
      setPlaying(false);
      jump(
        Math.max(
          0,
          frames.findLastIndex(({ seq }) => seq <= entries),
        ),
      );
    },
  };
}
