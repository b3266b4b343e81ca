"""A match, the judge of who was first, and the table that joins them to bots and timers."""
