"""Ways to play Loop that the lobby offers by name."""

from quickbones.core.guidance import Preset

PRESETS = (
    Preset("classic", "Classic", "One Double-6 set, a tile every two seconds. We added a clock and a lockout."),
    Preset(
        "gentle",
        "Gentle",
        "For small children: numbers up to 4, a slow beat, and time to build.",
        {"top": 4, "beat_ms": 4000, "build_ms": 8000, "quiet_ms": 40_000},
    ),
    Preset("long", "Two sets", "Twice the tiles, and the loops stay short. Twins make a loop.", {"sets": 2}),
    Preset("big", "Double-12", "91 tiles and rings of up to 13. Made for a crowd.", {"top": 12}, seats=4),
    Preset("capped", "Fair finish", "The last loop scores 2 at most: all know it is coming.", {"last_loop_cap": True}),
    Preset("judge", "With a judge", "One of you flips the tiles and rules on close calls.", {"flipper": "judge"}),
    Preset(
        "solo",
        "Against the clock",
        "Alone: clear the table in your best time, with seven tiles face up at most.",
        {"flipper": "player", "flip_limit": True, "quiet_ms": 60_000},
        seats=1,
        house=True,
    ),
)
