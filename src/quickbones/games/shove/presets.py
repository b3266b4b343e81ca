"""Ways to play Shove that the lobby offers by name."""

from quickbones.core.guidance import Preset

PRESETS = (
    Preset("classic", "Classic", "All at once: chains of five, best of seven. We added time penalties."),
    # One unseen tap in four fits, and two that fit win, so repeated fumbles must cost more here.
    Preset(
        "quick",
        "Quick",
        "One round with a Double-6 set, and chains of three.",
        {"top": 6, "goal": 3, "wins": 1, "refumble_ms": 4500},
    ),
    Preset(
        "gentle",
        "Gentle",
        "For small children: numbers up to 6, best of three, and no hurry.",
        {"top": 6, "sets": 2, "wins": 2, "hold_ms": 30_000, "idle_ms": 180_000},
    ),
    Preset("calm", "Calm", "Take turns, with a hand of three. Thinking beats speed.", {"turns": True, "hand": 3}),
    # Lost time costs nothing in turn play, so a second fumble has to use up the turn.
    Preset(
        "turns",
        "In turns",
        "Draw one and play one, in turn.",
        {"turns": True, "refumble_ms": 10_000, "turn_ms": 12_000},
    ),
    Preset("seven", "Seven out of ten", "A long match: the first to seven rounds.", {"wins": 7}),
    Preset("open", "Open box", "The tiles lie face up. Grab what you need, or what they do.", {"open_draw": True}),
    Preset("teams", "Teams", "Two teams share their chains. Who builds, who wrecks?", {"teams": True, "sets": 2}, 4),
    Preset("relay", "Relay", "Teams. You may build only on a teammate’s tile.", {"relay": True, "sets": 2}, 4),
    Preset("across", "Across", "Partners sit opposite. Chains grow both ways, and fall hard.", {"across": True}, 4),
    Preset("grabber", "Grab and place", "One partner draws and passes. The other places.", {"roles": "grabber"}, 4),
    Preset("heckler", "Hecklers", "One partner plays. The other sends in ducks.", {"roles": "heckler"}, 4),
    Preset(
        "decisive",
        "No replays",
        "When the tiles run out, the longest chain takes the round.",
        {"dry": "longest"},
        house=True,
    ),
)
