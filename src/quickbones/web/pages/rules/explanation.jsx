/** @param {{ game: import("../../types.js").Game }} props */
export function Explanation({ game }) {
  return game.Explanation ? <game.Explanation /> : null;
}
