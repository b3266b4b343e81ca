"""Measurements, each run by hand. The docs give their commands."""
