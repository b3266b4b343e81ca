"""Tiles, chance, options, and the interfaces that games and bots implement."""
