"""The three-quarter top-down set and its sample."""
