// Measures what must always be true on screen, by geometry alone, on every animation frame. See watch.py.
(selectors) => {
  const CONTROLS = "button, a[href], select, input, summary";
  const NOT_FOR_PLAYERS = /@\d|Object missing|Expected `|undefined|NaN|\bnull\b|\[object|\{\w+\}/;
  /** A shake stays within this many pixels. */
  const SHAKE = 12;
  /** On a busy machine, a control's whole pause can fall between frames that are this far apart. */
  const STALL_MS = 250;
  const [toggled, movedAt] = [new WeakSet(), new WeakMap()];
  new MutationObserver((changes) => {
    const now = performance.now();
    for (const { type, target, addedNodes, removedNodes } of changes) {
      if (type === "attributes") toggled.add(target);
      for (const node of [...addedNodes, ...removedNodes]) movedAt.set(node, now);
    }
  }).observe(document, { subtree: true, childList: true, attributeFilter: ["aria-disabled"] });
  let frameTimes = [];

  // Hit testing is the browser's own answer to what lies over what, once it also counts what lets presses through.
  const solid = new CSSStyleSheet();
  solid.replaceSync("*, ::before, ::after { pointer-events: auto !important }");
  solid.disabled = true;
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, solid];

  const watch = { faults: {}, frames: 0, measured: 0 };
  let [places, controls, doubts, viewport] = [new WeakMap(), new Map(), new Map(), ""];
  let earlierDoubts = doubts;

  const all = (selector, within = document) => (selector ? [...within.querySelectorAll(selector)] : []);
  const within = (node, selector) => Boolean(selector && node.closest(selector));
  const lineage = (node) => (node ? [node, ...lineage(node.parentElement)] : []);
  const opacity = (node) => lineage(node).reduce((product, each) => product * getComputedStyle(each).opacity, 1);
  const isShown = (node) => node.checkVisibility({ checkVisibilityCSS: true }) && !node.closest(".unseen, [inert]");
  const isMoving = (node) =>
    lineage(node).some((each) =>
      each.getAnimations().some(({ effect }) => effect.getComputedTiming().endTime < Number.POSITIVE_INFINITY),
    );
  const ignoresPresses = (node) => Boolean(node.closest("[aria-disabled='true'], :disabled"));
  const centre = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });
  const describe = (node) => {
    const words = (node.getAttribute("aria-label") ?? node.textContent).trim().slice(0, 40);
    return `${[node.localName, ...node.classList].join(".")}${words && ` “${words}”`}`;
  };

  function report(kind, node, detail) {
    watch.faults[`${kind}: ${describe(node)}`] ??= detail;
  }

  /** For what the page mends before it is painted, or within a frame: a fault only if it is seen twice running. */
  function doubt(kind, node, detail) {
    doubts.set(node, kind);
    if (earlierDoubts.get(node) === kind) report(kind, node, detail);
  }

  function fills(style) {
    const alpha = Number(style.backgroundColor.match(/^rgba.*, ([\d.]+)\)|\/ ([\d.]+)\)/)?.findLast(Boolean) ?? 1);
    return style.backgroundImage === "none" ? alpha : 1;
  }

  /** How much of what lies under it an element hides at a point. */
  function hides(node, x, y) {
    const hasPoint = ({ left, right, top, bottom }) => left <= x && x <= right && top <= y && y <= bottom;
    const hasInk = node instanceof SVGGeometryElement || textOf(node).some((text) => boxesOf(text).some(hasPoint));
    return (hasInk ? 1 : fills(getComputedStyle(node))) * opacity(node);
  }

  function textOf(node) {
    return [...node.childNodes].filter((child) => child instanceof Text && child.data.trim());
  }

  function boxesOf(text) {
    const range = new Range();
    range.selectNodeContents(text);
    return [...range.getClientRects()].filter(({ width }) => width > 1);
  }

  /** @returns {Element | "out of view" | undefined} */
  function coverAt(node, x, y) {
    const stack = document.elementsFromPoint(x, y);
    const depth = stack.findIndex((each) => node.contains(each));
    if (depth < 0) return "out of view";
    const over = stack.slice(0, depth).filter((each) => !each.contains(node) && !within(each, selectors.passing));
    return over.find((each) => hides(each, x, y) > 0.35);
  }

  function checkWhole(node) {
    const { x, y, width, height } = node.getBoundingClientRect();
    watch.measured++;
    const covers = [0.15, 0.5, 0.85].flatMap((across) =>
      [0.15, 0.5, 0.85].map((down) => coverAt(node, x + width * across, y + height * down)),
    );
    const cover = covers.find(Boolean);
    if (!cover) return;
    const hasCue = all(selectors.cues).some(isShown);
    const isScrolledAway = covers.includes("out of view") || (cover !== "out of view" && within(cover, selectors.cues));
    if (hasCue && isScrolledAway && within(node, selectors.mayScroll) && !within(node, selectors.neverHidden)) return;
    const holder = node.closest("[aria-label]") ?? node;
    doubt("not whole", holder, cover === "out of view" ? cover : `under ${describe(cover)}`);
  }

  function checkStill(node) {
    const now = centre(node.getBoundingClientRect());
    if (!places.has(node) || ignoresPresses(node)) places.set(node, now);
    const far = Math.hypot(now.x - places.get(node).x, now.y - places.get(node).y);
    if (far > SHAKE) report("moved", node, `by ${Math.round(far)} px`);
  }

  /** A control that takes the place of another must be ignoring presses by its second frame. */
  function checkNewcomers(shown) {
    const keyOf = (node) => node.dataset.key ?? describe(node);
    const now = new Map(shown.map((node) => [node, { box: node.getBoundingClientRect(), key: keyOf(node) }]));
    const gone = [...controls].filter(([node]) => !now.has(node));
    for (const [node, entry] of now) {
      const { x, y } = centre(entry.box);
      const leftLongBefore = (old) => !old.isConnected && movedAt.get(node) - movedAt.get(old) > STALL_MS;
      const wasThere = ([old, { box, key }]) =>
        key !== entry.key && !leftLongBefore(old) && box.left < x && x < box.right && box.top < y && y < box.bottom;
      const replaced = controls.get(node)?.replaced;
      const hasPaused = () => frameTimes[2] - frameTimes[0] > STALL_MS && lineage(node).some((it) => toggled.has(it));
      if (replaced && !ignoresPresses(node) && !hasPaused()) report("live at once", node, `where ${replaced} was`);
      if (!controls.has(node) && !within(node, selectors.mayReplace)) entry.replaced = gone.find(wasThere)?.[1].key;
    }
    controls = now;
  }

  function checkSize(node) {
    const { width, height } = (node.closest("label") ?? node).getBoundingClientRect();
    const size = `${Math.round(width)} by ${Math.round(height)} px`;
    if (Math.min(width, height) < 43.5 && !isMoving(node) && !node.closest("p > a")) doubt("small", node, size);
  }

  /** Text may leave a box that scrolls, but no other. */
  function clipperOf(node, box) {
    let [scrollsAcross, scrollsDown] = [false, false];
    const slack = box.height * 0.2;
    const sticksOut = ({ left, right, top, bottom }, across, down) =>
      (across && (box.left < left - 1 || box.right > right + 1)) ||
      (down && (box.top < top - slack || box.bottom > bottom + slack));
    for (const each of lineage(node).slice(0, -2)) {
      const { overflowX, overflowY, display } = getComputedStyle(each);
      if (display === "inline" || display === "contents") continue;
      scrollsAcross ||= /auto|scroll/.test(overflowX) && within(each, selectors.mayPan);
      scrollsDown ||= /auto|scroll/.test(overflowY);
      const [across, down] = [!scrollsAcross && overflowX !== "visible", !scrollsDown && overflowY !== "visible"];
      if (sticksOut(each.getBoundingClientRect(), across, down)) return describe(each).split(" ")[0];
    }
    return sticksOut({ left: 0, right: innerWidth }, !scrollsAcross, false) && "the window";
  }

  function checkText(node, isOnTop) {
    for (const text of textOf(node)) {
      if (NOT_FOR_PLAYERS.test(text.data)) report("not a player’s words", node, text.data);
      for (const box of boxesOf(text)) {
        const clipper = clipperOf(node, box);
        const covers = [0.1, 0.5, 0.9].map(
          (across) => isOnTop && coverAt(node, box.x + box.width * across, centre(box).y),
        );
        const cover = covers.find((each) => each instanceof Element && !within(each, selectors.overText));
        if (!(clipper || cover) || isMoving(node) || opacity(node) < 0.2) continue;
        doubt(clipper ? "cut off" : "text covered", node, `by ${clipper || describe(cover)}`);
      }
    }
  }

  function measure() {
    frameTimes = [...frameTimes, performance.now()].slice(-3);
    if (viewport !== `${innerWidth} ${innerHeight}`) forgetPlaces();
    viewport = `${innerWidth} ${innerHeight}`;
    [earlierDoubts, doubts] = [doubts, new Map()];
    const layer = all("dialog[open]").at(-1) ?? all(selectors.layers).findLast(isShown);
    const page = layer ?? document.getElementById("app") ?? document.body;
    const shown = all(CONTROLS, page).filter(isShown);
    solid.disabled = false;
    if (!layer) all(selectors.matters).filter(isShown).forEach(checkWhole);
    for (const node of all("*", page)) {
      if (textOf(node).length && isShown(node) && !within(node, selectors.decoration)) checkText(node, true);
    }
    solid.disabled = true;
    for (const node of all(".bubble, .toast")) checkText(node, false);
    shown.forEach(checkSize);
    shown.filter((node) => within(node, selectors.still)).forEach(checkStill);
    checkNewcomers(shown.filter((node) => within(node, selectors.still)));
    watch.frames++;
  }

  function forgetPlaces() {
    [places, controls] = [new WeakMap(), new Map()];
  }

  // A task that is posted from a frame's callback runs after that frame's layout, and its resize observers.
  const channel = new MessageChannel();
  const next = () => requestAnimationFrame(() => channel.port2.postMessage(0));
  channel.port1.onmessage = () => {
    if (window.watch !== watch) return;
    try {
      measure();
    } catch (error) {
      watch.faults["the watcher failed:"] ??= String(error);
      watch.frames++;
    }
    next();
  };
  addEventListener("scroll", forgetPlaces, true);
  window.watch = watch;
  next();
};
