// What a TV that crops its picture would lose. See watch.py.
() => {
  const hasText = (node) => [...node.childNodes].some((child) => child instanceof Text && child.data.trim());
  const isVital = (node) => hasText(node) || node.matches(".qr, .spot, .live");
  const isOutside = ({ left, right, top, bottom }) =>
    Math.min(left, innerWidth - right) < innerWidth * 0.049 ||
    Math.min(top, innerHeight - bottom) < innerHeight * 0.049;
  const all = innerWidth >= 1920 ? [...document.querySelectorAll(".on-tv *")] : [];
  return all
    .filter((node) => isVital(node) && node.checkVisibility() && !node.closest(".unseen, .cheer"))
    .filter((node) => isOutside(node.getBoundingClientRect()))
    .map((node) => `cropped on a TV: ${node.className || node.localName} “${node.textContent.slice(0, 30)}”`);
};
