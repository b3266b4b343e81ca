"""WebSockets: accepting them, reading from them, and writing to them."""
