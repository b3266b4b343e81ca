import { IconButton } from "../../kit/button.jsx";
import { stopwatch } from "../../kit/speak.js";
import { decimal, phrase, phraseAs } from "../../kit/wording.js";

const SPEEDS = [0.5, 1, 2, 4, 8];

/** @param {{ viewing: import("./viewing.js").Viewing }} props */
export function PlaybackControls({ viewing }) {
  const { state, summary } = viewing.playback;
  /** @param {number} index */
  const setSpeed = (index) => {
    state.speed = SPEEDS[index];
  };
  return (
    <div class="playback">
      <IconButton
        icon={state.isPlaying ? "pause" : "play"}
        label={state.isPlaying ? phrase("Pause") : phraseAs("replay", "Play")}
        onClick={() => viewing.togglePlaying()}
      />
      <input
        type="range"
        min={0}
        max={summary.duration}
        step="any"
        value={state.time}
        aria-label={phrase("Position")}
        aria-valuetext={stopwatch(state.time)}
        onInput={(event) => viewing.seek(event.currentTarget.valueAsNumber)}
      />
      <time>{stopwatch(state.time)}</time>
      <select
        aria-label={phrase("Speed")}
        value={state.speed}
        onChange={(event) => setSpeed(event.currentTarget.selectedIndex)}
      >
        {SPEEDS.map((speed) => (
          <option key={speed} value={speed}>
            {`${decimal(speed)}×`}
          </option>
        ))}
      </select>
    </div>
  );
}
