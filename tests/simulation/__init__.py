"""The whole server under seeded random play and mishaps, checked against an account of what its clients were told.

    python -m tests.simulation FIRST COUNT

To add a step, write a function under `@step` in `people.py`, `devices.py`, `owner.py` or `mishaps.py`.
What must hold is in
`model.py` for messages, in `audit.py` for routes and files, and in `scoring.py` for points and places. Only
`internals.py` knows how the server is built.
"""
