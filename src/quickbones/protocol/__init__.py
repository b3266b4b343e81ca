"""All that passes between a server and a client, declared once. docs/protocol.md is its manual.

`python -m scripts.protocol` makes the browser's types and a JSON Schema from it. Its names are public, so they differ
from the code's: see "Words" in docs/architecture.md.
"""
