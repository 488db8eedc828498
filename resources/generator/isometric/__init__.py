"""The isometric set and its sample."""
