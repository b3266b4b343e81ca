"""Whole games in WebKitGTK and Firefox, under the geometry watcher. They leave pictures in gallery/browsers."""

from pathlib import Path

import pytest

from tests.browser import engines
from tests.browser.clients import CONNECT
from tests.browser.players import play_out
from tests.browser.scenes import SETTLE
from tests.browser.tables import PLAYERS
from tests.browser.test_watch import CHANGES, PAGE
from tests.browser.watch import Watch

PICTURES = Path(__file__).parents[2] / "gallery" / "browsers"
LISTEN = """() => {
  window.errors = [];
  addEventListener("error", (event) => errors.push(event.message));
  addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
  addEventListener("securitypolicyviolation", (event) => errors.push(`refused: ${event.violatedDirective}`));
  const send = WebSocket.prototype.send;
  WebSocket.prototype.send = function (text) { window.socket ??= this; send.call(this, text); };
}"""
HAS = "(selector) => Boolean(document.querySelector(selector))"
SETTINGS = {"Loop": {"top": 4, "beat_ms": 400, "build_ms": 60_000}, "Shove": {"wins": 1, "reach_ms": 50}}
IS_BUSY = {"Loop": lambda sight: len(sight["tiles"]) > 3, "Shove": lambda sight: len(sight["ends"]) > 3}


@pytest.fixture(
    scope="module", params=[pytest.param(name, marks=getattr(pytest.mark, name)) for name in ("webkit", "firefox")]
)
def engine(request, tmp_path_factory):
    with getattr(engines, request.param)(tmp_path_factory.mktemp(request.param)) as started:
        started.name = f"{request.param}-{started.driver.capabilities['browserVersion']}"
        yield started


def ask(engine, kind, **fields):
    """On the page's own socket."""
    engine.page.evaluate("(request) => socket.send(JSON.stringify(request))", {"type": kind, **fields})


def open_lobby(engine, url, game, size):
    engine.open(url, size)
    engine.page.wait_for_function(HAS, arg=".home")
    engine.page.evaluate(LISTEN)
    watch = Watch(engine)
    engine.page.evaluate("(hash) => { location.hash = hash }", f"#/new/{game.lower()}/friends")
    engine.page.wait_for_function(HAS, arg=".lobby")
    return watch


def start(engine, game):
    engine.reach(f"Start {game}")
    engine.page.evaluate(SETTLE)
    keep_picture(engine, game, "1-lobby")
    engine.press(f"Start {game}")


def keep_picture(engine, game, moment):
    PICTURES.mkdir(parents=True, exist_ok=True)
    engine.driver.save_screenshot(PICTURES / f"{engine.name}-{game.lower()}-{engine.size}-{moment}.png")


def play(engine, watch, game, *players):
    play_out(*players, until=lambda sight: sight["over"] or IS_BUSY[game](sight))
    keep_picture(engine, game, "2-play")
    play_out(*players)
    engine.page.evaluate(SETTLE)
    keep_picture(engine, game, "3-result")
    assert engine.page.evaluate("errors") == []
    assert not (faults := watch.faults()), "\n".join(faults)
    assert watch.tiles_measured > 0


def text(engine, selector):
    return engine.page.evaluate("(selector) => document.querySelector(selector).textContent", selector)


@pytest.mark.real_time
@pytest.mark.parametrize("game", PLAYERS)
def test_a_whole_game_by_mouse_and_keys_at_a_phones_size(url, engine, game):
    watch = open_lobby(engine, url, game, "phone")
    # The game is in real time, so the rival must be one that is beaten on a busy machine too.
    if game == "Loop":
        code = engine.page.evaluate("() => { window.clients = []; return location.hash.slice(-6); }")
        engine.page.evaluate(CONNECT, {"type": "join", "code": code, "name": "Bo"})
    else:
        engine.press("Add a bot")
        ask(engine, "configure", settings={"reach_ms@2": 5000})
    ask(engine, "configure", settings=SETTINGS[game])
    start(engine, game)
    play(engine, watch, game, PLAYERS[game](engine), PLAYERS[game](engine, keyboard=True))
    assert text(engine, ".result h2") == "You win!"
    assert text(engine, ".ranking strong").endswith("tiles" if game == "Loop" else "1 round")


@pytest.mark.real_time
@pytest.mark.parametrize("game", PLAYERS)
def test_a_tv_shows_a_whole_game(url, engine, game):
    watch = open_lobby(engine, url, game, "tv")
    for name in ("More", "Use this screen as the TV", "Be the TV"):
        engine.press(name)
    engine.page.wait_for_function(HAS, arg=".welcome")
    for _ in range(2):
        ask(engine, "add_seat", bot="hard")
    ask(engine, "configure", settings=SETTINGS[game])
    start(engine, game)
    play(engine, watch, game, PLAYERS[game](engine))


@pytest.mark.real_time
def test_a_nights_pages_from_the_lobby_to_the_club(url, engine):
    watch = open_lobby(engine, url, "real_shove", "phone")
    code = engine.page.evaluate("() => { window.clients = []; return location.hash.slice(-6); }")
    for name in ("Bo", "Cy"):
        engine.page.evaluate(CONNECT, {"type": "join", "code": code, "name": name})

    def see(selector, *presses):
        for name in presses:
            engine.press(name)
        engine.page.wait_for_function(HAS, arg=selector)
        engine.page.evaluate(SETTLE)
        keep_picture(engine, "night", selector.strip("."))
        assert not (faults := watch.faults()), "\n".join([selector, *faults])

    see(".emblems", "Pick an emblem")
    see(".level-picker", "Owl", "More", "Levels")
    engine.page.evaluate("history.back()")
    engine.press("Start Real Shove")
    engine.press("Bo won it")
    # The buttons are replaced when the round is counted, and ignore a press just then.
    engine.page.wait_for_function("document.querySelector('.score-pad .prompt').textContent.includes('Round 2')")
    see(".result", "Finish…", "Yes, finish")
    see(".leading", "Standings")
    see(".ties", "Who plays", "Knockout", "More", "Standings")
    see(".finale", "Close", "Finish the night")
    see(".regulars", "All nights")
    see(".host", "Back to the table", "Play on")
    ask(engine, "make_host", member=engine.page.evaluate("clients[0].welcome.member"))
    see(".guest")
    engine.open(f"{url}#/tv/{code}", "tv")
    watch = Watch(engine)
    see(".bracket")


def test_without_a_wake_lock_a_video_plays_at_a_table(url, engine):
    engine.open(url, "phone")
    engine.page.evaluate("delete Navigator.prototype.wakeLock")
    engine.press("Play with friends")
    engine.press("Add a bot")
    engine.page.wait_for_function("[...document.querySelectorAll('video')].some((it) => it.videoWidth && !it.paused)")


@pytest.mark.real_time
@pytest.mark.parametrize("name", CHANGES)
def test_the_watcher_sees_here_what_it_sees_in_chromium(engine, name, tmp_path):
    change, fault = CHANGES[name]
    # As a file, since a blank page would inherit the last page's ban on inline styles.
    (tmp_path / "page.html").write_text(PAGE)
    engine.open((tmp_path / "page.html").as_uri(), "small")
    watch = Watch(engine, matters="#tile", mayScroll="#list", cues="#cue", neverHidden=".threat")
    assert watch.faults() == []
    engine.page.evaluate(f"() => {{ {change} }}")
    assert [each.partition(":")[0] for each in watch.faults()] == ([fault] if fault else [])
