def serve() -> None: """Play in the browser."""
