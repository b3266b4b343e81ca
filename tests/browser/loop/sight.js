// What a player can see of Loop's board.
({ all, has, numbers, point }) => ({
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
});
