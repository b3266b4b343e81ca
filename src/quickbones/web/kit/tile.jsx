import { Drawn } from "./drawn.jsx";
import { tileFace } from "./tiles.js";

/**
 * A domino on a page, as the boards draw it.
 * @param {{ a: number, b: number }} props
 */
export function Tile({ a, b }) {
  return <Drawn of={[a, b]} make={() => tileFace(a, b)} />;
}
