/** Why every tile ends up in a loop, in four things to play with. */

import { useState } from "preact/hooks";
import { Button } from "../../../../web/kit/button.jsx";
import { useLife } from "../../../../web/kit/hooks.js";
import { counted, phrase } from "../../../../web/kit/wording.js";
import { Dots, TileRow } from "./dots.jsx";
import { countAt, fullSet, isSame, linesAlong, loopThrough, setOut, someLoop, step, without } from "./paths.js";

/** @import { ComponentChildren } from "preact" */
/** @import { Line, Walk } from "./paths.js" */

/** @type {Line[]} One ring, with two tiles that lead nowhere. */
const FIRST_TILES = [
  [1, 4],
  [2, 3],
  [4, 5],
  [3, 4],
  [5, 1],
];
const SEVEN = 7;

const parts = () => [
  { title: phrase("Dots and lines"), Part: DotsAndLines },
  { title: phrase("Take loops away"), Part: TakingLoops },
  { title: phrase("Which set clears?"), Part: FiveOrSix },
  { title: phrase("Seven tiles"), Part: SevenTiles },
];

export function Explanation() {
  const [index, setIndex] = useState(0);
  const { title, Part } = parts()[index];
  return (
    <div class="explanation">
      <div class="parts">
        <h3>{title}</h3>
        {parts().map((part, each) => (
          <Button key={part.title} title={part.title} aria-pressed={each === index} onClick={() => setIndex(each)}>
            {each + 1}
          </Button>
        ))}
      </div>
      <Part
        next={
          <Button kind="primary" onClick={() => setIndex(index + 1)}>
            {phrase("Next")}
          </Button>
        }
      />
    </div>
  );
}

/**
 * A picture whose dots can be pressed or typed, what it shows, and what else can be done.
 * @param {Parameters<typeof Dots>[0] & { text: string, row: Line[], isChain?: boolean, children: ComponentChildren }} props
 */
function Scene({ text, row, isChain = true, children, ...picture }) {
  const { top } = picture;
  const choose = picture.isOver ? undefined : picture.choose;
  useLife([choose], (signal) => {
    /** @param {KeyboardEvent} event */
    const type = ({ key, repeat, ctrlKey, metaKey }) =>
      /^\d$/.test(key) && Number(key) <= top && !(repeat || ctrlKey || metaKey) && choose?.(Number(key));
    addEventListener("keydown", type, { signal });
  });
  return (
    <>
      <Dots {...picture} />
      <TileRow lines={row} isChain={isChain} />
      <p role="status">{text}</p>
      <div class="row filled">{children}</div>
    </>
  );
}

/** @param {Line[]} lines */
function useWalk(lines) {
  const [walk, setWalk] = useState(() => setOut(lines));
  const [walked, loop] = [linesAlong(walk.path), someLoop(walk.lines)];
  const choose = (/** @type {number} */ number) => setWalk((before) => step(before, number));
  const again = () => setWalk(setOut(lines));
  return {
    walk,
    isOver: !loop.length,
    again,
    picture: {
      lines: walk.lines,
      lit: walked,
      gone: walk.loop,
      at: walk.path.at(-1),
      row: walk.loop.length ? walk.loop : walked,
      choose,
    },
    button: loop.length ? (
      <Button onClick={() => setWalk(without(walk.lines, loop))}>{phrase("Take a loop")}</Button>
    ) : (
      <Button onClick={again}>{phrase("Start again")}</Button>
    ),
  };
}

/** @param {Walk} walk What to say in the middle of one, if anything. */
function onTheWay({ lines, path, isRefused }) {
  if (isRefused) return phrase("No line goes there. Follow a line, or press the last dot to go back.");
  if (path.length < 2) return "";
  const count = countAt(lines, path[path.length - 1]);
  if (count === 1) return phrase("A dead end: its only line is the one that you came by. Go back.");
  return count % 2 ? "" : phrase("You came in on one line. This dot’s count is even, so there must be another.");
}

/** @param {{ next: ComponentChildren }} props */
function DotsAndLines({ next }) {
  const { walk, picture, isOver, again } = useWalk(FIRST_TILES);
  if (isOver) {
    const text = phrase("A path that comes back to its start is a loop.");
    return (
      <Scene top={5} lines={FIRST_TILES} lit={walk.loop} row={walk.loop} text={text} choose={picture.choose} isOver>
        <Button onClick={again}>{phrase("Start again")}</Button>
        {next}
      </Scene>
    );
  }
  const isStuck = walk.isRefused || countAt(walk.lines, walk.path.at(-1) ?? -1) === 1;
  const task = phrase("Each tile is a line between two dots. Go from dot to dot, and back to where you began.");
  return (
    <Scene top={5} {...picture} row={FIRST_TILES} isChain={false} text={(isStuck && onTheWay(walk)) || task}>
      {next}
    </Scene>
  );
}

/** @param {Walk} walk Of a set whose counts are all even. */
function afterEvenLoop({ lines, loop, path }) {
  if (!lines.length) return phrase("All gone! An even dot always has a way on, so every walk meets itself in a loop.");
  if (loop.length) return phrase("A loop takes two from each of its dots. Every count is still even.");
  return path.length ? phrase("Follow a line. Press the same dot again to follow its double.") : "";
}

/** @param {{ next: ComponentChildren }} props */
function TakingLoops({ next }) {
  const { walk, picture, button } = useWalk(fullSet(4));
  const task = phrase(
    "Each dot counts its line ends. A double has two, and every count is even. Walk until you meet your own path.",
  );
  return (
    <Scene top={4} {...picture} showsCounts text={onTheWay(walk) || afterEvenLoop(walk) || task}>
      {button}
      {next}
    </Scene>
  );
}

/** @param {{ next: ComponentChildren }} props */
function FiveOrSix({ next }) {
  const [{ top, guess }, show] = useState({ top: 0, guess: 0 });
  /** @type {(top: number, guess: number) => ComponentChildren} */
  const pick = (top, guess) => <Button onClick={() => show({ top, guess })}>{phrase("Double-{top}", { top })}</Button>;
  if (top) {
    const verdict = guess === 6 ? phrase("Yes!") : guess ? phrase("Not that one.") : "";
    return (
      <WholeSet key={top} top={top} verdict={verdict}>
        {pick(top === 5 ? 6 : 5, 0)}
        {next}
      </WholeSet>
    );
  }
  return (
    <>
      <div class="two-sets">
        <Dots top={5} lines={fullSet(5)} />
        <Dots top={6} lines={fullSet(6)} />
      </div>
      <p role="status">{phrase("Loops can take every tile of only one of these sets. Guess which.")}</p>
      <div class="row filled">
        {pick(5, 5)}
        {pick(6, 6)}
      </div>
    </>
  );
}

/** @param {{ top: number, verdict: string, children: ComponentChildren }} props */
function WholeSet({ top, verdict, children }) {
  const { walk, picture, button, isOver } = useWalk(fullSet(top));
  const isUntouched = walk.lines.length === fullSet(top).length;
  const ofFive = isOver
    ? phrase("No loop is left, but {count} tiles are. Every count is still odd.", { count: walk.lines.length })
    : phrase("In Double-5 each count starts at 7. Loops take two at a time, so none can ever reach 0.");
  const ofSix = afterEvenLoop(walk) || phrase("In Double-6 each count starts at 8. That is even, so it always clears.");
  const text = onTheWay(walk) || [isUntouched && verdict, top === 5 ? ofFive : ofSix].filter(Boolean).join(" ");
  return (
    <Scene top={top} {...picture} showsCounts text={text}>
      {button}
      {children}
    </Scene>
  );
}

function SevenTiles() {
  /** @type {{ lines: Line[], loop: Line[], first?: number, isRefused?: boolean }} */
  const empty = { lines: [], loop: [] };
  const [{ lines, loop, first, isRefused }, set] = useState(empty);
  /** @param {number} number */
  function choose(number) {
    if (first === undefined) return set({ lines, loop, first: number });
    const line = /** @type {Line} */ ([first, number]);
    if (lines.some((each) => isSame(each, line))) set({ lines, loop, isRefused: true });
    else set({ lines: [...lines, line], loop: loopThrough(lines, line) });
  }
  function text() {
    const islands = SEVEN - lines.length;
    if (loop.length === 1) return phrase("A double is a loop by itself. Start again.");
    if (loop.length)
      return phrase(
        "A loop! Both ends of that tile were on one island. Seven dots leave room for only six tiles without one.",
      );
    if (isRefused) return phrase("That tile is there already.");
    if (!lines.length)
      return phrase("Each dot is an island. Can you lay seven tiles with no loop? Press two dots to lay one.");
    if (islands === 1)
      return phrase("Six tiles, and one island. Wherever the seventh goes, a path joins its ends already.");
    return counted("That joined two islands. {count} is left.", "That joined two islands. {count} are left.", islands);
  }
  const picture = { lines, lit: loop, at: first, choose, isOver: loop.length > 0 };
  return (
    <Scene top={SEVEN - 1} {...picture} row={picture.isOver ? loop : lines} isChain={picture.isOver} text={text()}>
      <Button onClick={() => set(empty)}>{phrase("Start again")}</Button>
    </Scene>
  );
}
