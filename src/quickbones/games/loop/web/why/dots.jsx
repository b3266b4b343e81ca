/** Numbers as dots round a circle, and tiles as lines between them. */

import { Drawn } from "../../../../web/kit/drawn.jsx";
import { Tile } from "../../../../web/kit/tile.jsx";
import { halfFace } from "../../../../web/kit/tiles.js";
import { listed, phrase } from "../../../../web/kit/wording.js";
import { countAt, isSame, neighbours } from "./paths.js";

/** @import { Line } from "./paths.js" */

/** In hundredths of the picture's width. */
const RADIUS = 33;
const BEND = 7;

/**
 * @param {object} props
 * @param {number} props.top
 * @param {Line[]} props.lines
 * @param {Line[]} [props.lit] Drawn over them.
 * @param {Line[]} [props.gone] A loop that has just been taken.
 * @param {number} [props.at] The number that a path has reached.
 * @param {boolean} [props.showsCounts]
 * @param {(number: number) => void} [props.choose]
 * @param {boolean} [props.isOver] The dots stay buttons, so that the focus is not lost.
 */
export function Dots({ top, lines, lit = [], gone = [], at, showsCounts = false, choose, isOver }) {
  const numbers = Array.from({ length: top + 1 }, (_, number) => number);
  const size = Math.min(17, 125 / numbers.length);
  /** @type {(number: number, radius?: number) => { x: number, y: number }} */
  const placeOf = (number, radius = RADIUS) => {
    const angle = (2 * Math.PI * number) / numbers.length;
    return { x: 50 + radius * Math.sin(angle), y: 50 - radius * Math.cos(angle) };
  };

  /**
   * Twins bend apart, and a double is a little circle.
   * @type {(line: Line, index: number, all: Line[]) => string}
   */
  function outline(line, index, all) {
    const twins = all.slice(0, index).filter((each) => isSame(each, line)).length;
    const [from, to] = [placeOf(Math.min(...line)), placeOf(Math.max(...line))];
    if (line[0] === line[1]) {
      const [{ x, y }, radius] = [placeOf(line[0], RADIUS + size * 0.56), size * (0.32 + twins * 0.1)];
      return `M${x - radius} ${y}a${radius} ${radius} 0 1 0 0-.01z`;
    }
    const bend = (Math.ceil(twins / 2) * BEND * (-1) ** twins) / Math.hypot(to.x - from.x, to.y - from.y);
    const middle = [(from.x + to.x) / 2 + (to.y - from.y) * bend, (from.y + to.y) / 2 - (to.x - from.x) * bend];
    return `M${from.x} ${from.y}Q${middle} ${to.x} ${to.y}`;
  }

  /** @param {number} number */
  function nameOf(number) {
    const params = { number, count: countAt(lines, number), others: listed(neighbours(lines, number).map(String)) };
    return params.count
      ? phrase("{number}: a count of {count}, and lines to {others}", params)
      : phrase("{number}: no lines", params);
  }

  const Dot = choose ? "button" : "span";
  return (
    <div class={`dots felt ${top > 9 ? "big-set" : ""}`} style={{ "--dot": size }}>
      <svg viewBox="0 0 100 100" aria-hidden="true">
        {Object.entries({ gone, plain: lines, lit }).map(([kind, some]) => (
          <path key={kind} class={kind} d={some.map(outline).join("")} />
        ))}
      </svg>
      {numbers.map((number) => {
        const [{ x, y }, count] = [placeOf(number), countAt(lines, number)];
        const corner = placeOf(number + numbers.length * 0.2, size * 0.64);
        const how = choose
          ? {
              onClick: () => isOver || choose(number),
              "aria-pressed": number === at,
              "aria-disabled": isOver || undefined,
            }
          : { role: /** @type {const} */ ("img") };
        return (
          <Dot key={number} class="dot" style={{ "--x": x, "--y": y }} aria-label={nameOf(number)} {...how}>
            <Drawn make={() => halfFace(number)} />
            {showsCounts && (
              <b class={count % 2 ? "odd" : "even"} style={{ "--x": corner.x - 50, "--y": corner.y - 50 }}>
                {count}
              </b>
            )}
          </Dot>
        );
      })}
    </div>
  );
}

/** @param {{ lines: Line[], isChain?: boolean }} props The same lines, as dominoes. */
export function TileRow({ lines, isChain = false }) {
  const names = lines.map((line) => line.join("-")).join(", ");
  return (
    <div
      class={`tile-row ${isChain ? "end-to-end" : ""}`}
      style={{ "--tiles": Math.max(5, lines.length) }}
      role="img"
      aria-label={names || phrase("No tile")}
    >
      {lines.map(([a, b]) => (
        <Tile key={`${a} ${b}`} a={a} b={b} />
      ))}
    </div>
  );
}
