"""The parts of Loop's board that `watch.py` measures."""

WATCHED = {
    "matters": ".spot:not(.linked) .tile",
    "mayScroll": ".spots:has(.spot:nth-child(21))",
    "cues": ".spots.scrolls",
    "passing": ".dish .sprite, .closing",
}
