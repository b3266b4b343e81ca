"""Rooms and matches in SQLite. `writer` saves what rooms ask, and `reader` reads it back."""
