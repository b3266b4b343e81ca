/** Building and updating the elements of a board. Text only ever enters the page as text nodes. */

/** @typedef {Node | string | number | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => unknown)>} Props */

/**
 * Functions become listeners, `--names` become CSS variables, and the rest become attributes.
 * @template {Element} E
 * @param {E} element
 * @param {Props} props
 * @param {(Child | Child[])[]} children
 * @returns {E}
 */
function fill(element, props, children) {
  for (const [name, value] of Object.entries(props)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (name.startsWith("--") && element instanceof HTMLElement) element.style.setProperty(name, String(value));
    else if (name.startsWith("aria-") && value != null) element.setAttribute(name, String(value));
    else if (value != null && value !== false) element.setAttribute(name, value === true ? "" : String(value));
  }
  element.append(...nodes(children));
  return element;
}

/** @param {(Child | Child[])[]} children */
function nodes(children) {
  return children.flat().flatMap((child) => (child instanceof Node ? child : child || child === 0 ? `${child}` : []));
}

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Props | string} props A string is the class.
 * @param {...(Child | Child[])} children
 */
export function h(tag, props = {}, ...children) {
  return fill(document.createElement(tag), typeof props === "string" ? { class: props } : props, children);
}

/**
 * @param {string} tag
 * @param {Props} props
 * @param {...(Child | Child[])} children
 */
export function svg(tag, props, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), props, children);
}

/**
 * @param {string} kind
 * @param {Child | Child[]} label
 * @param {(event: MouseEvent) => unknown} onclick
 * @param {Props} props
 */
export function button(kind, label, onclick, props = {}) {
  return h("button", { type: "button", class: `button ${kind}`, onclick, ...props }, label);
}

/**
 * @param {Element} element
 * @param {...(Child | Child[])} children
 */
export function put(element, ...children) {
  element.replaceChildren(...nodes(children));
}

/**
 * Skips the write, and the layout that follows it, when nothing changes.
 * @param {Element} element
 * @param {string | number} text
 */
export function setText(element, text) {
  if (element.textContent !== `${text}`) element.textContent = `${text}`;
}

/** @type {WeakMap<Element, string>} */
const drawnFrom = new WeakMap();

/**
 * Redraw only when the data changed, and then give the focus back to the control with the same `data-key`.
 * @param {Element} element
 * @param {unknown} data
 * @param {() => Child | Child[]} draw
 * @returns {boolean} Whether it drew.
 */
export function redraw(element, data, draw) {
  const signature = JSON.stringify(data);
  if (drawnFrom.get(element) === signature) return false;
  drawnFrom.set(element, signature);
  const focused = element.contains(document.activeElement) ? document.activeElement?.getAttribute("data-key") : null;
  put(element, draw());
  const again = focused && element.querySelector(`[data-key="${focused}"]`);
  if (again instanceof HTMLElement) again.focus({ preventScroll: true });
  return true;
}

/**
 * Make these the element's children, moving as few as possible: a node that moves loses its focus.
 * @param {Element} element
 * @param {Element[]} children
 */
export function arrange(element, children) {
  const wanted = new Set(children);
  for (const child of [...element.children]) if (!wanted.has(child)) child.remove();
  children.forEach((child, index) => {
    if (element.children[index] !== child) element.insertBefore(child, element.children[index] ?? null);
  });
}

/**
 * @param {Element} element
 * @param {AbortSignal} signal
 * @param {(width: number, height: number) => void} resized
 */
export function watchSize(element, signal, resized) {
  const observer = new ResizeObserver(([{ contentRect }]) => {
    if (contentRect.width && contentRect.height) resized(contentRect.width, contentRect.height);
  });
  observer.observe(element);
  signal.addEventListener("abort", () => observer.disconnect());
}
