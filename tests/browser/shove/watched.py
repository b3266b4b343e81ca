"""The parts of Shove's board that `watch.py` measures."""

WATCHED = {
    "matters": ".lane .live, .lane .length, .held .half, .box .half",
    "mayReplace": ".held",
}
