// Calls a set time after a flip is painted, and times the call apart from the client. See test_fairness.py.
() => {
  /** The page is held up for this long between a press and its handlers, which must not count against the player. */
  const BUSY_MS = 10;
  const reactor = { flips: 0, pings: {}, caller: null, call: null, send: null, aim };
  const heard = new EventTarget();
  let [lastFrame, lastAct] = [null, null];

  window.WebSocket = class extends WebSocket {
    constructor(url) {
      super(url);
      this.addEventListener("message", ({ data }) => hear(JSON.parse(data)));
      reactor.send = (request) => super.send(JSON.stringify(request));
    }

    send(text) {
      if (JSON.parse(text).type === "act") lastAct = JSON.parse(text);
      super.send(text);
    }
  };

  function hear(message) {
    if (message.type === "pings") reactor.pings = message.ms;
    if (message.type !== "frame") return;
    lastFrame = message;
    reactor.flips += message.events.filter(({ type }) => type === "flipped").length;
    reactor.caller = message.view.build;
    heard.dispatchEvent(new Event("frame"));
  }

  /** It resolves before the client hears of that frame. */
  async function frameWhen(condition) {
    do await new Promise((done) => heard.addEventListener("frame", done, { once: true }));
    while (!condition(lastFrame));
    return lastFrame;
  }

  const timeAfter = (schedule) => new Promise((done) => schedule(() => done(performance.now())));

  async function callOn(flip, reactionMs) {
    const frame = await frameWhen(() => reactor.flips >= flip || reactor.caller);
    // The painting lies between the first callback of the next animation frame and the first task after it.
    const [beforePaint, afterPaint] = [await timeAfter(requestAnimationFrame), await timeAfter(setTimeout)];
    await timeAfter((done) => setTimeout(done, beforePaint + reactionMs - performance.now()));
    const isOnItsFlip = reactor.flips === flip && lastFrame === frame;
    const press = new KeyboardEvent("keydown", { code: "Space", key: " ", bubbles: true, cancelable: true });
    while (performance.now() < press.timeStamp + BUSY_MS);
    lastAct = null;
    if (isOnItsFlip && !reactor.caller) document.body.dispatchEvent(press);
    // The server answers this at once with its own time, by which the call must have arrived.
    reactor.send({ type: "sync" });
    const answer = await frameWhen(({ events }) => !events.length);
    return {
      sent: lastAct,
      seq: frame.seq,
      isOnItsFlip,
      shortest: press.timeStamp - afterPaint,
      longest: press.timeStamp - beforePaint,
      arrivedBy: answer.now - frame.now,
    };
  }

  function aim(flip, reactionMs) {
    reactor.call = callOn(flip, reactionMs);
  }

  window.reactor = reactor;
};
