"""Simulation: bots play many matches on the runner that rooms use, and the results become estimates."""
