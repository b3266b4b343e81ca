"""From each version of the database to the next, in the caller's transaction.

A migration is frozen. It has its own SQL, and reads and writes plain JSON, so it makes the same version however today's
classes and schema move on. Whatever it cannot read is carried over as it is.
"""
