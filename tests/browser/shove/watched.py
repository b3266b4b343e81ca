"""The parts of Shove's board that `watch.py` measures."""

WATCHED = {
    "matters": ".lane .live-a > :first-child, .lane .live-b > :nth-child(2)",
    "mayScroll": ".lanes",
    "cues": ".lanes.scrolls",
    "mayReplace": ".held",
}
