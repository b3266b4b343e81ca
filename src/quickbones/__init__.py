"""Loop and Shove: two real-time domino games."""
