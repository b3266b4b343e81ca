// What a player can see of Loop's board.
({ all, has, numbers, point }) => ({
  building: has(".board.building"),
  calling: has(".board.calling"),
  tiles: all(".spot").map((node) => ({
    id: node.dataset.id,
    pair: numbers(node),
    linked: node.matches(".linked"),
    ready: !node.matches("[aria-disabled]"),
    at: point(node),
  })),
  buzzers: all(".buzzer:not(.flip)").map((node) => ({ idle: node.matches(".idle, [aria-disabled]"), at: point(node) })),
  flip: point(document.querySelector(".flip:not(.idle, [aria-disabled])")),
  ruling: point(document.querySelector(".ruling button:not([aria-disabled])")),
});
