"""Work that runs in other processes, so that no table feels it."""
