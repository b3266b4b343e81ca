"""The parts of Loop's board that `watch.py` measures."""

WATCHED = {
    "matters": ".spot:not(.linked) .tile",
    "mayScroll": ".spot:nth-last-child(n + 21), .spot:nth-last-child(21) ~ .spot",
    "cues": ".spots.scrolls",
    "passing": ".dish .sprite, .closing",
    # Undo waits for a tile to be linked, and keys can link one before a slow browser has drawn its second frame.
    "mayReplace": "[data-control=undo]",
}
