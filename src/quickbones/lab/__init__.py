"""Simulation: bots play many matches on the table that people play on, and the results become estimates."""
