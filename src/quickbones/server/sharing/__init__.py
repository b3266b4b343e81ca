"""Who can reach the server: its ports, its network, and a tunnel."""
