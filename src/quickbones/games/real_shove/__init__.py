"""Shove with real dominoes: the screens keep the score of the match."""
