/** Stand-ins for what a browser provides, and rooms to test with. */

export function storage(entries = {}) {
  const items = new Map(Object.entries(entries).map(([key, value]) => [`quickbones.${key}`, JSON.stringify(value)]));
  return { getItem: (key) => items.get(key) ?? null, setItem: (key, value) => items.set(key, value) };
}

const provide = (name, value) => Object.defineProperty(globalThis, name, { value, configurable: true });

export function newTab(entries) {
  provide("sessionStorage", storage(entries));
}

export function newBrowser(entries) {
  provide("document", { querySelector: () => null });
  provide("location", { pathname: "/" });
  for (const name of ["window", "top"]) provide(name, globalThis);
  provide("localStorage", storage(entries));
  newTab();
}

export class Socket {
  OPEN = 1;
  readyState = 0;
  sent = [];

  open() {
    this.readyState = this.OPEN;
    this.onopen();
    return this.sent[0];
  }

  send(text) {
    this.sent.push(JSON.parse(text));
  }

  say(message) {
    this.onmessage({ data: JSON.stringify(message) });
  }

  close() {
    this.readyState = 3;
  }
}

export function person(id, name, more = {}) {
  const usual = { named: true, bot: null, connected: true, place: "seated", barred: null, games: 0, wins: 0 };
  return { id, name, member: id, ...usual, ...more };
}

export function room(people, more = {}) {
  return {
    type: "room",
    code: "BCDFGH",
    game: "loop",
    format: { invites: true, is_private: false, is_coached: false },
    host: 1,
    leader: 1,
    results: [],
    night: { rota: "together", line_ups: [], bracket: [] },
    members: people.map(({ member }) => ({ id: member, role: "play" })),
    people,
    seats: people.filter(({ place }) => place === "seated"),
    reclaims: [],
    match: null,
    ...more,
  };
}

export function match(people, more = {}) {
  const players = people.map((each) => ({ ...each, person: each.id }));
  return { id: "m", game: "loop", players, opens: 0, pause: null, outcome: null, ...more };
}
