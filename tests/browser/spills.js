// What is too wide without being cut off. A phone's window grows to hold what sticks out, so it is given its width.
(width) => {
  const faults = document.documentElement.scrollWidth > width + 1 ? ["the page slides sideways"] : [];
  const isShown = (node) => node.checkVisibility({ visibilityProperty: true }) && !node.closest(".unseen, option");
  for (const control of [...document.querySelectorAll("button, a[href], select")].filter(isShown)) {
    const { left, right } = control.getBoundingClientRect();
    const name = `“${control.ariaLabel ?? control.textContent.slice(0, 40)}”`;
    if (right > width + 1) faults.push(`past the edge: ${name}`);
    const [walker, range] = [document.createTreeWalker(control, NodeFilter.SHOW_TEXT), new Range()];
    while (walker.nextNode()) {
      range.selectNodeContents(walker.currentNode);
      const text = range.getBoundingClientRect();
      const spills = text.width > right - left + 1;
      if (spills && isShown(walker.currentNode.parentElement)) faults.push(`wider than its button: ${name}`);
    }
  }
  for (const name of [...document.querySelectorAll("bdi, h1, h2")].filter(isShown)) {
    const text = name.firstChild;
    for (const { 0: word, index } of text instanceof Text
      ? text.data.matchAll(/(?<!\p{L})\p{L}{2,10}(?!\p{L})/gu)
      : []) {
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      const lines = new Set([...range.getClientRects()].filter(({ width }) => width > 1).map(({ top }) => top));
      if (lines.size > 1 && text.data.length <= 12) faults.push(`a word is broken: “${word}”`);
    }
  }
  return faults;
};
