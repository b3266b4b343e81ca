/**
 * The real pages in jsdom, and the real server behind them (bridge.py), all on one virtual clock.
 * There is no layout here, and so no geometry: that is for the tests in Chromium.
 */

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { after, test as nodeTest } from "node:test";
import { setTimeout as nextTask } from "node:timers/promises";
import { Browser, ROOT } from "./browser.js";

const STEP_MS = 100;
const PATIENCE_MS = 30_000;

const bridge = spawn(process.env.PYTHON ?? ".venv/bin/python", ["-m", "tests.web.pages.bridge"], {
  cwd: ROOT,
  stdio: ["pipe", "pipe", "inherit"],
});
const answers = createInterface(bridge.stdout)[Symbol.asyncIterator]();
after(() => bridge.stdin.end());

/** A test with a server of its own. Any error in one of its pages fails it. */
export function test(name, run) {
  nodeTest(name, async () => {
    const world = new World();
    try {
      await world.order("afresh");
      await run(world);
      assert.deepEqual(world.errors, []);
    } finally {
      for (const tab of world.tabs) tab.close();
    }
  });
}

class World {
  now = Date.UTC(2027, 0, 15, 12);
  tabs = new Set();
  errors = [];
  #orders = [];
  #listeners = new Map();
  #count = 0;

  /** A new browser at an address. `options` are those of `Browser`. */
  open(hash, options) {
    return new Browser(this, options).newTab(hash);
  }

  /** The first of these people hosts a game, and the others join it, each in a browser of their own. */
  async gather(game, names) {
    const [first, ...others] = names.split(" ");
    const pages = [await this.open(`#/new/${game}/friends`, { name: first })];
    for (const name of others) pages.push(await this.open(`#/t/${pages[0].code}`, { name }));
    return pages;
  }

  /** Someone who speaks the protocol, and has no page. */
  async client(hello) {
    const client = this.connect();
    client.onopen = () => client.send(JSON.stringify(hello));
    await this.settle();
    return client;
  }

  join(code, name, more) {
    return this.client({ type: "join", code, name, ...more });
  }

  /** As much of a WebSocket as the pages use. It also keeps what it has sent and heard. */
  connect() {
    const [number, world] = [++this.#count, this];
    const socket = {
      OPEN: 1,
      readyState: 0,
      sent: [],
      latest: {},
      /** While this is a list, what arrives waits in it. */
      held: null,
      get room() {
        return this.latest.room;
      },
      get seated() {
        return this.room.seats.map(({ name }) => name);
      },
      send(text) {
        socket.sent.push(JSON.parse(text));
        world.#orders.push(["send", number, text]);
      },
      ask(type, fields) {
        socket.send(JSON.stringify({ type, ...fields }));
        return world.settle();
      },
      move() {
        const { room, frame, welcome } = socket.latest;
        room.match.players.forEach(({ member }, chair) => {
          if (member === welcome.member) world.#orders.push(["move", number, room.match.game, frame.view, chair]);
        });
      },
      close() {
        socket.readyState = 3;
        world.#orders.push(["close", number]);
      },
      hear(kind, data) {
        if (socket.held) return socket.held.push([kind, data]);
        if (kind === "closed") return socket.onclose?.();
        if (socket.readyState === 3) return;
        socket.readyState = socket.OPEN;
        if (kind === "opened") return socket.onopen?.();
        const message = JSON.parse(data);
        socket.latest[message.type] = message;
        socket.onmessage?.({ data });
      },
    };
    this.#listeners.set(number, socket.hear);
    this.#orders.push(["open", number]);
    return socket;
  }

  fetch(path, { method = "GET", headers = {}, body = null } = {}) {
    const number = ++this.#count;
    this.#orders.push(["fetch", number, path, method, headers, body]);
    return new Promise((resolve, reject) => {
      this.#listeners.set(number, (_, status, text) =>
        status ? resolve(new Response(text || null, { status })) : reject(new TypeError("Failed to fetch")),
      );
    });
  }

  /** Calls one of `Bridge`'s methods, such as `stop`, `start`, `back_up` or `restore`. */
  order(...order) {
    this.#orders.push(order);
    return this.settle();
  }

  /** Lets everything happen that needs no time. */
  async settle() {
    for (let quiet = 0; quiet < 2; quiet = this.#orders.length ? 0 : quiet + 1) {
      if (this.#orders.length) await this.#exchange(0);
      // jsdom follows links and goes Back on a real timer.
      await nextTask();
      for (const tab of this.tabs) tab.tick(0);
    }
  }

  async wait(ms) {
    for (let left = ms; left > 0; left -= STEP_MS) {
      const step = Math.min(left, STEP_MS);
      this.now += step;
      for (const tab of this.tabs) tab.tick(step);
      await this.#exchange(step);
    }
    await this.settle();
  }

  /** Time passes until `find` gives something, which is returned. */
  async until(find, what = String(find)) {
    for (let waited = 0; ; waited += STEP_MS) {
      const found = find();
      if (found) return found;
      assert.ok(waited < PATIENCE_MS, `Gave up waiting for ${typeof what === "function" ? what() : what}`);
      await this.wait(STEP_MS);
    }
  }

  /** These pages or clients make good moves until the match ends. */
  async playOut(...players) {
    const sockets = players.map((each) => each.socket ?? each);
    for (let moves = 0; !sockets[0].room.match.outcome; moves++) {
      assert.ok(moves < 2000, "The match did not end.");
      for (const socket of sockets) socket.move();
      await this.wait(400);
    }
  }

  async #exchange(ms) {
    bridge.stdin.write(`${JSON.stringify([this.#orders.splice(0), ms])}\n`);
    for (const [kind, about, ...details] of JSON.parse((await answers.next()).value)) {
      if (kind === "key") this.ownerKey = about;
      else this.#listeners.get(about)(kind, ...details);
      // In a browser each message is a task of its own, and the page is drawn between them.
      await new Promise(setImmediate);
    }
  }
}
