"""Positions of Shove, reached on a stage by playing for its people."""

from tests.browser.stage import Stage

CROWD = "Ann Bartholomew Cy Dolores Ed Francesca Gus Hermione"


def table(url, people="Ann Bo", bots="", preset=None, **settings):
    """Starts are not slowed unless that is asked for, so that bots get no further while a position is laid out."""
    return Stage(url, "shove", people, bots, preset, **{"start_ms": 0} | settings).start()


def seat_of(stage, name, nth=0):
    return stage.screens[name].chairs[nth]


def chains_of(stage, name, nth=0):
    side = stage.match.options.sides[seat_of(stage, name, nth)]
    return [chain for chain in stage.view.chains if chain.side == side]


def draw(stage, name, nth=0):
    """The tile that is then in hand."""
    seat = seat_of(stage, name, nth)
    if stage.view.hands[seat].move == "draw":
        stage.act(name, "draw", nth, tile=stage.view.open_box[0].id if stage.view.open_box else None)
    hand = stage.match.state.hands[seat]
    while stage.screens[name].frame["now"] < hand.ready_at:
        stage.run(50)
    return hand.tiles[0]


def play(stage, name, tile, chain, end=0, nth=0):
    stage.act(name, "play", nth, tile=tile.id, chain=chain.id, version=chain.version, end=end)


def start_chains(stage, name, count, nth=0):
    """Until there are that many."""
    while len(chains_of(stage, name, nth)) < count:
        tile = draw(stage, name, nth)
        stage.act(name, "start", nth, tile=tile.id, live=tile.b)
    return stage


def grow(stage, name, length, among=lambda chain: True, nth=0):
    """Extends the longest chain that fits, or starts one, until a chain has that length. Returns that chain."""
    for _ in range(500):
        own = list(filter(among, chains_of(stage, name, nth)))
        if done := [chain for chain in own if len(chain.tiles) >= length]:
            return done[0]
        tile = draw(stage, name, nth)
        if fits := [(chain, end) for chain, end in stage.view.matches(tile) if chain in own]:
            play(stage, name, tile, *max(fits, key=lambda fit: len(fit[0].tiles)), nth)
        else:
            stage.act(name, "start", nth, tile=tile.id, live=tile.b)
    raise AssertionError(f"No chain grew that long: {stage.screens[name].messages[-1]}")


def draw_until(stage, name, is_wanted):
    """Other tiles start chains."""
    while not is_wanted(tile := draw(stage, name)):
        stage.act(name, "start", tile=tile.id, live=tile.b)
    return tile


def ready_to_shove(stage, name, owner, length):
    """Returns the shove, still to be made."""
    chain = grow(stage, owner, length)
    tile = draw_until(stage, name, lambda tile: tile.has(chain.ends[0].number))
    return lambda: play(stage, name, tile, chain)


def crowd(url, players, **settings):
    """Everyone against everyone, with a bot in the last seat. The second player is one short, and has many chains."""
    people = CROWD.split()[: players - 1]
    stage = table(url, " ".join(people), "medium", sets=4, reach_ms=0, **settings)
    for name, length, count in zip(people, (3, 4, 2, 3, 2, 2, 2), (6, 8, 5, 4, 3, 6, 2), strict=False):
        grow(stage, name, length)
        start_chains(stage, name, count)
    return stage


def busy(stage, chains, longest=3):
    """Bots play until the table has that many chains, and one that long."""
    if stage.match.options.open_draw:
        # Bots that can choose their tiles win with their first chain.
        for name in stage.screens:
            grow(stage, name, longest)
        return stage.let_bots_play()

    def is_busy(view):
        lengths = [len(chain.tiles) for chain in view.chains]
        return not view.result and len(lengths) >= chains and max(lengths) >= longest

    return stage.let_bots_play().skip(is_busy)


def slowed(stage, name):
    """Starts chains until a draw is held back, and leaves that draw under way."""
    while True:
        stage.act(name, "draw")
        if stage.view.hands[seat_of(stage, name)].slowed:
            return stage
        tile = draw(stage, name)
        stage.act(name, "start", tile=tile.id, live=tile.b)


def fumbling(stage, name, times):
    """Leaves the last fumble's wait under way."""
    chain = start_chains(stage, name, 1).view.chains[0]
    tile = draw_until(stage, name, lambda tile: not tile.has(chain.ends[0].number))
    for _ in range(times):
        stage.run(max(0, stage.view.hands[seat_of(stage, name)].busy_until - stage.screens[name].frame["now"]) + 50)
        play(stage, name, tile, chain)
    return stage
