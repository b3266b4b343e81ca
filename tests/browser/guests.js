// Protocol clients who fill a table: they reconnect, say that they are ready, and play simply. They note each result.
(code) => {
  const results = new Map();

  function loopMove({ spots, build, taken }, seat) {
    const double = spots.find((tile) => tile && tile[1] === tile[2]);
    if (build) return build.seat === seat && (double ? { type: "link", tile: double[0] } : { type: "give_up" });
    return double && Math.random() < 0.1 && { type: "call", taken };
  }

  function shoveMove({ hands, chains }, seat, { sides }) {
    const { move, tiles } = hands[seat];
    if (move === "draw") return { type: "draw" };
    if (!tiles.length) return null;
    const [tile, ...numbers] = tiles[0];
    const fits = chains.filter(({ side, ends }) => side === sides[seat] && numbers.includes(ends[0].number));
    const [best] = fits.sort((a, b) => b.tiles.length - a.tiles.length);
    return best
      ? { type: "play", tile, chain: best.id, version: best.version }
      : { type: "start", tile, live: numbers[0] };
  }

  function join(name) {
    const guest = { name };
    guest.send = (message) => guest.socket.readyState === WebSocket.OPEN && guest.socket.send(JSON.stringify(message));
    const connect = () => {
      guest.socket = new WebSocket(new URL("ws", location.href).href.replace("http", "ws"));
      guest.socket.onopen = () => guest.send({ type: "join", code, name, token: guest.welcome?.token });
      guest.socket.onclose = () => guest.hasLeft || setTimeout(connect, 300);
      guest.socket.onmessage = ({ data }) => {
        const message = JSON.parse(data);
        if (message.type === "room" && message.match?.id !== guest.room?.match?.id) guest.frame = null;
        guest[message.type] = message;
        if (message.match?.outcome) results.set(message.match.id, message.match);
        const own = message.night && message.people.find(({ member }) => member === guest.welcome.member);
        if (own && message.night.learning?.includes(own.id)) guest.send({ type: "ready" });
      };
    };
    connect();
    setInterval(() => {
      const match = guest.room?.match;
      const seat = match?.players.findIndex(({ member }) => member === guest.welcome.member) ?? -1;
      if (seat < 0 || match.outcome || match.pause || !guest.frame || window.guests.areIdle) return;
      const action = { loop: loopMove, shove: shoveMove }[match.game]?.(guest.frame.view, seat, match.options);
      if (action) guest.send({ type: "act", seat, action });
    }, window.guests.paceMs);
    window.guests.named[name] = guest;
  }

  function leave(name) {
    window.guests.named[name].hasLeft = true;
    window.guests.named[name].send({ type: "leave" });
  }

  window.guests = { named: {}, join, leave, results: () => [...results.values()], areIdle: false, paceMs: 120 };
};
