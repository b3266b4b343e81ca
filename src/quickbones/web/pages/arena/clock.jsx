import { useLayoutEffect, useState } from "preact/hooks";
import { Icon } from "../../kit/icon.jsx";
import { stopwatch } from "../../kit/speak.js";
import { phrase } from "../../kit/wording.js";
import { runningArena } from "../../state/night.js";
import { useVisit } from "../table/use-visit.js";
import "./arena.css";

const LAST_MINUTE_MS = 60_000;

/** It redraws only itself, since it ticks beside a board in play. */
export function ArenaClock() {
  const { room, state } = useVisit();
  const [, redraw] = useState(0);
  const arena = runningArena(room);
  const left = Math.max(0, (arena?.left_ms ?? 0) - (arena?.is_ticking ? performance.now() - state.roomAt : 0));
  useLayoutEffect(() => {
    const timer = arena?.is_ticking && left ? setTimeout(redraw, Math.ceil(left % 1000) || 1000, left) : 0;
    return () => clearTimeout(timer);
  });
  if (!arena) return null;
  return (
    <p
      class={left < LAST_MINUTE_MS ? "arena-clock ending" : "arena-clock"}
      role="timer"
      aria-label={phrase("Time left")}
    >
      <Icon name={room.night.is_paused ? "pause" : left ? "stopwatch" : "flag"} />
      {stopwatch(left + 999)}
    </p>
  );
}
