/** A browser and its tabs, with the steps that a person takes in them. */

import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { fileURLToPath, pathToFileURL } from "node:url";
import { Script } from "node:vm";
import FakeTimers from "@sinonjs/fake-timers";
import { buildSync } from "esbuild";
import { JSDOM, VirtualConsole } from "jsdom";
import { addMissingParts } from "./missing-parts.js";

export const ROOT = fileURLToPath(new URL("../../../", import.meta.url));

const CONTROLS = "button, a[href], input, select, summary";
const TIMERS =
  "setTimeout clearTimeout setInterval clearInterval requestAnimationFrame cancelAnimationFrame Date performance";

function compileClient() {
  const outfile = `${ROOT}build/pages.js`;
  const entryPoints = [`${ROOT}src/quickbones/web/app/main.jsx`];
  const options = {
    entryPoints,
    outfile,
    bundle: true,
    write: false,
    loader: { ".css": "empty" },
    sourcemap: "inline",
  };
  const [{ text }] = buildSync(options).outputFiles;
  // The report of coverage reads it from there.
  mkdirSync(`${ROOT}build`, { recursive: true });
  writeFileSync(outfile, text);
  return new Script(text, { filename: pathToFileURL(outfile).href });
}

const client = compileClient();

const squeezed = (text) => text.replace(/\s+/g, " ").trim();
const fits = (text, wanted) => (wanted instanceof RegExp ? wanted.test(text) : text.includes(wanted));

export class Browser {
  /** `stored` is what it holds already, and `prepare` is given each new window before the client starts. */
  constructor(world, { name, stored = {}, address = "http://games.example.org/", prepare } = {}) {
    Object.assign(this, { world, address, prepare });
    this.storage = new JSDOM("", { url: address }).window.localStorage;
    for (const [key, value] of Object.entries({ ...(name && { prefs: { name } }), ...stored })) {
      this.storage.setItem(`quickbones.${key}`, JSON.stringify(value));
    }
  }

  async newTab(hash) {
    const tab = new Tab(this);
    await tab.load(this.address + hash);
    return tab;
  }
}

class Tab {
  sockets = [];
  /** By part of a path: what answers in the server's place. */
  answers = new Map();
  isCutOff = false;
  reloads = 0;

  constructor(browser) {
    this.browser = browser;
    this.world = browser.world;
    this.session = new JSDOM("", { url: browser.address }).window.sessionStorage;
  }

  get socket() {
    return this.sockets.at(-1);
  }

  get room() {
    return this.socket.room;
  }

  get code() {
    return this.socket.latest.welcome.code;
  }

  /** The top dialog, or else the page. */
  get top() {
    const { document } = this.window;
    return [...document.querySelectorAll("dialog")].at(-1) ?? document.getElementById("app");
  }

  get dialog() {
    return this.top.getAttribute("aria-label");
  }

  async load(url, state = null) {
    const virtualConsole = new VirtualConsole();
    virtualConsole.on("error", (error) => this.world.errors.push(error.stack ?? error));
    virtualConsole.on("jsdomError", (error) => {
      if (/navigation/i.test(error.message)) this.reloads++;
      else this.world.errors.push(error.cause?.stack ?? error.stack);
    });
    const page = '<!doctype html><main id="app"></main><div id="announcer"></div>';
    const dom = new JSDOM(page, { url, virtualConsole, pretendToBeVisual: true, runScripts: "outside-only" });
    const { window } = dom;
    this.window = window;
    window.history.replaceState(state, "");
    this.clock = FakeTimers.withGlobal(window).install({ now: this.world.now, toFake: TIMERS.split(" ") });
    this.stored = JSON.stringify(this.browser.storage);
    addMissingParts(window, this);
    this.browser.prepare?.(window, this);
    this.world.tabs.add(this);
    client.runInContext(dom.getInternalVMContext());
    await this.world.settle();
  }

  openSocket() {
    const socket = this.isCutOff ? { close() {} } : this.world.connect();
    if (this.isCutOff) queueMicrotask(() => socket.onclose?.());
    else this.sockets.push(socket);
    return socket;
  }

  fetch(path, details) {
    const [, answer] = [...this.answers].find(([part]) => path.includes(part)) ?? [];
    const ask = () => this.world.fetch(path, details);
    return answer ? answer(ask) : ask();
  }

  tick(ms) {
    this.clock.tick(ms);
    const stored = JSON.stringify(this.browser.storage);
    if (stored !== this.stored) this.window.dispatchEvent(new this.window.Event("storage"));
    this.stored = stored;
  }

  close() {
    this.world.tabs.delete(this);
    this.socket?.close();
    if (this.socket) this.socket.onclose = null;
    this.clock.reset();
  }

  async leave() {
    this.close();
    await this.world.settle();
  }

  async reload() {
    const { location, history } = this.window;
    this.close();
    await this.load(location.href, history.state);
  }

  async go(hash) {
    this.window.location.hash = hash;
    await this.world.settle();
  }

  async back() {
    this.window.history.back();
    await this.world.settle();
    await this.world.settle();
  }

  /** The link breaks, and no new one opens until `isCutOff` is false again. */
  async cut() {
    this.isCutOff = true;
    const { onclose } = this.socket;
    this.socket.close();
    onclose();
    await this.world.settle();
  }

  /** What a screen reader would call each control that can be reached. */
  controls() {
    const all = [...this.top.querySelectorAll(CONTROLS)].filter((each) => !each.closest("[hidden], [inert]"));
    const nameOf = (each) => each.getAttribute("aria-label") ?? each.labels?.[0]?.textContent ?? each.textContent;
    return all.map((element) => ({ element, name: squeezed(nameOf(element)) }));
  }

  find(name) {
    const all = this.controls();
    return (all.find((each) => each.name === name) ?? all.find((each) => fits(each.name, name)))?.element;
  }

  /** Waits until it is there, and ready to be pressed. */
  reach(name) {
    const ready = () => !this.find(name)?.matches(":disabled, [aria-disabled=true]") && this.find(name);
    return this.world.until(
      ready,
      () =>
        `“${name}” among ${this.controls()
          .map((each) => each.name)
          .join(" | ")}`,
    );
  }

  async press(...names) {
    for (const name of names) {
      (await this.reach(name)).click();
      await this.world.settle();
    }
  }

  async type(name, text) {
    const field = await this.reach(name);
    field.focus();
    field.value = text;
    for (const kind of ["input", "change"]) field.dispatchEvent(new this.window.Event(kind, { bubbles: true }));
    await this.world.settle();
    field.blur();
    await this.world.settle();
  }

  async choose(name, text) {
    const select = await this.reach(name);
    select.selectedIndex = [...select.options].findIndex((option) => fits(option.text, text));
    assert.ok(select.selectedIndex >= 0, `No choice is “${text}”`);
    select.dispatchEvent(new this.window.Event("change", { bubbles: true }));
    await this.world.settle();
  }

  async addFile(content) {
    const picker = this.top.querySelector("[type=file]");
    Object.defineProperty(picker, "files", { value: [new Blob([content])], configurable: true });
    picker.dispatchEvent(new this.window.Event("change"));
    await this.world.settle();
  }

  /** The text of each element that fits a selector. */
  texts(selector) {
    return [...this.window.document.querySelectorAll(selector)].map((each) => squeezed(each.textContent));
  }

  shows(wanted, selector = "#app") {
    return this.texts(selector).some((text) => fits(text, wanted));
  }

  async sees(wanted, selector = "#app") {
    await this.world.until(
      () => this.shows(wanted, selector),
      () => `“${wanted}” in ${this.texts(selector).join(" | ")}`,
    );
  }
}
