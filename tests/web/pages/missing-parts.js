/** What a browser has and jsdom lacks, as far as the pages use it. */

const SIZE = { width: 360, height: 400 };

export function addMissingParts(window, tab) {
  const provide = (holder, name, value) => Object.defineProperty(holder, name, { value, configurable: true });
  const { Element, Event, HTMLAnchorElement, HTMLDialogElement, navigator } = window;
  const files = new Map();
  Object.assign(window, {
    // biome-ignore lint/complexity/useArrowFunction: it is called with `new`
    WebSocket: function () {
      return tab.openSocket();
    },
    fetch: (path, details) => tab.fetch(path, details),
    Blob,
    TextDecoder,
    scrollTo() {},
    matchMedia: () => ({ matches: false, addEventListener() {} }),
    ResizeObserver: class {
      constructor(resized) {
        this.resized = resized;
      }
      observe = () => queueMicrotask(() => this.resized([{ contentRect: SIZE }]));
      disconnect() {}
    },
  });
  provide(window, "localStorage", tab.browser.storage);
  provide(window, "sessionStorage", tab.session);
  provide(navigator, "vendor", "");
  provide(navigator, "wakeLock", { request: async () => ({ release: async () => {} }) });
  provide(navigator, "clipboard", { writeText: async (text) => Object.assign(tab, { copied: text }) });
  Object.defineProperty(Event.prototype, "timeStamp", { get: () => window.performance.now() });
  Object.defineProperty(window.HTMLElement.prototype, "inert", {
    get() {
      return this.hasAttribute("inert");
    },
    set(isInert) {
      this.toggleAttribute("inert", Boolean(isInert));
    },
  });
  Element.prototype.scrollIntoView = () => {};
  Element.prototype.getAnimations = () => [];
  Element.prototype.animate = () => ({ finished: Promise.resolve(), cancel() {}, pause() {} });
  HTMLDialogElement.prototype.showModal = function () {
    this.open = true;
  };

  window.URL.createObjectURL = (blob) => `blob:${files.set(`blob:${files.size}`, blob).size - 1}`;
  window.URL.revokeObjectURL = () => {};
  const { click } = HTMLAnchorElement.prototype;
  HTMLAnchorElement.prototype.click = function () {
    if (this.download) tab.downloaded = { name: this.download, blob: files.get(this.href) };
    else click.call(this);
  };
}
