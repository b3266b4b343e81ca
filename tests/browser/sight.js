// What a player can see of either board, read from the page alone.
() => {
  const all = (selector, within = document) => [...within.querySelectorAll(selector)];
  const has = (selector, within = document) => Boolean(within.querySelector(selector));
  const numbers = (node) => all(".half", node).map((half) => Number(half.dataset.number));
  const point = (node) => {
    if (!node?.checkVisibility({ visibilityProperty: true })) return null;
    const { left, top, width, height } = node.getBoundingClientRect();
    const [x, y] = [left + width / 2, top + height / 2];
    return { x, y, reachable: node.contains(document.elementFromPoint(x, y)) };
  };
  return {
    over: has(".result"),
    waiting: has(".curtain:not([hidden]), .board .pending, .board.decided") || !has(".board"),
    building: has(".board.building"),
    calling: has(".board.calling"),
    tiles: all(".spot").map((node) => ({
      id: node.dataset.id,
      pair: numbers(node),
      linked: node.matches(".linked"),
      at: point(node),
    })),
    buzzers: all(".buzzer:not(.flip)").map((node) => ({ idle: node.matches(".idle"), at: point(node) })),
    flip: point(document.querySelector(".flip:not(.idle)")),
    ruling: point(document.querySelector(".ruling button")),
    ends: all(".end").map((node) => ({
      label: node.ariaLabel,
      near: Boolean(node.closest(".near")),
      keys: all("kbd", node).map((cap) => cap.textContent),
      selector: `.end[data-chain="${node.dataset.chain}"][data-end="${node.dataset.end}"]`,
      at: point(node),
    })),
    docks: all(".dock").map((dock) => ({
      seat: Number(dock.dataset.seat),
      prompt: dock.querySelector(".prompt").textContent,
      busy: dock.matches(".busy"),
      box: point(dock.querySelector(".box:not(.idle)")),
      heckle: point(dock.querySelector("[aria-label^='Send a']")),
      tile: has(".held", dock) ? numbers(dock.querySelector(".held")) : [],
      halves: all(".held button", dock).map(point),
      tray: all(".tray button:not(.taken)", dock).map((node) => ({ pair: numbers(node), at: point(node) })),
    })),
  };
};
