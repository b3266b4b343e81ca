"""All that passes between a server and a client, declared once. docs/protocol.md is its manual.

`python -m scripts.protocol` makes the browser's types and a JSON Schema from it. Names here are the released ones:
a `member` is a screen, and a `seat` is a person in the line-up or, in a match, a chair.
"""
