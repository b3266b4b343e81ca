"""What the server and the static site both do around rooms: parsing, opening, delivering, and the read-only routes."""
