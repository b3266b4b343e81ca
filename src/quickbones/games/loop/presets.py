"""Ways to play Loop that the lobby offers by name."""

from quickbones.core.guidance import Preset

PRESETS = (
    Preset("classic", "Classic", "One Double-6 set and a tile every two seconds. The published game."),
    Preset("long", "Two sets", "Twice the tiles, and the loops stay short. Twins make a loop.", {"sets": 2}),
    Preset("big", "Double-12", "91 tiles and rings of up to 13. Made for a crowd.", {"top": 12}, seats=4),
    Preset("capped", "Fair finish", "The last loop scores 2 at most: all know it is coming.", {"last_loop_cap": True}),
    Preset("judge", "With a judge", "One of you flips the tiles and rules on close calls.", {"flipper": "judge"}),
    Preset(
        "solo",
        "Against the clock",
        "Alone: flip as fast as you dare, and clear the table in your best time.",
        {"flipper": "player"},
        seats=1,
        house=True,
    ),
)
