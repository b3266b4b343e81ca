"""The web server: rooms, their protocol, and the store."""
