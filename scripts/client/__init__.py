"""Builds the browser client from its sources. See "The browser" in docs/architecture.md."""
