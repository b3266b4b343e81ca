import { Tile } from "../../web/kit/tile.jsx";
import { phrase } from "../../web/kit/wording.js";
import { engine } from "./engine.js";
import "./loading.css";

/**
 * How far the engine has loaded.
 * @param {{ isAwaited: boolean }} props
 */
export function Loading({ isAwaited }) {
  const { loaded, total, isStarting } = engine.state;
  const [title, percent] = [phrase("Getting the game ready…"), total && Math.floor((100 * loaded) / total)];
  const bar = (
    <div
      class="engine-bar"
      role="progressbar"
      aria-label={title}
      aria-valuenow={percent}
      style={{ "--done": `${percent}%` }}
    />
  );
  if (!isAwaited) return isStarting ? <div class="engine-strip">{bar}</div> : null;
  const params = { done: Number((loaded / 1e6).toFixed(1)), total: Number((total / 1e6).toFixed(1)) };
  const amount =
    loaded < total ? phrase("{done} of {total} MB. This is needed only once.", params) : phrase("Starting…");
  return (
    <div class="trouble engine-page">
      <Tile a={1} b={3} />
      <h1>{title}</h1>
      {bar}
      <p class="muted">{total > 0 && amount}</p>
    </div>
  );
}
