// What a player can see of either board, read from the page alone.
(boards) => {
  const all = (selector, within = document) => [...within.querySelectorAll(selector)];
  const has = (selector, within = document) => Boolean(within.querySelector(selector));
  const numbers = (node) => all(".half", node).map((half) => Number(half.dataset.number));
  const point = (node) => {
    if (!node?.checkVisibility({ checkVisibilityCSS: true })) return null;
    const { left, top, width, height } = node.getBoundingClientRect();
    const [x, y] = [left + width / 2, top + height / 2];
    return { x, y, reachable: node.contains(document.elementFromPoint(x, y)) };
  };
  return {
    over: has(".result"),
    waiting: has(".curtain:not([hidden]), .board .pending, .board.decided") || !has(".board"),
    ...Object.assign({}, ...boards.map((read) => read({ all, has, numbers, point }))),
  };
};
