// What a player can see of Shove's board.
({ all, has, numbers, point }) => ({
  ends: all(".end").map((node) => ({
    label: node.getAttribute("aria-label"),
    near: Boolean(node.closest(".near")),
    keys: all("kbd", node).map((cap) => cap.textContent.trim()),
    selector: `.end[data-chain="${node.dataset.chain}"][data-end="${node.dataset.end}"]`,
    at: point(node) ?? { reachable: false },
  })),
  docks: all(".dock[data-seat]").map((dock) => ({
    seat: Number(dock.dataset.seat),
    prompt: dock.querySelector(".prompt").textContent,
    reason: dock.querySelector(".reason").textContent,
    busy: dock.matches(".busy"),
    box: point(dock.querySelector(".box:not(.idle)")),
    heckle: point(dock.querySelector("[aria-label^='Send a']")),
    tile: has(".held", dock) ? numbers(dock.querySelector(".held")) : [],
    halves: all(".held button", dock).map(point),
    tray: all(".tray button:not(.taken)", dock).map((node) => ({ pair: numbers(node), at: point(node) })),
  })),
});
