"""A match, the judge of who was first, and the runner that joins them to bots and timers."""
