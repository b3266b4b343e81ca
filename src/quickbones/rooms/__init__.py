"""The rules of a table: who is there, who may do what, when play pauses, and what is remembered.

Nothing here does I/O or reads a clock. A driver tells a `Room` what happened and when, and carries out the effects
that it answers with. Start reading at `room`.
"""
